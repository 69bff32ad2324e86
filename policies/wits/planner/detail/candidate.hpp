// An intent, before and after the search has found its cell.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

namespace wits::planner::detail {

inline Status validate(const Intent& intent) {
  if (!(intent.cost >= 0 && intent.cost < infinity && intent.range >= 0 &&
        intent.blast_radius >= 0)) {
    return Error{
        Problem::bad_input,
        "an ability's cost, range or blast radius is negative or NaN, or its cost infinite",
        intent.ability};
  }
  if (intent.blast_radius > Intent::widest_blast) {
    return Error{Problem::over_limit, "an ability's blast radius is over 32", intent.ability};
  }
  return {};
}

/// An intent that is still looking for its cell.
struct PendingIntent {
  Intent intent;
  float weight = 0;
  float least_walk = 0;
  unsigned order = 0;                 ///< Of being wanted.
  const Waypoint* fallback = nullptr; ///< The cell that has rated best, for actions with one.
  float rating = -infinity;
};

/// The plan that a pending intent would give if it ended there.
template <class Listed>
WITS_INLINE Plan plan_for(unsigned place, const PendingIntent& pending, const Waypoint& end) {
  const float use_cost = OnlyWalks<SubjectOf<Listed>> ? 0 : pending.intent.cost;
  return {.name = name_of<Listed>,
          .action = place,
          .ability = pending.intent.ability,
          .target = pending.intent.beneficiary,
          .destination = end.cell,
          .aim = end.cell,
          .weight = pending.weight,
          .cost = end.cost + use_cost,
          .use_cost = use_cost,
          .ends_turn = EndsTurn<SubjectOf<Listed>>};
}

/// An intent that has found its cell.
struct Candidate {
  Plan plan;
  Intent intent;
  const Waypoint* end = nullptr; ///< Null where there is no offer.
  bool uses = false;             ///< Whether a last step follows the walk.
  unsigned order = 0;
  float rank = infinity;
};

/// A total order, in which a rank of NaN or infinity never wins.
WITS_INLINE bool outranks(float rank, const Plan& plan, unsigned order,
                          const Candidate& incumbent) {
  if (rank != incumbent.rank || incumbent.end == nullptr) {
    return rank < incumbent.rank;
  }
  if (plan.weight != incumbent.plan.weight) {
    return plan.weight > incumbent.plan.weight;
  }
  return plan.cost != incumbent.plan.cost ? plan.cost < incumbent.plan.cost
                                          : order < incumbent.order;
}

} // namespace wits::planner::detail
