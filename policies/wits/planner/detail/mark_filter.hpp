// Choosing among all that an action could aim at from one cell.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/marks.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/walk.hpp>

#include <optional>

namespace wits::planner::detail {

/// Whether an ending should replace another of the same intent. Any rank is better than NaN.
inline bool improves(const Standing& standing, const Standing& best) {
  return standing.outranks(best) || !(best.rank <= infinity);
}

/// Takes marks as BestMark does, but keeps only one that the filters allow. The action's preference
/// decides, unless the sorter may read the mark: then it only breaks ties.
template <class Ranker, class Search>
struct MarkFilter {
  const Ranker& ranker;
  Search& search;
  const ActionInfo& action;
  const PendingIntent& pending;
  const Arrival& arrival;

  /// If so, it only notes a mark, as refused. The arrival then needs no route.
  bool is_probe = false;

  BestMark allowed = {};
  BestMark refused = {};
  Standing standing = {}; ///< Of the allowed mark.
  std::optional<Walk> measured = {};

  [[nodiscard]] bool wants(double preference) const {
    return !Ranker::favours_cheaper || allowed.wants(preference);
  }

  WITS_NOINLINE void add(Mark mark, double preference) {
    if (!wants(preference)) {
      return;
    }
    if (is_probe) {
      return refused.add(mark, preference);
    }
    const Plan plan = plan_with(mark);
    if (!ranker.allows(plan)) {
      refused.add(mark, preference);
      return;
    }
    const Standing other = standing_of(plan);
    if (Ranker::favours_cheaper || !allowed.mark || improves(other, standing) ||
        (other.rank == standing.rank && !standing.outranks(other) && allowed.wants(preference))) {
      allowed = {mark, preference};
      standing = other;
    }
  }

  /// The route to the arrival, which is followed at most once.
  const Walk& walk() {
    if (!measured) {
      measured = search.measure(arrival);
    }
    return *measured;
  }

  /// Only danger makes it necessary to follow the route.
  [[nodiscard]] Plan plan_with(Mark mark) {
    return action.plan(pending, arrival.cell, Ranker::sees_danger ? walk() : Walk{arrival.total},
                       mark);
  }

  [[nodiscard]] WITS_INLINE Standing standing_of(const Plan& plan) const {
    // A plan that does not walk has the danger of staying.
    return ranker.standing_of(plan, arrival.is_start ? plan.danger : arrival.total, pending);
  }
};

} // namespace wits::planner::detail
