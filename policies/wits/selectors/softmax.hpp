// The selector that favours high scores by a chosen amount.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>

namespace wits {
namespace parameter {
struct Temperature {
  static constexpr Bounds allowed{.lowest = 0};
};
} // namespace parameter

/// Each option's chance is in proportion to `e ^ (score / Temperature)`. At a temperature of 0,
/// only the options with the best score can be picked.
template <Setting Temperature>
struct Softmax : Parts<Parameter<parameter::Temperature, Temperature>> {
  using Slot = SelectorRole;

  template <class Option>
  class WITS_PER_TARGET Selection {
  public:
    constexpr Selection(Generator& generator, float temperature)
        : generator_{&generator}, temperature_{temperature} {}

    constexpr void offer(const Option& option, float score) {
      if (!(score > -infinity)) {
        return;
      }
      if (score > best_) {
        total_ *= static_cast<double>(odds(best_, score));
        best_ = score;
      }
      const auto chance = static_cast<double>(odds(score, best_));
      total_ += chance;
      if (static_cast<double>(generator_->fraction()) * total_ < chance) {
        held_ = {option, score};
      }
    }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (best_ > -infinity) {
        return held_;
      }
      return nothing_to_choose;
    }

  private:
    /// Chances are kept relative to the best so far, so that none overflows.
    [[nodiscard]] constexpr float odds(float lower, float higher) const {
      if (lower == higher) {
        return 1;
      }
      const float gap = higher - lower;
      return gap < 87 * temperature_ ? exponential(-gap / temperature_) : 0;
    }

    Choice<Option> held_{};
    Generator* generator_;
    double total_ = 0;
    float temperature_;
    float best_ = -infinity;
  };

  template <class Option>
  constexpr Selection<Option> selection(Generator& generator) const {
    return {generator, this->template get<parameter::Temperature>()};
  }
};

} // namespace wits
