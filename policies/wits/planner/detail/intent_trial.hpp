// Trying the cells that the search reaches for one intent, until its best plan is known.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/mark_filter.hpp>
#include <wits/planner/detail/marks.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/walk.hpp>

#include <utility>

namespace wits::planner::detail {

/// An intent's plan is the best of those that the filters allow. Under a stock sorter that is the
/// first, as cells arrive nearest first.
template <class Situation, class Ranker, class Search>
struct IntentTrial {
  const ActionInfo& action;
  const Situation& situation;
  Ranker& ranker;
  Search& search;
  PendingIntent& pending;

  /// Whether the intent is settled, given that no walk that is left has a lower total. A trace
  /// shows plans that cannot win too.
  WITS_INLINE bool is_settled_by(float total) const {
    if (total > pending.intent.longest_walk ||
        (is_served() && takes_nearest() && total >= pending.best.walk.danger)) {
      finish();
      return true;
    }
    if constexpr (!Ranker::traces) {
      const bool has_fallback = pending.found == Found::fallback;
      const float least = has_fallback ? pending.best.arrival.total : total;
      if (ranker.cannot_win(least_plan(least), least, pending.order)) {
        if (is_served()) {
          finish();
        }
        return true;
      }
      if (ranker.is_too_dear(least_plan(total))) {
        finish();
        return true;
      }
    }
    return false;
  }

  /// Asks the action's policy about a cell. Returns whether that settles the intent.
  WITS_INLINE bool is_settled_at(const auto& policy, const Arrival& here) const {
    Marks marks{ranker, search, action, pending, here};
    detail::find_marks(policy, situation, pending.intent, here.cell, marks);
    if (marks.allowed.mark) {
      return take(here, *marks.allowed.mark, marks.standing);
    }
    if (marks.refused.mark) {
      return refuse(marks, *marks.refused.mark);
    }
    if constexpr (requires { policy.fallback(situation, here.cell); }) {
      if (!is_served()) {
        try_as_fallback(marks, policy.fallback(situation, here.cell));
      }
    }
    return false;
  }

  /// Enters the best plan found, when no more cells will be tried.
  WITS_NOINLINE void finish() const {
    Ending& best = pending.best;
    if (pending.found == Found::fallback && !search.is_stuck()) {
      best.walk = search.measure(best.arrival);
      if (can_start(best)) {
        enter();
      }
    } else if (is_served()) {
      enter();
    } else if (!pending.showed_veto) {
      ranker.veto(action.plan(pending, situation.self().cell),
                  search.is_stuck()                        ? "cannot pay for the first step"
                  : pending.intent.longest_walk < infinity ? "no cell is near enough"
                                                           : "no path leads there");
    }
  }

private:
  using Found = PendingIntent::Found;
  using Marks = MarkFilter<Ranker, Search>;

  [[nodiscard]] bool is_served() const { return pending.found == Found::served; }
  [[nodiscard]] bool takes_nearest() const {
    return Ranker::favours_cheaper || pending.approach.kind == Approach::Kind::in_place;
  }

  /// A plan whose cost, and whose cost plus danger, no plan with such a total is below.
  [[nodiscard]] WITS_INLINE Plan least_plan(float total) const {
    Walk walk{total};
    if constexpr (Ranker::sees_danger) {
      walk.cost = smaller(pending.least_walk, total);
      walk.danger = (total - walk.cost) * 0.999F - 0.001F * (walk.cost + pending.intent.cost);
      walk.danger = larger(walk.danger, 0);
    }
    return action.plan(pending, situation.self().cell, walk);
  }

  [[nodiscard]] Plan plan_of(const Ending& ending) const {
    return action.plan(pending, ending.arrival.cell, ending.walk, ending.mark);
  }

  /// Whether the actor can take the first step. The tracer is told why not, unless the intent has
  /// another plan.
  [[nodiscard]] bool can_start(const Ending& ending) const {
    const bool stays = ending.arrival.is_start;
    const float cost = stays ? pending.intent.cost : ending.walk.first_step;
    if (ending.walk.exists && (action.uses || !stays) && cost <= situation.budget().action_points) {
      return true;
    }
    if (!is_served()) {
      ranker.veto(plan_of(ending), stays && !action.uses ? "it is already there"
                                   : cost < infinity     ? "cannot pay for the first step"
                                                         : "it waits for a unit to move on");
    }
    return false;
  }

  WITS_NOINLINE bool take(const Arrival& here, Mark mark, const Standing& standing) const {
    const bool was_served = is_served();
    if (!was_served || improves(standing, pending.best.standing)) {
      const Ending ending{here, search.measure(here), mark, standing};
      if (!ending.walk.exists) {
        return false;
      }
      if (can_start(ending)) {
        pending.best = ending;
        pending.found = Found::served;
      } else if (!was_served) {
        return true; // A farther cell would only lead the unit away from the best one.
      }
    }
    // To stay in danger may be worse than to step out of it.
    if (takes_nearest() && !(here.is_start && pending.best.walk.danger > 0)) {
      enter();
      return true;
    }
    return false;
  }

  WITS_NOINLINE bool refuse(const Marks& marks, Mark mark) const {
    const Plan plan = marks.plan_with(mark);
    if constexpr (Ranker::traces) {
      if (!is_served() && !std::exchange(pending.showed_veto, true)) {
        ranker.show_veto(plan);
      }
    }
    if (!ranker.is_too_dear(plan)) {
      return false;
    }
    finish();
    return true;
  }

  void try_as_fallback(const Marks& marks, float rating) const {
    const Arrival& here = marks.arrival;
    if (!(rating > pending.rating)) {
      return;
    }
    const Plan plan = marks.plan_with({here.cell});
    if ((here.is_start && !action.uses) || ranker.allows(plan)) {
      pending.rating = rating;
      pending.best = {here, {}, {here.cell}, marks.standing_of(plan)};
      pending.found = Found::fallback;
    }
  }

  WITS_NOINLINE void enter() const {
    const Ending& best = pending.best;
    ranker.consider(
        {plan_of(best), pending.intent, best.arrival, best.standing, action.uses, true});
  }
};

} // namespace wits::planner::detail
