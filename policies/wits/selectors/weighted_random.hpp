// The selector for which scores are chances.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>

namespace wits {

/// Each option's chance is its share of the positive scores. A score of 0 or less is never picked,
/// and the first infinite one always is.
struct WeightedRandom {
  using Slot = SelectorRole;

  template <class Option>
  struct WITS_PER_TARGET Selection {
    Generator* generator = nullptr;
    Choice<Option> held{};
    double total = 0; ///< A double, so that no sum of floats overflows.

    /// A newcomer replaces the held option with the chance that it has among those so far.
    constexpr void offer(const Option& option, float score) {
      if (!(score > 0) || held.score == infinity) {
        return;
      }
      const bool is_first = total == 0;
      const auto share = static_cast<double>(score);
      total += share;
      if (is_first || score == infinity ||
          static_cast<double>(generator->fraction()) * total < share) {
        held = {option, score};
      }
    }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (total > 0) {
        return held;
      }
      return Error{Problem::no_option, "no legal option had a chance above 0"};
    }
  };

  template <class Option>
  static constexpr Selection<Option> selection(Generator& generator) {
    return {&generator};
  }
};

} // namespace wits
