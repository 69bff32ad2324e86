// An intent, while the search looks for its cell.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/planner/detail/marks.hpp>
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstdint>
#include <string_view>

namespace wits::planner::detail {

WITS_PER_TARGET inline Status validate(const Intent& intent) {
  if (!(intent.cost >= 0 && intent.cost < infinity && intent.range >= 0 &&
        intent.blast_radius >= 0 && intent.least_range >= 0)) {
    return Error{Problem::bad_input,
                 "an ability's cost, range, least range or blast radius is negative or NaN, or its "
                 "cost infinite",
                 intent.ability};
  }
  if (intent.blast_radius > Intent::widest_blast) {
    return Error{Problem::over_limit, "an ability's blast radius is over 32", intent.ability};
  }
  return {};
}

/// All that decides between two plans. As it starts out, it loses to any plan that can win.
struct WITS_PER_TARGET Standing {
  float rank = infinity;
  float weight = infinity;
  float cost = 0;        ///< As the sorter saw it.
  float cost_factor = 1; ///< From PreferEffective.
  unsigned order = 0;
  int precedence = 0; ///< 1 for a plan that ends the fight, and -1 for a last resort.

  /// A total order, but that a rank of NaN neither wins nor loses.
  [[nodiscard]] bool outranks(const Standing& other) const {
    if (precedence != other.precedence && rank < infinity && other.rank < infinity) {
      return precedence > other.precedence;
    }
    if (rank != other.rank) {
      return rank < other.rank;
    }
    if (weight != other.weight) {
      return weight > other.weight;
    }
    if (cost != other.cost) {
      return cost < other.cost;
    }
    return cost_factor != other.cost_factor ? cost_factor < other.cost_factor : order < other.order;
  }
};

/// One way to carry an intent out.
struct Ending {
  Arrival arrival;
  Walk walk;
  Mark mark;
  Standing standing;
};

struct PendingIntent {
  enum class Found : std::uint8_t { nothing, fallback, with_drawback, served };

  Intent intent;
  float weight = 0;
  float least_walk = 0;
  unsigned order = 0; ///< In which the intents were wanted.
  Approach approach = {};
  Found found = Found::nothing;
  bool showed_veto = false; ///< A trace shows only the first cell that a filter refuses.
  float rating = -infinity; ///< Of the fallback, or minus the drawback.
  Ending best = {};
  Cell nearest = {}; ///< The first cell that served, if that had a drawback, and the walk to it.
  float nearest_walk = 0;
};

/// What the search needs to know of an action. As plain data, it lets all actions share one copy of
/// the search's code.
struct WITS_PER_TARGET ActionInfo {
  std::string_view name;
  unsigned place = 0; ///< Among the AI's actions.
  bool uses = false;  ///< Whether a last step follows the walk.
  bool ends_turn = false;

  template <class Listed>
  static constexpr ActionInfo of(unsigned place) {
    return {name_of<Listed>, place, !OnlyWalks<SubjectOf<Listed>>, EndsTurn<SubjectOf<Listed>>};
  }

  /// The plan that one of its intents gives, after such a walk to this cell.
  [[nodiscard]] Plan plan(const PendingIntent& pending, Cell destination, const Walk& walk,
                          const Mark& mark) const {
    const float use_cost = uses ? pending.intent.cost : 0;
    return {.name = name,
            .action = place,
            .ability = pending.intent.ability,
            .target = mark.unit,
            .destination = destination,
            .aim = mark.cell,
            .weight = pending.weight,
            .cost = walk.cost + use_cost,
            .use_cost = use_cost,
            .ends_turn = ends_turn,
            .danger = walk.danger};
  }

  /// The same, before the intent has a mark.
  [[nodiscard]] Plan plan(const PendingIntent& pending, Cell destination,
                          const Walk& walk = {}) const {
    return plan(pending, destination, walk, {destination, pending.intent.beneficiary});
  }
};

} // namespace wits::planner::detail
