// The shapes that a board may have. It lists at most one.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>

#include <cmath>

namespace wits::board {

/// Which rows of hexes lie half a cell further along x, or which columns further along y.
enum class Shifted { odd, even };

/// A point on the ground. The centres of two cells that share a side are 1 apart.
struct Centre {
  float x = 0;
  float y = 0;
};

namespace detail {

struct ShapeSlot;

WITS_PER_TARGET inline int nearest_whole(float number) {
  constexpr float limit = 1 << 20; // NaN too is far off any board.
  return static_cast<int>(-limit < number && number < limit ? std::floor(number + 0.5F) : -limit);
}

template <bool HasDiagonals>
struct SquareShape {
  using Slot = ShapeSlot;
  static constexpr bool is_hex = false;
  static constexpr bool has_diagonals = HasDiagonals;

  /// The steps between two cells on open ground.
  static constexpr int steps(Cell from, Cell to) {
    const int across = magnitude(from.x - to.x);
    const int down = magnitude(from.y - to.y);
    return HasDiagonals ? greater(across, down) : across + down;
  }

  WITS_PER_TARGET static constexpr Centre centre(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
  }
  WITS_PER_TARGET static Cell cell_at(float x, float y) {
    return {nearest_whole(x), nearest_whole(y)};
  }

  /// The directions of a cell's neighbours, and of those that share a side with it.
  static constexpr unsigned directions(Cell /*cell*/) {
    return HasDiagonals ? 0xFFU : straight_directions;
  }
  static constexpr unsigned sides(Cell /*cell*/) { return straight_directions; }
};

template <bool InColumns, Shifted Lines>
struct HexShape {
  using Slot = ShapeSlot;
  static constexpr bool is_hex = true;
  static constexpr bool has_diagonals = false;
  static constexpr bool in_columns = InColumns;

  static constexpr int steps(Cell from, Cell to) {
    const int along = axial(from).x - axial(to).x;
    const int lines = axial(from).y - axial(to).y;
    return (magnitude(along) + magnitude(lines) + magnitude(along + lines)) / 2;
  }

  WITS_PER_TARGET static constexpr Centre centre(Cell cell) {
    const auto line = static_cast<float>(axial(cell).y);
    const float along = static_cast<float>(axial(cell).x) + line / 2;
    return InColumns ? Centre{line * pitch, along} : Centre{along, line * pitch};
  }
  /// The point must be near the cell's centre.
  WITS_PER_TARGET static Cell cell_at(float x, float y) {
    const int line = nearest_whole((InColumns ? x : y) / pitch);
    return from_axial({nearest_whole((InColumns ? y : x) - static_cast<float>(line) / 2), line});
  }

  static constexpr unsigned directions(Cell cell) {
    const bool is_shifted = ((upright(cell).y & 1) == 1) == (Lines == Shifted::odd);
    const unsigned ahead = 1U << south_east | 1U << (InColumns ? south_west : north_east);
    const unsigned behind = 1U << north_west | 1U << (InColumns ? north_east : south_west);
    return straight_directions | (is_shifted ? ahead : behind);
  }
  static constexpr unsigned sides(Cell cell) { return directions(cell); }

  /// Axial coordinates: x along the cell's row or column of hexes, and y the number of that line.
  static constexpr Cell axial(Cell cell) {
    return {upright(cell).x - slant(upright(cell).y), upright(cell).y};
  }
  static constexpr Cell from_axial(Cell cell) { return upright({cell.x + slant(cell.y), cell.y}); }

private:
  static constexpr float pitch = 0.8660254F; ///< Between two lines of hexes: sqrt(3) / 2.

  static constexpr Cell upright(Cell cell) { return InColumns ? Cell{cell.y, cell.x} : cell; }
  static constexpr int slant(int line) { return (line + (Lines == Shifted::odd ? 0 : 1)) >> 1; }
};

} // namespace detail

/// Squares, with diagonal steps. This is the default.
struct EightNeighbours : detail::SquareShape<true> {};

/// Squares, with no diagonal steps.
struct FourNeighbours : detail::SquareShape<false> {};

/// Pointy hexes, in rows along x.
template <Shifted Rows = Shifted::odd>
struct HexRows : detail::HexShape<false, Rows> {};

/// Flat hexes, in columns along y.
template <Shifted Columns = Shifted::odd>
struct HexColumns : detail::HexShape<true, Columns> {};

} // namespace wits::board
