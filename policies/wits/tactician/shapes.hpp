// The ground that a skill covers.
//
// A shape has `area(from, aim, range)`, which gives a test of whether it touches a unit's Disc.
// It may also have `spread(from, aim, range)`, where `from` is a Disc: a test that is true if a
// cast from anywhere in that disc could touch the unit. That makes the search faster, and nothing
// else.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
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

  /// Asked only when the caster is the target, as the circle does not move otherwise.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& /*aim*/,
                                        float /*range*/) const {
    return [from, reach = from.radius + larger(radius, 0)](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA { return within(from.centre, unit.centre, reach + unit.radius); };
  }
};

using CircleAroundTarget = Circle<Anchor::target>;
using CircleAroundCaster = Circle<Anchor::caster>;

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

  /// As the caster moves the line pivots on its target, so both are measured from there.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& aim,
                                        float range) const {
    const Point<Real> to_caster = from.centre - aim;
    const Real away = distance(from.centre, aim);
    return [=, width = larger(half_width, 0)](const Disc<Real>& unit) WITS_INLINE_LAMBDA {
      const Point<Real> to_unit = unit.centre - aim;
      const Real apart = distance(unit.centre, aim);
      const Real reach = width + unit.radius;
      const Real swing = apart * from.radius;
      const auto in_line = absolute(cross(to_unit, to_caster)) <= reach * away + swing;
      const auto not_behind =
          dot(to_unit, to_caster) <= swing || apart <= away + from.radius + reach;
      return in_line && not_behind && within(from.centre, unit.centre, range + reach + from.radius);
    };
  }
};

/// A sector from the caster, centred on the target, as long as the skill's range.
class Cone {
public:
  /// The whole opening, held within 1 to 360.
  constexpr explicit Cone(float degrees = 90)
      : edge_{detail::direction_at(static_cast<double>(smaller(larger(1, degrees), 360)) / 720)} {}

  template <class Real>
  [[nodiscard]] WITS_INLINE auto area(const Point<Real>& from, const Point<Real>& aim,
                                      float range) const {
    return [from, range, ahead = heading(from, aim), edge = edge_](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA {
                 const Point<Real> offset = unit.centre - from;
                 const Point<Real> folded{dot(offset, ahead), absolute(cross(offset, ahead))};
                 const auto between_edges = edge.x <= -1 || cross(edge, folded) <= 0.F;
                 return (between_edges && within(from, unit.centre, range + unit.radius)) ||
                        within(folded, edge * clamped(dot(folded, edge), 0, range), unit.radius);
               };
  }

  /// Moving and turning the cone is the same as moving the unit, so the unit is grown by as much.
  template <class Real>
  [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& aim,
                                        float range) const {
    const Real turn = 2.F * smaller(Real{1.F}, from.radius / distance(from.centre, aim));
    return [from, turn, touches = area(from.centre, aim, range)](const Disc<Real>& unit)
               WITS_INLINE_LAMBDA {
                 return touches({unit.centre, unit.radius + from.radius +
                                                  turn * distance(from.centre, unit.centre)});
               };
  }

private:
  Vec2 edge_;
};

} // namespace wits
