// The axis from a caster to its aim, which turns on the aim as the caster moves within a disc.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/geometry.hpp>

namespace wits::tactician::detail {

/// How far a point is outside the edge of a cone, times the caster's distance from its aim. A step
/// `e` of the caster changes that by `dot(slope, e) - edge.y * dot(e, e)`.
template <class Real>
struct EdgeDistance {
  Real outside;
  Real squared_slope;
};

template <class Real>
struct Pivot {
  WITS_INLINE Pivot(const Disc<Real>& from, const Point<Real>& given_aim)
      : aim{given_aim}, away{larger(distance(from.centre, aim), Real{1e-15F})},
        axis{(aim - from.centre) * (1.F / away)} {}

  /// A point's offset from the aim: x along the axis, and y across it on either side.
  template <class Other>
  [[nodiscard]] WITS_INLINE Point<Real> folded(const Point<Other>& point) const {
    const auto offset = point - aim;
    return {dot(offset, axis), absolute(cross(offset, axis))};
  }

  /// For the nearer edge, whose direction is `edge` as seen along the axis.
  template <class Other>
  [[nodiscard]] WITS_INLINE EdgeDistance<Real> outside_edge(Vec2 edge,
                                                            const Point<Other>& point) const {
    const Point<Real> seen = folded(point);
    const Real opening = away * edge.y;
    const Real outside = cross(edge, seen) - opening;
    const Point<Real> slope{outside - opening, dot(edge, seen)};
    return {outside * away, dot(slope, slope)};
  }

  Point<Real> aim;
  Real away;        ///< From the disc's centre.
  Point<Real> axis; ///< From the disc's centre, of length 1.
};

} // namespace wits::tactician::detail
