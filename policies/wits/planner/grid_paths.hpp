// Paths and sight on a grid of squares.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/actor_search.hpp>
#include <wits/planner/detail/grid_search.hpp>
#include <wits/planner/detail/sight.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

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

  static constexpr int longest_side = 4096;

  /// Optional in a game's own policy.
  WITS_INLINE static Status validate(const auto& scene) {
    const auto& grid = fact::grid(scene);
    if (fact::columns(grid) > longest_side || fact::rows(grid) > longest_side) {
      return Error{Problem::over_limit, "a side of the grid is longer than 4096", longest_side};
    }
    return {};
  }

  WITS_INLINE static bool contains(const auto& scene, Cell cell) {
    const auto& grid = fact::grid(scene);
    return cell.x >= 0 && cell.y >= 0 && cell.x < static_cast<int>(fact::columns(grid)) &&
           cell.y < static_cast<int>(fact::rows(grid));
  }

  template <class Scene>
  WITS_PER_TARGET static std::size_t scratch_size(const Scene& scene) {
    if (!validate(scene) || !contains(scene, {0, 0})) {
      return 0;
    }
    const auto& grid = fact::grid(scene);
    const Cell size{static_cast<int>(fact::columns(grid)), static_cast<int>(fact::rows(grid))};
    // A decision's own search takes the place of the plain one, and needs a little more.
    using Larger =
        planner::detail::ActorSearch<GridOf<Scene>, Neighbours, planner::detail::NoDanger>;
    return Larger::scratch_size(size);
  }

  /// Gives a search whose `next()` yields each cell, the nearest first. It enters no held cell.
  template <class Scene>
  WITS_PER_TARGET static auto search(const Scene& scene, Cell start,
                                     std::span<const planner::Piece> held, Scratch& scratch) {
    return planner::detail::GridSearch<GridOf<Scene>, Neighbours>{fact::grid(scene), start, held,
                                                                  scratch};
  }

  /// Tells a decision that it may use its own search of the grid in place of the one above.
  static std::integral_constant<int, Neighbours> search(planner::detail::StockSearchTag tag);

  /// For ranges and blasts: in a straight line.
  WITS_INLINE static float distance(Cell first, Cell second) {
    const int across = first.x - second.x;
    const int down = first.y - second.y;
    return square_root(static_cast<float>(across * across + down * down));
  }

  /// Optional: no walk that covers this distance costs less. Where costs are whole numbers none is
  /// below 1, and the margin allows for rounding.
  WITS_INLINE static float least_cost(const auto& scene, float distance) {
    using Cost = std::remove_cvref_t<decltype(fact::walk_cost(fact::grid(scene), 0, 0))>;
    return std::is_integral_v<Cost> ? distance - 0.01F : 0;
  }

  /// Whether a blow can pass between two cells.
  WITS_INLINE static bool adjacent(const auto& scene, Cell first, Cell second) {
    const int across = std::abs(first.x - second.x);
    const int down = std::abs(first.y - second.y);
    if (Neighbours == 8 && across == 1 && down == 1) {
      return walkable(scene, {first.x, second.y}) && walkable(scene, {second.x, first.y});
    }
    return across + down == 1;
  }

  /// Whether the line between two centres, ends included, crosses no cell that blocks sight. It
  /// slips past one corner, but not between two. The answer is the same from either end.
  WITS_PER_TARGET static bool in_sight(const auto& scene, Cell from, Cell to) {
    using planner::detail::SightLine;
    return SightLine{from, to}.first_block(fact::grid(scene)) == SightLine::clear;
  }

private:
  template <class Scene>
  using GridOf = decltype(fact::grid(std::declval<const Scene&>()));

  WITS_INLINE static bool walkable(const auto& scene, Cell cell) {
    return planner::detail::walkable(+fact::walk_cost(fact::grid(scene), cell.x, cell.y));
  }
};

} // namespace wits
