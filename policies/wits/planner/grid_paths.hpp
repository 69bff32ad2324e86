// Paths and sight on a grid of squares.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/actor_search.hpp>
#include <wits/planner/detail/grid_graph.hpp>
#include <wits/planner/detail/grid_search.hpp>
#include <wits/planner/detail/sight.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <type_traits>
#include <utility>

namespace wits {

/// A step costs what the cell entered does, times the root of 2 if it is diagonal. A diagonal step
/// never cuts the corner of a cell that cannot be walked on.
///
/// A game's own paths policy has these same functions.
template <int Neighbours = 8>
struct GridPaths {
  static_assert(Neighbours == 4 || Neighbours == 8, "wits: a grid cell has 4 or 8 neighbours");
  using Slot = planner::PathsRole;

  static constexpr int longest_side = board::longest_side;

  /// Optional in a game's own policy.
  static Status validate(const auto& scene) {
    const auto& grid = fact::grid(scene);
    if (fact::columns(grid) > longest_side || fact::rows(grid) > longest_side) {
      return Error{Problem::over_limit, "a side of the grid is longer than 4096", longest_side};
    }
    return {};
  }

  static bool contains(const auto& scene, planner::Cell cell) {
    const auto& grid = fact::grid(scene);
    return cell.x >= 0 && cell.y >= 0 && cell.x < static_cast<int>(fact::columns(grid)) &&
           cell.y < static_cast<int>(fact::rows(grid));
  }

  /// A unit of one cell may stand on any ground, as a game may shut the cells that units hold.
  static Status validate_body(const auto& scene, const board::Body& body, int unit) {
    if (body.size > board::Body::largest) {
      return Error{Problem::over_limit, "a body is over 8 cells wide", unit};
    }
    if (body.size < 1 || (body.size > 1 && !ground<true>({}, scene, body).admits(body.cell))) {
      return Error{Problem::bad_input,
                   body.size < 1 ? "a unit's radius is negative or NaN"
                                 : "a unit's body does not fit where it stands",
                   unit};
    }
    return {};
  }

  template <class Scene>
  WITS_PER_TARGET static std::size_t scratch_size(const Scene& scene) {
    if (!validate(scene) || !contains(scene, {0, 0})) {
      return 0;
    }
    namespace detail = planner::detail;
    using Graph = Ground<Scene, false>;
    const auto& grid = fact::grid(scene);
    const auto box = detail::Box::of_size(static_cast<int>(fact::columns(grid)),
                                          static_cast<int>(fact::rows(grid)));
    return (std::max)(detail::GridSearch<Graph>::scratch_size(box),
                      detail::ActorSearch<Graph, detail::NoDanger>::scratch_size(box, 0));
  }

  /// Gives a search whose `next()` yields each cell, the nearest first. It enters no held cell.
  template <class Scene>
  WITS_PER_TARGET static auto search(const Scene& scene, planner::Cell start,
                                     std::span<const planner::Piece> held, Scratch& scratch) {
    return planner::detail::GridSearch{ground<false>({}, scene, {}), start, held, scratch};
  }

  /// Tells a decision that it may steer the board's search itself, in place of the one above.
  static void search(planner::detail::StockTag tag);

  /// The graph that it then searches.
  template <bool HasBodies, class Scene>
  WITS_PER_TARGET static auto ground(planner::detail::StockTag /*tag*/, const Scene& scene,
                                     const board::Body& body) {
    return Ground<Scene, HasBodies>{fact::grid(scene), body.size};
  }

  /// For ranges and blasts: in a straight line.
  WITS_PER_TARGET static float distance(planner::Cell first, planner::Cell second) {
    return planner::detail::straight_distance(first, second);
  }

  /// Optional: no walk that covers this distance costs less. Where costs are whole numbers none is
  /// below 1, and the margin allows for rounding.
  static float least_cost(const auto& scene, float distance) {
    using Cost = std::remove_cvref_t<decltype(fact::walk_cost(fact::grid(scene), 0, 0))>;
    return std::is_integral_v<Cost> ? distance - 0.01F : 0;
  }

  // These tell a decision whether least_cost is still a bound for the distance that is in use.
  static void distance(planner::detail::StockTag tag);
  static void least_cost(planner::detail::StockTag tag);

  /// Whether a blow can pass between two cells.
  static bool adjacent(const auto& scene, planner::Cell first, planner::Cell second) {
    const int across = std::abs(first.x - second.x);
    const int down = std::abs(first.y - second.y);
    if (Neighbours == 8 && across == 1 && down == 1) {
      return walkable(scene, {first.x, second.y}) && walkable(scene, {second.x, first.y});
    }
    return across + down == 1;
  }

  /// Whether the line between two centres, ends included, crosses no cell that blocks sight. It
  /// slips past one corner, but not between two. The answer is the same from either end.
  WITS_PER_TARGET static bool in_sight(const auto& scene, planner::Cell from, planner::Cell to) {
    using planner::detail::SightLine;
    return SightLine{from, to}.first_block(fact::grid(scene)) == SightLine::clear;
  }

private:
  template <class Scene, bool HasBodies>
  using Ground = planner::detail::GridGraph<decltype(fact::grid(std::declval<const Scene&>())),
                                            Neighbours, HasBodies>;

  static bool walkable(const auto& scene, planner::Cell cell) {
    return planner::detail::walkable(+fact::walk_cost(fact::grid(scene), cell.x, cell.y));
  }
};

} // namespace wits
