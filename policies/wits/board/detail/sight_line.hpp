// Whether one cell sees another.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/layers.hpp>
#include <wits/core/config.hpp>

#include <array>

namespace wits::board::detail {

/// Whether an edge blocks the line as it passes from a cell to one that touches it.
template <class Listed>
WITS_INLINE bool is_screened([[maybe_unused]] const Layers<Listed>& layers,
                             [[maybe_unused]] Cell from, [[maybe_unused]] Cell to) {
  if constexpr (Listed::template has<Edges>) {
    return has_bit(layers.sight.screens[layers.terrain.index(to)], direction_of(to, from));
  } else {
    return false;
  }
}

/// One sixth of the hexes round an eye, or one eighth or quarter of the squares. Its cells are
/// counted by their depth, and by their column from `ahead` toward `aside`.
template <class Shape>
struct Wedge {
  Cell eye;
  Cell ahead;
  Cell aside;

  /// In axial coordinates, round the hex.
  static constexpr std::array<Cell, 6> hex_steps{
      {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

  static constexpr Wedge of_hexes(Cell eye, unsigned sixth) {
    return {Shape::axial(eye), hex_steps[sixth], hex_steps[(sixth + 2) % 6]};
  }

  [[nodiscard]] constexpr Cell cell(int depth, int column) const {
    const Cell sum{eye.x + depth * ahead.x + column * aside.x,
                   eye.y + depth * ahead.y + column * aside.y};
    if constexpr (Shape::is_hex) {
      return Shape::from_axial(sum);
    } else {
      return sum;
    }
  }
};

/// The line between two centres meets one cell at each depth, and those between the ends can block
/// it. Where it runs between two cells it may keep to its left throughout, or to its right.
/// This is what symmetric shadowcasting finds.
template <class Listed>
WITS_PER_TARGET bool is_line_clear(const Layers<Listed>& layers, Cell from, Cell to) {
  using Shape = typename Listed::Shape;
  Wedge<Shape> wedge{};
  int depths = 0;
  int columns = -1;
  if constexpr (Shape::is_hex) {
    depths = Shape::steps(from, to);
    for (unsigned sixth = 0; columns < 0 || columns > depths || wedge.cell(depths, columns) != to;
         ++sixth) {
      wedge = Wedge<Shape>::of_hexes(from, sixth);
      columns = Shape::steps(wedge.cell(depths, 0), to);
    }
  } else {
    const int across = magnitude(to.x - from.x);
    const int down = magnitude(to.y - from.y);
    const Cell along_x{to.x < from.x ? -1 : 1, 0};
    const Cell along_y{0, to.y < from.y ? -1 : 1};
    wedge =
        across < down ? Wedge<Shape>{from, along_y, along_x} : Wedge<Shape>{from, along_x, along_y};
    depths = greater(across, down);
    columns = lesser(across, down);
  }
  bool had_tie = false;
  const auto is_clear = [&](int bias) {
    Cell before = from;
    for (int depth = 1, column = 0, error = -depths; depth <= depths; ++depth) {
      error += 2 * columns;
      had_tie = had_tie || error == 0;
      if (error + bias > 0) {
        ++column;
        error -= 2 * depths;
      }
      const Cell cell = wedge.cell(depth, column);
      if ((depth < depths && layers.terrain.blocks_sight(cell)) ||
          is_screened(layers, before, cell)) {
        return false;
      }
      before = cell;
    }
    return true;
  };
  return is_clear(0) || (had_tie && is_clear(1));
}

/// Whether `test(Cell)` holds for a cell, or for one that a unit there can lean to.
template <class Listed>
WITS_INLINE bool any_eye([[maybe_unused]] const Layers<Listed>& layers, Cell cell,
                         const auto& test) {
  bool holds = test(cell);
  if constexpr (Listed::template has<Leaning>) {
    for_each_bit(unsigned{layers.sight.leans[layers.terrain.index(cell)]},
                 [&](unsigned direction) { holds = holds || test(neighbour(cell, direction)); });
  }
  return holds;
}

} // namespace wits::board::detail
