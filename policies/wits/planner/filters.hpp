// Vetoes on plans.
#pragma once

#include <wits/core/parts.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/plan.hpp>

namespace wits {

/// After another kind of action, or after falling short, a unit starts only what it can finish this
/// turn or what ends the turn. Else an archer spends its last point walking up to its target.
struct StayOnTask {
  static constexpr bool favours_cheaper = true;

  static bool allows(const auto& situation, const Plan& plan) {
    const Budget& budget = situation.budget();
    const bool same_task = budget.taken == 0 || (budget.taken >> plan.action & 1U) != 0;
    return (same_task && !budget.fell_short) || plan.ends_turn || plan.cost <= budget.action_points;
  }
};

namespace parameter {

struct MostCost {
  static constexpr Bounds allowed{.lowest = 0};
};

} // namespace parameter

/// Refuses plans dearer than this, and so bounds the search on a large map.
template <Setting Most>
struct CostLimit : Parts<Parameter<parameter::MostCost, Most>> {
  using Slot = parameter::MostCost;
  static constexpr bool favours_cheaper = true;

  bool allows(const auto& /*situation*/, const Plan& plan) const {
    return plan.cost <= this->template get<parameter::MostCost>();
  }
};

} // namespace wits
