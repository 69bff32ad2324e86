// Whom a line or a cone touches from every point of a region. An ally that is sure to be hit lowers
// the region's bound.
#pragma once

#include <wits/core/config.hpp>
#include <wits/tactician/detail/aims/pivot.hpp>
#include <wits/tactician/shapes.hpp>

#include <type_traits>

namespace wits::tactician::detail {

/// A shape that derives from one of these may cover less, so it must be the very type.
template <class Shape>
concept HasSureHits = std::is_same_v<Shape, Line> || std::is_same_v<Shape, Cone>;

/// Whether a body is worth asking about. A line is thin, so it is sure to hit only near its pivot.
template <class Real>
WITS_INLINE auto is_often_sure(const Line& line, Vec2 aim, const Disc<Real>& body) {
  return within(body.centre, aim, 3.F * (line.half_width + body.radius));
}

template <class Real>
WITS_INLINE bool is_often_sure(const Cone& /*cone*/, Vec2 /*aim*/, const Disc<Real>& /*body*/) {
  return true;
}

/// A test of a body. It may say no to a sure hit, and never says yes to any other.
template <class Real>
WITS_INLINE auto sure_hits(const Line& line, const Disc<Real>& from, Vec2 aim, float range) {
  const Pivot<Real> pivot{from, {aim.x, aim.y}};
  return [pivot, range, sine = from.radius / pivot.away,
          slide = select(from.radius < pivot.away, from.radius, Real{infinity}),
          width = larger(line.half_width, 0)](const Disc<float>& body) WITS_INLINE_LAMBDA {
    const Point<Real> seen = pivot.folded(body.centre);
    const Real aside = seen.y + absolute(seen.x) * sine;
    const Real ahead = pivot.away + seen.x;
    const Real drift = slide + aside;
    return aside <= width + body.radius && ahead >= drift && ahead + drift <= range;
  };
}

template <class Real>
WITS_INLINE auto sure_hits(const Cone& cone, const Disc<Real>& from, Vec2 aim, float range) {
  const Pivot<Real> pivot{from, {aim.x, aim.y}};
  const Vec2 edge = edge_of(cone);
  const Real reach =
      only_if(pivot.away > from.radius && edge.x >= 0, larger(Real{0.F}, range - from.radius));
  // With at least this slope, what holds for the nearer edge holds for the other too.
  const Real least_slope = from.radius * (2 * edge.y);
  return [pivot, edge, from, reach, least_slope,
          widening = 1 / edge.y](const Disc<float>& body) WITS_INLINE_LAMBDA {
    const auto [outside, squared_slope] = pivot.outside_edge(edge, body.centre);
    const Real depth = larger(Real{0.F}, body.radius * (pivot.away - from.radius) - outside);
    const Real change =
        larger(squared_slope, least_slope * least_slope) * (from.radius * from.radius);
    // Close behind the caster, a body can be near the lines of both edges and still be missed.
    const Real behind = from.radius + absolute(body.radius) * widening;
    const Real apart = squared_distance(from.centre, body.centre);
    return depth * depth > change && apart >= behind * behind && apart < reach * reach;
  };
}

} // namespace wits::tactician::detail
