// The ground that a skill covers.
//
// A shape has `area(from, aim, range)`, which gives a test of whether it touches a unit's Disc.
// Two extras make the search faster, and change nothing else:
// - `spread(from, aim, range)`, where `from` is a Disc: a test that is true if a cast from anywhere
//   in that disc could touch the unit;
// - `extent(range)`: how far from the caster its area can lie.
//
// In place of `area`, a shape may have `touches(cast, unit, position)`, which is asked about one
// place and one unit at a time and may read the game's own types.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/detail/aims/pivot.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstdint>

namespace wits {

/// What a shape's area depends on. A shape says so in its static member `anchor`.
enum class Anchor : std::uint8_t {
  both,   ///< The default: it runs from the caster towards the target.
  target, ///< It lies round the target wherever the caster stands, so it can hit the caster.
  caster, ///< It is not aimed: the caster is its primary target.
};

/// The primary target and nobody else.
struct SingleTarget {};

namespace tactician {

template <Anchor Centre>
struct Circle {
  static constexpr Anchor anchor = Centre;
  float radius = 0;

  template <class Real>
  [[nodiscard]] WITS_INLINE auto area(const Point<Real>& /*from*/, const Point<Real>& aim,
                                      float /*range*/) const {
    return [aim, reach = larger(radius, 0)](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA { return within(aim, unit.centre, reach + unit.radius); };
  }

  [[nodiscard]] WITS_INLINE float extent(float range) const {
    return larger(radius, 0) + (Centre == Anchor::target ? range : 0);
  }

  /// Asked only when the caster is the target, as the circle does not move otherwise.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& /*aim*/,
                                        float /*range*/) const {
    return [from, reach = from.radius + larger(radius, 0)](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA { return within(from.centre, unit.centre, reach + unit.radius); };
  }
};

/// A capsule from the caster through the target, as long as the skill's range.
struct Line {
  float half_width = 0;

  template <class Real>
  [[nodiscard]] WITS_INLINE auto area(const Point<Real>& from, const Point<Real>& aim,
                                      float range) const {
    return [from, range, ahead = heading(from, aim),
            width = larger(half_width, 0)](const Disc<Real>& unit) WITS_INLINE_LAMBDA {
      const Point<Real> offset = unit.centre - from;
      return within(offset, ahead * clamped(dot(offset, ahead), 0, range), width + unit.radius);
    };
  }

  [[nodiscard]] WITS_INLINE float extent(float range) const {
    return range + larger(half_width, 0);
  }

  /// As the caster moves the line pivots on its target, and sweeps a stretch of a double wedge.
  /// Lengths are left multiplied by the distance to the target, which saves dividing by it.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& aim,
                                        float range) const {
    const Point<Real> axis = from.centre - aim;
    const Real away = larger(distance(from.centre, aim), Real{1e-15F});
    const Real clearance = dot(axis, axis) - from.radius * from.radius;
    // From a disc that holds the target, the line may point any way.
    const Real rear = away + from.radius + only_if(clearance <= 0.F, Real{range});
    return [x = aim.x, y = aim.y, axis, away, turn = from.radius,
            edge = axis * square_root(larger(Real{0.F}, clearance)), rear = rear * away,
            front = (away - from.radius - range) * away,
            width = larger(half_width, 0)](const Disc<Real>& unit) WITS_INLINE_LAMBDA {
      const Point<Real> offset{unit.centre.x - x, unit.centre.y - y};
      const Real along = dot(offset, axis);
      const Real reach = (width + unit.radius) * away;
      return absolute(cross(offset, edge)) <= absolute(along) * turn + reach * away &&
             along - reach <= rear && along + reach >= front;
    };
  }
};

/// A sector from the caster, centred on the target, as long as the skill's range.
class Cone {
public:
  /// The whole opening, held within 1 to 360.
  WITS_INLINE constexpr explicit Cone(float degrees = 90)
      : degrees_{smaller(larger(1, degrees), 360)},
        edge_{detail::direction_at(static_cast<double>(degrees_) / 720)} {}

  [[nodiscard]] constexpr float degrees() const { return degrees_; }

  template <class Real>
  [[nodiscard]] WITS_INLINE auto area(const Point<Real>& from, const Point<Real>& aim,
                                      float range) const {
    return [from, range, ahead = heading(from, aim), edge = edge_,
            limit = edge_.x <= -1 ? infinity : 0](const Disc<Real>& unit) WITS_INLINE_LAMBDA {
      const Point<Real> offset = unit.centre - from;
      const Point<Real> folded{dot(offset, ahead), absolute(cross(offset, ahead))};
      const auto between_edges = cross(edge, folded) <= limit;
      return (between_edges && within(from, unit.centre, range + unit.radius)) ||
             within(folded, edge * clamped(dot(folded, edge), 0, range), unit.radius);
    };
  }

  WITS_INLINE static float extent(float range) { return range; }

  /// A unit that it touches is in range, and no farther outside the nearer edge than its radius.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& aim,
                                        float range) const {
    const detail::Pivot<Real> pivot{from, aim};
    const float if_reflex = edge_.x < 0 ? infinity : 0;
    return [pivot, edge = edge_, from, reach = range + from.radius,
            curve = from.radius * from.radius * edge_.y + if_reflex](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA {
                 const auto [outside, squared_slope] = pivot.outside_edge(edge, unit.centre);
                 const Real gap =
                     larger(Real{0.F}, outside - curve - unit.radius * (pivot.away + from.radius));
                 return gap * gap <= squared_slope * (from.radius * from.radius) &&
                        within(from.centre, unit.centre, reach + unit.radius);
               };
  }

  /// For the library alone: the direction of one edge, as seen along the axis.
  friend constexpr Vec2 edge_of(const Cone& cone) { return cone.edge_; }

private:
  float degrees_;
  Vec2 edge_;
};

} // namespace tactician

using CircleAroundTarget = tactician::Circle<Anchor::target>;
using CircleAroundCaster = tactician::Circle<Anchor::caster>;

} // namespace wits
