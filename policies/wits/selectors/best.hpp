// Selectors that take the highest score. Neither needs a buffer or a sort.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/trace_events.hpp>

#include <cstdint>

namespace wits {

/// Picks the highest score. Among equal scores, it picks the first that was offered.
struct Best {
  using Slot = SelectorRole;

  template <class Option>
  struct WITS_PER_TARGET Selection {
    Choice<Option> best{{}, -infinity};

    constexpr void offer(const Option& option, float score) {
      // Which is better cannot be predicted, so this is written to need no branch.
      best.option = score > best.score ? option : best.option;
      best.score = larger(best.score, score);
    }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (best.score > -infinity) {
        return best;
      }
      return nothing_to_choose;
    }
  };

  template <class Option>
  static constexpr Selection<Option> selection(Generator& /*generator*/) {
    return {};
  }
};

/// The highest score. Equals have the same chance; it draws only when it meets a tie.
struct BestWithRandomTies {
  using Slot = SelectorRole;

  template <class Option>
  struct Selection : Best::Selection<Option> {
    Generator* generator = nullptr;
    std::uint32_t equals = 1;

    constexpr void offer(const Option& option, float score) {
      if (score > this->best.score) {
        this->best = {option, score};
        equals = 1;
      } else if (score == this->best.score && generator->below(++equals) == 0) {
        this->best.option = option;
      }
    }
  };

  template <class Option>
  static constexpr Selection<Option> selection(Generator& generator) {
    return {{}, &generator};
  }
};

template <>
inline constexpr kit::PickRule kit::pick_rule_of<Best> = kit::PickRule::first_best;
template <>
inline constexpr kit::PickRule kit::pick_rule_of<BestWithRandomTies> = kit::PickRule::random_best;

} // namespace wits
