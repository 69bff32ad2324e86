// Straight walls, tested against a point in each lane.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/traced.hpp>

namespace wits::tactician::detail {

/// Whether a line passes from one side of a wall to the other. The wall's ends count as part of it,
/// so nothing slips between two walls that meet.
template <class Real>
WITS_INLINE auto crosses(const Wall& wall, Vec2 from, const Point<Real>& to) {
  const Vec2 along = wall.to - wall.from;
  const Real side_before{cross(along, from - wall.from)};
  const Real side_after = cross(along, to - wall.from);
  const Real first_end = cross(to - from, wall.from - from);
  const Real last_end = cross(to - from, wall.to - from);
  return smaller(side_before, side_after) < 0.F && larger(side_before, side_after) > 0.F &&
         smaller(first_end, last_end) <= 0.F && larger(first_end, last_end) >= 0.F;
}

/// Whether a body that walked straight to `to` would meet the wall. A body that already overlaps
/// one of its ends may walk away from that.
template <class Real>
WITS_INLINE auto stops_walk(const Wall& wall, const Disc<float>& body, const Point<Real>& to) {
  const float squared_radius = body.radius * body.radius;
  const Segment<Real> walk{body.centre, to};
  const auto brushes = [&](Vec2 end) WITS_INLINE_LAMBDA {
    return walk.squared_distance_to(end) <
           smaller(squared_radius, squared_distance(body.centre, end));
  };
  return detail::crosses(wall, body.centre, to) || brushes(wall.from) || brushes(wall.to) ||
         Segment<float>{wall.from, wall.to}.squared_distance_to(to) <= squared_radius;
}

} // namespace wits::tactician::detail
