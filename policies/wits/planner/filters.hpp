// Vetoes on plans.
#pragma once

#include <wits/core/parts.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/detail/legality.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

namespace wits {

/// Once a unit has done another kind of action, or has run short of action points, it starts only
/// what it can finish in this turn, or what ends the turn. Without this an archer would spend its
/// last point walking up to its target.
struct StayOnTask {
  static constexpr bool favours_cheaper = true;

  static bool allows(const auto& situation, const Plan& plan) {
    const Budget& budget = situation.budget();
    const bool same_task = budget.taken == 0 || (budget.taken >> plan.action & 1U) != 0;
    return (same_task && !budget.fell_short) || plan.ends_turn || plan.cost <= budget.spendable();
  }
};

namespace parameter {

struct MostCost {
  static constexpr Bounds allowed{.lowest = 0};
};

} // namespace parameter

/// Refuses plans that cost more than this, danger included, and so bounds the search on a large
/// map.
template <Setting Most>
struct CostLimit : Parts<Parameter<parameter::MostCost, Most>> {
  using Slot = parameter::MostCost;
  static constexpr bool favours_cheaper = true;

  bool allows(const auto& /*situation*/, const Plan& plan) const {
    return plan.cost + plan.danger <= this->template get<parameter::MostCost>();
  }
};

/// Treats every shot as `blockable`, for a game whose abilities do not state that fact.
struct ClearShot {
  static bool allows(const auto& situation, const Plan& plan) {
    return !planner::detail::uses_ability_that(situation, plan, [&](const auto& ability) {
      return fact::purpose(ability) == Purpose::shoot &&
             planner::detail::has_body_in_the_way(situation, plan);
    });
  }
};

} // namespace wits
