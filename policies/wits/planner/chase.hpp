// Choosing which foe to go after, where none can be hit in this turn.
#pragma once

#include <wits/planner/detail/legality.hpp>
#include <wits/planner/detail/outlook.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

namespace wits {

/// Passes over a foe that is faster than the actor, and cannot be struck in this turn, for one that
/// is not. In a stalled fight it keeps to the slowest foe, so that two cannot draw it to and fro.
struct AvoidLongChases {
  static float drawback(const auto& situation, const Plan& plan, const Plan& /*nearest*/) {
    if (plan.cost <= situation.budget().spendable() || situation.foes().size() < 2) {
      return 0;
    }
    const float own = situation.turn_points();
    const auto speed_of = [&](int unit) {
      return fact::action_points.value_or(own, situation.unit(unit));
    };
    bool is_on_foe = false;
    int slowest = situation.foes()[0].unit;
    for (const planner::Piece& foe : situation.foes()) {
      is_on_foe = is_on_foe || foe.unit == plan.target;
      slowest = speed_of(foe.unit) < speed_of(slowest) ? foe.unit : slowest;
    }
    if (!is_on_foe || plan.target == slowest) {
      return 0;
    }
    const auto strikes = [](const auto& ability) {
      return fact::purpose(ability) == Purpose::strike;
    };
    const bool gets_away = speed_of(plan.target) > own && speed_of(slowest) <= own &&
                           planner::detail::uses_ability_that(situation, plan, strikes);
    return gets_away || planner::detail::has_stalled(situation) ? 1 : 0;
  }
};

} // namespace wits
