// The kinds of policy that a Planner lists, and the values that they trade.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/role.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/plan.hpp>

#include <optional>

namespace wits::planner {

inline constexpr Bounds weight_range{0, 100};

/// Where a living unit stands.
struct Piece {
  Cell cell;
  int unit = 0; ///< An index into the scene's units.
  int size = 1; ///< The cells along a side of its body, which lies round `cell` as a Body does.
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
  float least_range = 0;         ///< The ability's.
  bool is_last_resort = false;   ///< Optional: its plan loses to any other.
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

/// `float drawback(situation, plan, nearest)`, where `nearest` is the same intent's plan from its
/// nearest cell. Above 0, the search goes on for a cell with less, but never
/// gives up a plan that can be finished in this turn for one that cannot.
WITS_DEFINE_ROLE(DrawbackRole, drawback);

/// `std::size_t steps_to_take(situation, Plan)` may cut short the walk of an unfinished plan.
WITS_DEFINE_ROLE(StopRole, steps_to_take);

template <class Policy>
concept FavoursCheaper = Policy::favours_cheaper;

/// GridPaths overloads its functions with this. Paths that derive from it, and declare one of those
/// functions again, hide that overload.
struct StockTag {};

/// True for a board's paths, for GridPaths, and for paths that derive from that and declare no
/// `search` of their own.
template <class Paths>
concept HasStockSearch = requires(StockTag tag) { Paths::search(tag); };

template <class Paths>
inline constexpr bool is_board_paths = false;

template <class Action>
concept OnlyWalks = Action::only_walks;

template <class Action>
concept EndsTurn = Action::ends_turn;

} // namespace detail
} // namespace wits::planner
