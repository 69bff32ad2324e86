// The cost of the best known route to each cell of the stock grid.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::planner::detail {

// Searches count in whole ticks, so that equal routes are exactly equal. An action point is 985
// ticks, as 1393 / 985 is the root of 2 to six places.
inline constexpr int straight_ticks = 985;
inline constexpr int diagonal_ticks = 1393;

WITS_INLINE float points_of(std::uint64_t ticks) {
  return static_cast<float>(static_cast<std::int64_t>(ticks)) / straight_ticks;
}

/// What a step of this length onto a cell of this walk_cost takes.
template <class Cost>
WITS_INLINE std::uint32_t ticks_of(Cost cost, int length) {
  return static_cast<std::uint32_t>(cost * static_cast<Cost>(length));
}

/// Whether a cell of this cost can be walked on.
WITS_INLINE constexpr bool walkable(auto cost) { return cost > 0 && cost <= 10'000; }

/// Holds a number of ticks for each cell. A held cell has 0, which no route improves on. The memory
/// is set up a tile at a time, as the search nears it, so the size of the grid does not matter.
template <class Grid, int Neighbours>
class WITS_PER_TARGET CostField {
public:
  static constexpr std::uint32_t unreached = ~0U;

  static constexpr std::size_t scratch_size(Cell size) {
    return Scratch::padded(cells_in(size) * sizeof(std::uint32_t)) +
           Scratch::padded(flag_words(size) * sizeof(std::uint64_t));
  }

  static constexpr std::size_t cells_in(Cell size) {
    return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
  }

  CostField(Grid grid, std::span<const Piece> held, Scratch& scratch)
      : grid_{std::forward<Grid>(grid)}, held_{held},
        size_{static_cast<int>(fact::columns(grid_)), static_cast<int>(fact::rows(grid_))},
        ticks_{scratch.take<std::uint32_t>(cells_in(size_))},
        tile_is_ready_{scratch.take<std::uint64_t>(flag_words(size_))} {}

  /// Call this first, once the scratch space is known to have been enough.
  void start_at(Cell start) {
    std::fill(tile_is_ready_.begin(), tile_is_ready_.end(), 0);
    prepare(start);
    ticks_[index(start)] = 0;
  }

  [[nodiscard]] Cell size() const { return size_; }
  [[nodiscard]] std::size_t cells() const { return cells_in(size_); }
  [[nodiscard]] WITS_INLINE bool contains(Cell cell) const {
    return static_cast<unsigned>(cell.x) < static_cast<unsigned>(size_.x) &&
           static_cast<unsigned>(cell.y) < static_cast<unsigned>(size_.y);
  }
  [[nodiscard]] WITS_INLINE std::size_t index(Cell cell) const {
    return static_cast<unsigned>(cell.y * size_.x + cell.x);
  }
  [[nodiscard]] WITS_INLINE auto walk_cost(Cell cell) const {
    return +fact::walk_cost(grid_, cell.x, cell.y);
  }
  [[nodiscard]] WITS_INLINE bool is_held(Cell cell) const { return any_stands_at(held_, cell); }

  /// The cell must have been prepared.
  WITS_INLINE std::uint32_t& operator[](std::size_t at) { return ticks_[at]; }

  WITS_INLINE void prepare(Cell cell) {
    const std::size_t tile = tile_of(cell, size_);
    if ((tile_is_ready_[tile / 64] >> tile % 64 & 1U) == 0) {
      tile_is_ready_[tile / 64] |= std::uint64_t{1} << tile % 64;
      clear_tile({cell.x & -tile_side, cell.y & -tile_side});
    }
  }

  /// Prepares the neighbours of a prepared cell.
  WITS_INLINE void prepare_neighbours(Cell cell) {
    if (((cell.x + 1) & (tile_side - 1)) < 2 || ((cell.y + 1) & (tile_side - 1)) < 2) {
      prepare_corners(cell);
    }
  }

  /// Calls `step(cell, index, walk_cost, length)` for each neighbour that the ground lets a unit
  /// step onto, held or not.
  WITS_INLINE void for_each_step(Cell from, const auto& step) {
    prepare_neighbours(from);
    const std::size_t at = index(from);
    const auto row = static_cast<std::size_t>(size_.x);
    const auto go = [&](int across, int down, std::size_t to, int length) WITS_INLINE_LAMBDA {
      const Cell cell{from.x + across, from.y + down};
      const auto cost = walk_cost(cell);
      if (!detail::walkable(cost)) {
        return false;
      }
      step(cell, to, cost, length);
      return true;
    };
    const bool north = from.y > 0 && go(0, -1, at - row, straight_ticks);
    const bool west = from.x > 0 && go(-1, 0, at - 1, straight_ticks);
    const bool east = from.x + 1 < size_.x && go(1, 0, at + 1, straight_ticks);
    const bool south = from.y + 1 < size_.y && go(0, 1, at + row, straight_ticks);
    if constexpr (Neighbours == 8) {
      static_cast<void>(north && west && go(-1, -1, at - row - 1, diagonal_ticks));
      static_cast<void>(north && east && go(1, -1, at - row + 1, diagonal_ticks));
      static_cast<void>(south && west && go(-1, 1, at + row - 1, diagonal_ticks));
      static_cast<void>(south && east && go(1, 1, at + row + 1, diagonal_ticks));
    }
  }

private:
  static constexpr int tile_side = 16;

  WITS_INLINE static constexpr std::size_t tile_of(Cell cell, Cell size) {
    const auto tile = [](int along) { return static_cast<std::size_t>(along) / tile_side; };
    return tile(cell.y) * (tile(size.x) + 1) + tile(cell.x);
  }
  static constexpr std::size_t flag_words(Cell size) { return tile_of(size, size) / 64 + 1; }

  WITS_NOINLINE void prepare_corners(Cell cell) {
    const Cell low{cell.x - (cell.x > 0 ? 1 : 0), cell.y - (cell.y > 0 ? 1 : 0)};
    const Cell high{cell.x + (cell.x + 1 < size_.x ? 1 : 0),
                    cell.y + (cell.y + 1 < size_.y ? 1 : 0)};
    prepare(low);
    prepare({high.x, low.y});
    prepare({low.x, high.y});
    prepare(high);
  }

  WITS_NOINLINE void clear_tile(Cell corner) {
    const auto row = static_cast<std::size_t>(size_.x);
    const int width = size_.x - corner.x;
    std::size_t at = index(corner);
    for (int left = (std::min)(tile_side, size_.y - corner.y); left > 0; --left, at += row) {
      if (width >= tile_side) {
        std::fill_n(&ticks_[at], tile_side, unreached); // A constant length needs no loop.
      } else {
        std::fill_n(&ticks_[at], width, unreached);
      }
    }
    for (const Piece& piece : held_) {
      if (Cell{piece.cell.x & -tile_side, piece.cell.y & -tile_side} == corner &&
          contains(piece.cell)) {
        ticks_[index(piece.cell)] = 0;
      }
    }
  }

  Grid grid_; ///< A reference, unless the scene gives its grid by value.
  std::span<const Piece> held_;
  Cell size_;
  std::span<std::uint32_t> ticks_;
  std::span<std::uint64_t> tile_is_ready_; ///< A bit for each tile.
};

} // namespace wits::planner::detail
