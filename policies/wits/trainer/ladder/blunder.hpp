// A dial for difficulty.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>
#include <wits/selectors/best.hpp>

#include <cstdint>

namespace wits {

struct BlunderChance {
  static constexpr Bounds allowed{0, 1};
};

/// Takes the best option, but with this chance any that is on offer, each as likely as the next.
/// `Blunder<0.1>` is fixed and `Blunder<tunable(0.1)>` tunable. At 0 it changes no choice.
template <Setting Chance>
struct Blunder : Parts<Parameter<BlunderChance, Chance>> {
  using Slot = SelectorRole;

  template <class Option>
  struct Selection : BestWithRandomTies::Selection<Option> {
    bool blunders = false;
    std::uint32_t seen = 0;

    constexpr void offer(const Option& option, float score) {
      if (!blunders) {
        BestWithRandomTies::Selection<Option>::offer(option, score);
      } else if (score > -infinity && this->generator->below(++seen) == 0) {
        this->best = {option, score};
      }
    }
  };

  template <class Option>
  constexpr Selection<Option> selection(Generator& generator) const {
    const float chance = this->template part<0>().value();
    return {BestWithRandomTies::selection<Option>(generator),
            chance > 0 && generator.chance(chance)};
  }
};

} // namespace wits
