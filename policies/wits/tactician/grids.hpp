// Grids on which ranges and areas are counted in whole cells.
//
// Positions stay in the game's own coordinates, at the centres of cells. Only the difference of two
// positions is read, so the grid may lie anywhere. `Size` is the distance between the centres of
// two cells that share a side.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/weight.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/traced.hpp>

namespace wits {
namespace tactician::detail {

struct GridSlot;

/// The whole number nearest to a length that is not negative.
template <class Real>
WITS_INLINE Real rounded(const Real& length) {
  return (length + 0x1p23F) - 0x1p23F;
}

template <Layout Kind, Number Size>
struct Grid {
  static_assert(Size.value() > 0, "wits: the size of a grid's cells must be above 0");
  static constexpr Layout layout = Kind;
  static constexpr float cell_size = Size.value();

  /// The centre of a cell, from that of cell (0, 0). Hexes take axial coordinates.
  WITS_INLINE static constexpr Vec2 centre(int column, int row) {
    const auto across = static_cast<float>(column);
    const auto down = static_cast<float>(row);
    if constexpr (Kind == Layout::pointy_hexes) {
      return Vec2{across + down / 2, down * hex_pitch} * cell_size;
    } else if constexpr (Kind == Layout::flat_hexes) {
      return Vec2{across * hex_pitch, down + across / 2} * cell_size;
    } else {
      return Vec2{across, down} * cell_size;
    }
  }

  /// The whole number of steps between two cells.
  template <class A, class B>
  WITS_INLINE static auto steps(const Point<A>& from, const Point<B>& to) {
    const auto across = absolute(from.x - to.x) * (1 / cell_size);
    const auto down = absolute(from.y - to.y) * (1 / cell_size);
    if constexpr (Kind == Layout::squares) {
      return detail::rounded(larger(across, down));
    } else if constexpr (Kind == Layout::squares_without_diagonals) {
      return detail::rounded(across) + detail::rounded(down);
    } else if constexpr (Kind == Layout::pointy_hexes) {
      return hex_steps(across, down);
    } else {
      return hex_steps(down, across);
    }
  }

private:
  static constexpr float hex_pitch = 0.8660254F; ///< Between two rows of hexes: sqrt(3) / 2.

  template <class Real>
  WITS_INLINE static Real hex_steps(const Real& along_rows, const Real& across_rows) {
    const Real rows = across_rows * (1 / hex_pitch);
    return detail::rounded(larger(rows, along_rows + rows * 0.5F));
  }
};

} // namespace tactician::detail

/// Squares on which a diagonal is one step.
template <Number Size = 1>
struct Squares : tactician::detail::Grid<tactician::Layout::squares, Size> {
  using Slot = tactician::detail::GridSlot;
};

/// Squares on which a diagonal is two steps.
template <Number Size = 1>
struct SquaresWithoutDiagonals
    : tactician::detail::Grid<tactician::Layout::squares_without_diagonals, Size> {
  using Slot = tactician::detail::GridSlot;
};

/// Hexes in rows along x.
template <Number Size = 1>
struct PointyHexes : tactician::detail::Grid<tactician::Layout::pointy_hexes, Size> {
  using Slot = tactician::detail::GridSlot;
};

/// Hexes in columns along y.
template <Number Size = 1>
struct FlatHexes : tactician::detail::Grid<tactician::Layout::flat_hexes, Size> {
  using Slot = tactician::detail::GridSlot;
};

} // namespace wits
