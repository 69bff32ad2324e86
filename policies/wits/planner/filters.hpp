// Vetoes on plans.
#pragma once

#include <wits/core/parts.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstdint>
#include <cstdlib>

namespace wits {

/// Once a unit has done another kind of action, or has run short of action points, it starts only
/// what it can finish in this turn, or what ends the turn. Without this an archer would spend its
/// last point walking up to its target.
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

namespace planner {

/// Refuses a shot that would cross the cell of any unit but its target.
struct ClearShot {
  static bool allows(const auto& situation, const Plan& plan) {
    bool shoots = false;
    detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      shoots = fact::purpose(ability) == Purpose::shoot;
    });
    if (shoots) {
      for (const Piece& piece : situation.pieces()) {
        if (piece.unit != situation.self().unit &&
            crosses(plan.destination, plan.aim, piece.cell)) {
          return false;
        }
      }
    }
    return true;
  }

private:
  /// Whether the line between two centres passes through a third cell, and not just by its corner.
  WITS_INLINE static bool crosses(Cell from, Cell to, Cell cell) {
    const std::int64_t across = to.x - from.x;
    const std::int64_t down = to.y - from.y;
    const std::int64_t aside = across * (cell.y - from.y) - down * (cell.x - from.x);
    const std::int64_t along = across * (cell.x - from.x) + down * (cell.y - from.y);
    return 0 < along && along < across * across + down * down &&
           2 * std::abs(aside) < std::abs(across) + std::abs(down);
  }
};

} // namespace planner
} // namespace wits
