// The stock grid's search, which gives out cells one by one, the nearest first.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/open_list.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Whether a cell of this cost can be walked on.
WITS_INLINE constexpr bool walkable(auto cost) { return cost > 0 && cost <= 10'000; }

/// Dijkstra's algorithm. Of cells equally near, the first in reading order comes first. It prepares
/// its memory only in a box round the cells reached, so the size of the grid does not slow it.
template <class Grid, int Neighbours>
class GridSearch {
public:
  static constexpr std::size_t scratch_size(std::size_t cells) {
    return Scratch::padded(cells * sizeof(std::uint32_t)) +
           Scratch::padded(cells * sizeof(Waypoint)) + OpenList::scratch_size(cells);
  }

  /// The start must be on the grid. Test `scratch.status()` before using the search.
  GridSearch(Grid grid, Cell start, std::span<const Piece> held, Scratch& scratch)
      : grid_{std::forward<Grid>(grid)}, held_{held},
        size_{static_cast<int>(fact::columns(grid_)), static_cast<int>(fact::rows(grid_))},
        ticks_{scratch.take<std::uint32_t>(index({0, size_.y}))},
        waypoints_{scratch.take<Waypoint>(ticks_.size())}, open_{ticks_.size(), scratch},
        low_{start}, high_{start.x + 1, start.y + 1} {
    if (scratch.status()) {
      open_.push(reach(start, index(start), 0, 0));
    }
  }

  /// The next nearest cell, or null when there are no more. It lasts as long as the scratch space.
  const Waypoint* next() {
    if (current_ != nullptr) {
      expand(current_->cell);
    }
    for (auto key = open_.pop(); key != OpenList::nothing; key = open_.pop()) {
      if (const auto at = static_cast<std::uint32_t>(key); ticks_[at] == key >> 32U) {
        return current_ = &waypoints_[at];
      }
    }
    return current_ = nullptr;
  }

private:
  // Whole ticks make equal paths exactly equal. 1393 / 985 is the root of 2 to six places.
  static constexpr int straight = 985;
  static constexpr int diagonal = 1393;
  static constexpr std::uint32_t unreached = ~0U;

  [[nodiscard]] WITS_INLINE std::size_t index(Cell cell) const {
    return static_cast<unsigned>(cell.y * size_.x + cell.x);
  }

  void expand(Cell from) {
    const int x = from.x;
    const int y = from.y;
    if (x == low_.x || y == low_.y || x + 1 == high_.x || y + 1 == high_.y) {
      widen_box(from);
    }
    const std::size_t at = index(from);
    const auto row = static_cast<std::size_t>(size_.x);
    const std::uint64_t walked = ticks_[at];
    const bool north = y > 0 && step({x, y - 1}, at - row, walked, straight);
    const bool west = x > 0 && step({x - 1, y}, at - 1, walked, straight);
    const bool east = x + 1 < size_.x && step({x + 1, y}, at + 1, walked, straight);
    const bool south = y + 1 < size_.y && step({x, y + 1}, at + row, walked, straight);
    if constexpr (Neighbours == 8) {
      static_cast<void>(north && west && step({x - 1, y - 1}, at - row - 1, walked, diagonal));
      static_cast<void>(north && east && step({x + 1, y - 1}, at - row + 1, walked, diagonal));
      static_cast<void>(south && west && step({x - 1, y + 1}, at + row - 1, walked, diagonal));
      static_cast<void>(south && east && step({x + 1, y + 1}, at + row + 1, walked, diagonal));
    }
  }

  /// Whether the ground there can be walked on, held or not.
  WITS_INLINE bool step(Cell to, std::size_t at, std::uint64_t walked, int length) {
    const auto cost = +fact::walk_cost(grid_, to.x, to.y);
    if (!walkable(cost)) {
      return false;
    }
    const auto ticks = static_cast<std::uint32_t>(cost * static_cast<decltype(+cost)>(length));
    if (walked + ticks < ticks_[at]) {
      const std::uint64_t key = reach(to, at, walked + ticks, ticks);
      if (cost == 1) {
        open_.push_plain(length == diagonal, key);
      } else {
        open_.push(key);
      }
    }
    return true;
  }

  /// Notes the way to a cell, and gives its key: the ticks above, and its index below.
  WITS_INLINE std::uint64_t reach(Cell cell, std::size_t at, std::uint64_t total,
                                  std::uint32_t last_step) {
    ticks_[at] = static_cast<std::uint32_t>(total);
    waypoints_[at] = {cell, static_cast<float>(ticks_[at]) / straight,
                      static_cast<float>(last_step) / straight, current_};
    return total << 32U | at;
  }

  /// Moves out each side of the box that this cell touches.
  void widen_box(Cell cell) {
    constexpr int stride = 4;
    for (const auto axis : {&Cell::x, &Cell::y}) {
      if (cell.*axis == low_.*axis && cell.*axis > 0) {
        Cell strip_end = high_;
        strip_end.*axis = cell.*axis;
        low_.*axis = cell.*axis > stride ? cell.*axis - stride : 0;
        prepare(low_, strip_end);
      }
      if (cell.*axis + 1 == high_.*axis && high_.*axis < size_.*axis) {
        Cell strip_start = low_;
        strip_start.*axis = high_.*axis;
        high_.*axis = high_.*axis + stride < size_.*axis ? high_.*axis + stride : size_.*axis;
        prepare(strip_start, high_);
      }
    }
  }

  void prepare(Cell low, Cell high) {
    for (int y = low.y; y < high.y; ++y) {
      for (auto& ticks : ticks_.subspan(index({low.x, y}), static_cast<unsigned>(high.x - low.x))) {
        ticks = unreached;
      }
    }
    for (const Piece& piece : held_) {
      const auto [x, y] = piece.cell;
      if (low.x <= x && x < high.x && low.y <= y && y < high.y) {
        ticks_[index(piece.cell)] = 0; // No path improves on this, so none enters.
      }
    }
  }

  Grid grid_; ///< A reference, unless the scene gives its grid by value.
  std::span<const Piece> held_;
  Cell size_;
  std::span<std::uint32_t> ticks_;
  std::span<Waypoint> waypoints_;
  OpenList open_;
  Cell low_;  ///< The prepared box starts here,
  Cell high_; ///< and ends before here.
  const Waypoint* current_ = nullptr;
};

} // namespace wits::planner::detail
