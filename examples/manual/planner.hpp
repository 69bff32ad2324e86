// Policies of a game's own for the Planner.
#pragma once

#include <wits/planner.hpp>

namespace recipes {

using namespace wits;

// [knob]
struct Leash {
  static constexpr float by_default = 8;
  static constexpr Bounds allowed{0, 100};
};
// [/knob]

// [filter]
struct HoldsThePost {
  static constexpr Cell post{0, 0};

  static bool allows(const auto& situation, const Plan& plan) {
    return situation.distance(post, plan.destination) <= situation.get(Leash{});
  }
};

using Watchdog = Planner<Fixed<Attack, 80>, HoldsThePost, Tunable<Leash, 3>>;
// [/filter]

} // namespace recipes
