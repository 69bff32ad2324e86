// From a way found to the steps that the action points pay for.
#pragma once

#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>

namespace wits::planner::detail {

inline float first_step_cost(const Waypoint& end, float use_cost) {
  float cost = use_cost;
  for (const Waypoint* at = &end; at->previous != nullptr; at = at->previous) {
    cost = at->step_cost;
  }
  return cost;
}

/// Fills in the plan's steps, which go in `room`.
inline void write_steps(Plan& plan, const Waypoint& end, bool uses, float action_points,
                        std::span<Step> room) {
  std::size_t count = 0;
  for (const Waypoint* at = &end; at->previous != nullptr; at = at->previous) {
    ++count;
  }
  const Waypoint* last = &end;
  for (; count > 0 && (last->cost > action_points || count >= room.size()); --count) {
    last = last->previous;
  }
  const Waypoint* at = last;
  for (std::size_t index = count; index > 0; at = at->previous) {
    room[--index] = {Step::Kind::walk, at->cell, at->step_cost};
  }
  plan.finished = last == &end && plan.cost <= action_points;
  plan.spent = plan.finished ? plan.cost : last->cost;
  if (plan.finished && uses) {
    room[count++] = {Step::Kind::use, plan.aim, plan.use_cost};
  }
  plan.steps = room.first(count);
}

} // namespace wits::planner::detail
