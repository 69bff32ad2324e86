// Policies of a game's own for the Planner.
#pragma once

#include <wits/planner.hpp>

namespace planner_recipes {

namespace ai = wits::planner;

// [knob]
struct Leash {
  static constexpr float by_default = 8;
  static constexpr wits::Bounds allowed{0, 100};
};
// [/knob]

// [filter]
struct HoldsThePost {
  static constexpr ai::Cell post{0, 0};

  static bool allows(const auto& situation, const ai::Plan& plan) {
    return situation.distance(post, plan.destination) <= situation.get(Leash{});
  }
};

using Watchdog = ai::Planner<ai::Fixed<ai::Attack, 80>, HoldsThePost, ai::Tunable<Leash, 3>>;
// [/filter]

} // namespace planner_recipes
