// The selector that picks any option that is nearly as good as the best.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits {
namespace parameter {
struct Tolerance {
  static constexpr Bounds allowed{0, 1};
};
} // namespace parameter

/// The options that score at least `best - Tolerance * |best|` have the same chance.
template <Setting Tolerance>
struct RandomNearBest : Parts<Parameter<parameter::Tolerance, Tolerance>> {
  using Slot = SelectorRole;

  /// Each option draws a ticket, and the highest ticket near the best wins. An option that another
  /// beats in both score and ticket can never win, so only about ln(n) of n options are kept.
  template <class Option>
  class WITS_PER_TARGET Selection {
  public:
    constexpr Selection(Generator& generator, float tolerance)
        : generator_{&generator}, tolerance_{tolerance} {}

    constexpr void offer(const Option& option, float score) {
      if (!(score > -infinity) || score < threshold()) {
        return;
      }
      const auto ticket = static_cast<std::uint32_t>(generator_->next() >> 32U);
      for (std::size_t index = 0; index < size_; ++index) {
        if (kept_[index].choice.score >= score && kept_[index].ticket >= ticket) {
          return;
        }
      }
      best_ = larger(best_, score);
      drop_those_beaten_by(score, ticket);
      // Only a run of luck rarer than one in 10^9 fills the list. The best is still kept then.
      if (size_ < kept_.size()) {
        kept_[size_++] = {{option, score}, ticket};
      } else if (score == best_) {
        kept_.back() = {{option, score}, ticket};
      }
    }

    [[nodiscard]] constexpr float threshold() const { return lowest_near_best(best_, tolerance_); }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (size_ == 0) {
        return nothing_to_choose;
      }
      std::size_t winner = 0;
      for (std::size_t index = 1; index < size_; ++index) {
        winner = kept_[index].ticket > kept_[winner].ticket ? index : winner;
      }
      return kept_[winner].choice;
    }

  private:
    struct Entry {
      Choice<Option> choice;
      std::uint32_t ticket = 0;
    };

    constexpr void drop_those_beaten_by(float score, std::uint32_t ticket) {
      const float least = threshold();
      std::size_t survivors = 0;
      for (std::size_t index = 0; index < size_; ++index) {
        const Entry& entry = kept_[index];
        if (entry.choice.score >= least && (entry.choice.score > score || entry.ticket > ticket)) {
          kept_[survivors++] = entry;
        }
      }
      size_ = survivors;
    }

    std::array<Entry, 40> kept_{};
    std::size_t size_ = 0;
    Generator* generator_;
    float tolerance_;
    float best_ = -infinity;
  };

  template <class Option>
  constexpr Selection<Option> selection(Generator& generator) const {
    return {generator, this->template get<parameter::Tolerance>()};
  }
};

} // namespace wits
