// Whom a line or a cone touches from every point of a region. An ally that is sure to be hit lowers
// the region's bound.
#pragma once

#include <wits/core/config.hpp>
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
  return [pivot, range,
          width = larger(line.half_width, 0)](const Disc<float>& body) WITS_INLINE_LAMBDA {
    const Point<Real> seen = pivot.folded(body.centre);
    const Real swing = absolute(seen.x) * pivot.sine;
    const Real ahead = pivot.away + seen.x;
    const Real drift = pivot.slide + swing + seen.y;
    return seen.y + swing <= width + body.radius && ahead >= drift && ahead + drift <= range;
  };
}

template <class Real>
WITS_INLINE auto sure_hits(const Cone& cone, const Disc<Real>& from, Vec2 aim, float range) {
  const Pivot<Real> pivot{from, {aim.x, aim.y}};
  const Vec2 edge = edge_of(cone);
  const Real opening = (pivot.away - from.radius) * edge.y;
  return [pivot, edge, from, reach = larger(Real{0.F}, range - from.radius), slope = 1 / edge.y,
          opening = select(pivot.sine < 1.F && edge.x >= 0, opening, Real{-infinity})](
             const Disc<float>& body) WITS_INLINE_LAMBDA {
    const Point<Real> seen = pivot.folded(body.centre);
    const Real outside = cross(edge, seen);
    const Real farthest =
        larger(outside, outside * pivot.cosine) + absolute(dot(edge, seen)) * pivot.sine;
    const Real apart = squared_distance(from.centre, body.centre);
    const Real least = from.radius + absolute(body.radius) * slope;
    return farthest <= opening + body.radius && apart < reach * reach && apart >= least * least;
  };
}

} // namespace wits::tactician::detail
