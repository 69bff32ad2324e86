// The kinds of policy that a Planner lists, and the values that they trade.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/role.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/plan.hpp>

#include <optional>
#include <type_traits>

namespace wits::planner {

inline constexpr Bounds weight_range{0, 100};

/// Where a living unit stands.
struct Piece {
  Cell cell;
  int unit = 0; ///< An index into the scene's units.
};

/// Something that an action could do, if it found a cell to do it from.
struct Intent {
  static constexpr float widest_blast = 32;

  int ability = Plan::none;
  float cost = 0; ///< Of the last step.
  float range = 0;
  float blast_radius = 0;
  int beneficiary = Plan::none; ///< The ally that it is for. Weights read this one, else the actor.
  float gap = 0; ///< Optional: cells nearer to the actor than this distance need not be tried.

  /// Optional: only cells within `range + blast_radius` of this one are tried, and the search heads
  /// straight for them.
  std::optional<Cell> goal = {};
  float longest_walk = infinity; ///< Optional: cells that cost more to reach are not tried.
};

/// What the last step is aimed at.
struct Mark {
  Cell cell;
  int unit = Plan::none;
};

/// A cell that a search has reached, and the cheapest way there.
struct Waypoint {
  Cell cell;
  float cost = 0;                     ///< Of the whole walk.
  float step_cost = 0;                ///< Of its last step.
  const Waypoint* previous = nullptr; ///< Null at the start.
};

/// An action has `void intend(situation, want)`, which calls `want(Intent)` for each thing worth
/// doing, and `std::optional<Mark> from(situation, Intent, Cell)`, which is asked of the nearest
/// cells first. It may also have:
/// - `float fallback(situation, Cell)`: when no cell serves, it is done from the one that rates
///   best, and aimed at that cell;
/// - `static constexpr bool only_walks` or `ends_turn`.
WITS_DEFINE_ROLE(ActionRole, intend);

/// `float weight(situation, unit)`, from 0 to 100. It is listed inside Dynamic, Averaged or
/// AtLeast.
WITS_DEFINE_ROLE(WeightRole, weight);

/// `bool allows(situation, Plan)`.
WITS_DEFINE_ROLE(FilterRole, allows);

/// `float rank(Plan)`: the lowest wins.
WITS_DEFINE_ROLE(SorterRole, rank);

// A sorter or a filter may promise, with `static constexpr bool favours_cheaper = true`, that a
// longer walk never helps a plan, and that it reads no cell and no foe from it. The search then
// stops sooner.

/// `search`, and the other functions of GridPaths.
WITS_DEFINE_ROLE(PathsRole, search);

namespace detail {

/// Averaged and AtLeast.
WITS_DEFINE_ROLE(BlendRole, blend);

template <class Policy>
concept FavoursCheaper = Policy::favours_cheaper;

/// The base of a filter that also has `float cost_factor(situation, Plan)`, as PreferEffective
/// does.
struct CostScaler {};
template <class Filter>
concept ScalesCost = std::is_base_of_v<CostScaler, Filter>;

/// An overload of GridPaths::search takes this. Paths with a `search` of their own hide it.
struct StockSearchTag {};

template <class Action>
concept OnlyWalks = Action::only_walks;

template <class Action>
concept EndsTurn = Action::ends_turn;

} // namespace detail
} // namespace wits::planner
