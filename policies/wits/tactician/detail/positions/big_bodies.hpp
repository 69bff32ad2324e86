// Bodies of n x n squares. Such a body's position is its middle, and its radius is half its side.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/grids.hpp>

namespace wits::tactician::detail {

template <class Grid>
struct BigBodies {
  static constexpr float to_corner = 1.42F; ///< Times its radius, it holds a whole body.

  /// The cells along a body's side, less one.
  template <class Real>
  WITS_INLINE static Real extra_cells(const Real& radius) {
    return larger(detail::rounded(radius * (2 / Grid::cell_size)), Real{1.F}) - 1.F;
  }

  /// The steps between the nearest cells of two bodies, which together have so many extra cells.
  /// A body whose middle is half a cell off the grid counts as the smaller one that fits inside it.
  template <class A, class B, class Real>
  WITS_INLINE static auto steps(const Point<A>& from, const Point<B>& to, const Real& extra) {
    using Gap = decltype(from.x - to.x);
    const Gap overhang = extra * (0.499F * Grid::cell_size);
    return Grid::steps(Point<Gap>{larger(absolute(from.x - to.x) - overhang, Gap{0.F}),
                                  larger(absolute(from.y - to.y) - overhang, Gap{0.F})},
                       Vec2{});
  }

  /// Calls `visit(offset)` for each of a body's cells, as seen from its middle. With 2 `parts` it
  /// also visits the points halfway between them.
  template <class Visit>
  WITS_INLINE static void for_each_cell(float radius, const Visit& visit, int parts = 1) {
    const int last = static_cast<int>(smaller(extra_cells(radius), most_body_side - 1.F)) * parts;
    const float pitch = Grid::cell_size / static_cast<float>(2 * parts);
    for (int row = -last; row <= last; row += 2) {
      for (int column = -last; column <= last; column += 2) {
        visit(Vec2{static_cast<float>(column), static_cast<float>(row)} * pitch);
      }
    }
  }

  /// Of two cells that are as near to the point, it gives the lower.
  static Vec2 nearest_cell(const Disc<float>& body, Vec2 point) {
    const float extra = extra_cells(body.radius);
    const auto along = [&](float middle, float wanted) {
      const float cells =
          clamped((wanted - middle) / Grid::cell_size + extra / 2 - 0.25F, 0, extra);
      return middle + (detail::rounded(cells) - extra / 2) * Grid::cell_size;
    };
    return {along(body.centre.x, point.x), along(body.centre.y, point.y)};
  }
};

/// Stands for BigBodies where every unit is one point or one cell.
struct NoBigBodies {
  static constexpr float to_corner = 1;

  WITS_INLINE static float extra_cells(const auto& /*radius*/) { return 0; }
  WITS_INLINE static void for_each_cell(float /*radius*/, const auto& visit, int /*parts*/ = 1) {
    visit(Vec2{});
  }
};

} // namespace wits::tactician::detail
