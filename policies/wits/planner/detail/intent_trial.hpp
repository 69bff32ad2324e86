// Trying the cells that the search reaches for one intent, until its best plan is known.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/footing.hpp>
#include <wits/planner/detail/mark_filter.hpp>
#include <wits/planner/detail/marks.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/plan_ranker.hpp>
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
    if (total > pending.intent.longest_walk || (has_drawback() && is_last_within_turn(total)) ||
        (is_served() && takes_nearest() && total >= pending.best.walk.danger)) {
      finish();
      return true;
    }
    if constexpr (!Ranker::traces) {
      const bool has_fallback = pending.found == Found::fallback;
      const float least = has_drawback() ? pending.least_walk
                          : has_fallback ? pending.best.arrival.total
                                         : total;
      if (ranker.cannot_win(least_plan(least), least, pending)) {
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
  template <class Policy>
  bool is_settled_at(const Policy& policy, const Arrival& here) const {
    Marks marks{ranker, search, action, pending, here};
    detail::find_marks(policy, situation, pending.intent, here.cell, marks);
    if (marks.allowed.mark) {
      const Mark mark = *marks.allowed.mark;
      if constexpr (HeedsDrawbacks<Situation> && StockAction<Policy, Situation>) {
        return take_unless_drawback(marks, mark);
      } else {
        return take(marks, mark);
      }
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

  /// Whether the action could aim at anything from a cell, whatever the filters say. A game's own
  /// action is not asked, as it is promised the nearest cells first.
  template <class Policy>
  [[nodiscard]] bool could_serve([[maybe_unused]] const Policy& policy,
                                 [[maybe_unused]] Cell cell) const {
    if constexpr (StockAction<Policy, Situation>) {
      const Arrival there{cell};
      Marks marks{ranker, search, action, pending, there, true};
      detail::find_marks(policy, situation, pending.intent, cell, marks);
      return marks.refused.mark.has_value();
    } else {
      return true;
    }
  }

  /// Enters the best plan found, when no more cells will be tried.
  WITS_NOINLINE void finish() const {
    Ending& best = pending.best;
    if (pending.found == Found::fallback && !search.is_stuck()) {
      best.walk = search.measure(best.arrival);
      if (can_start(best)) {
        enter();
      }
    } else if (is_served() || has_drawback()) {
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
  [[nodiscard]] bool has_drawback() const {
    return HeedsDrawbacks<Situation> && pending.found == Found::with_drawback;
  }
  /// Whether the best plan can be finished in this turn, and none with such a total should be.
  [[nodiscard]] bool is_last_within_turn(float total) const {
    const float for_walking = situation.budget().spendable() - pending.intent.cost;
    return pending.best.walk.cost <= for_walking && total > for_walking;
  }
  [[nodiscard]] bool takes_nearest() const {
    return Ranker::favours_cheaper || pending.approach.kind == Approach::Kind::in_place;
  }

  /// A plan whose cost, and whose cost plus danger, no plan with such a total is below.
  [[nodiscard]] Plan least_plan(float total) const {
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
    if (ending.walk.exists && (action.uses || !stays) && cost <= situation.budget().spendable()) {
      return true;
    }
    if (!is_served() && !has_drawback()) {
      ranker.veto(plan_of(ending), stays && !action.uses ? "it is already there"
                                   : cost < infinity     ? "cannot pay for the first step"
                                                         : "it waits for a unit to move on");
    }
    return false;
  }

  /// A detour from a drawback changes where an action is done, and not which action wins.
  void keep(Ending ending, Found found) const {
    if (has_drawback() && pending.best.standing.outranks(ending.standing)) {
      ending.standing = pending.best.standing;
    }
    pending.best = ending;
    pending.found = found;
  }

  WITS_NOINLINE bool take(Marks& marks, Mark mark) const {
    const Arrival& here = marks.arrival;
    const bool was_served = is_served();
    if (!was_served || improves(marks.standing, pending.best.standing)) {
      const Ending ending{here, marks.walk(), mark, marks.standing};
      if (!ending.walk.exists) {
        return false;
      }
      if (can_start(ending)) {
        keep(ending, Found::served);
      } else if (has_drawback()) {
        return false;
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

  /// A plan with a drawback is kept until one with less is found.
  WITS_NOINLINE bool take_unless_drawback(Marks& marks, Mark mark) const {
    const Plan plan = marks.plan_with(mark);
    if (!has_drawback()) {
      pending.nearest = plan.destination;
      pending.nearest_walk = plan.cost - plan.use_cost;
    }
    const Plan nearest = action.plan(pending, pending.nearest, {pending.nearest_walk});
    const float drawback =
        marks.standing.precedence > 0 ? 0 : detail::drawback_of(situation, plan, nearest);
    if (!(drawback > 0)) {
      return take(marks, mark);
    }
    const bool is_better =
        -drawback > pending.rating ||
        (-drawback == pending.rating && improves(marks.standing, pending.best.standing));
    if (is_served() || !is_better || !marks.walk().exists) {
      return false;
    }
    const Ending ending{marks.arrival, marks.walk(), mark, marks.standing};
    if (!can_start(ending)) {
      return !has_drawback();
    }
    pending.rating = -drawback;
    keep(ending, Found::with_drawback);
    return false;
  }

  WITS_NOINLINE bool refuse(Marks& marks, Mark mark) const {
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

  WITS_NOINLINE void try_as_fallback(Marks& marks, float rating) const {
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
    ranker.consider(action.place, best.standing, [&]() {
      return Candidate{plan_of(best), pending.intent, best.arrival,
                       best.standing, action.uses,    true};
    });
  }
};

} // namespace wits::planner::detail
