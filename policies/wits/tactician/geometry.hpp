// Plane geometry, for one point (Real = float) or for a point in each lane.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/point.hpp>

#include <type_traits>

namespace wits::tactician {

template <class A, class B>
WITS_INLINE constexpr auto operator+(const Point<A>& a, const Point<B>& b) {
  return Point<decltype(a.x + b.x)>{a.x + b.x, a.y + b.y};
}

template <class A, class B>
WITS_INLINE constexpr auto operator-(const Point<A>& a, const Point<B>& b) {
  return Point<decltype(a.x - b.x)>{a.x - b.x, a.y - b.y};
}

template <class A, class B>
WITS_INLINE constexpr auto operator*(const Point<A>& point, B factor) {
  return Point<decltype(point.x * factor)>{point.x * factor, point.y * factor};
}

template <class A, class B>
WITS_INLINE constexpr auto dot(const Point<A>& a, const Point<B>& b) {
  return a.x * b.x + a.y * b.y;
}

template <class A, class B>
WITS_INLINE constexpr auto cross(const Point<A>& a, const Point<B>& b) {
  return a.x * b.y - a.y * b.x;
}

template <class A, class B>
WITS_INLINE constexpr auto squared_distance(const Point<A>& a, const Point<B>& b) {
  const auto across = a.x - b.x;
  const auto down = a.y - b.y;
  return across * across + down * down;
}

template <class A, class B>
WITS_INLINE auto distance(const Point<A>& a, const Point<B>& b) {
  return square_root(squared_distance(a, b));
}

/// Whether the points are at most `reach` apart. It takes no square root.
template <class A, class B, class Reach>
WITS_INLINE constexpr auto within(const Point<A>& a, const Point<B>& b, Reach reach) {
  return squared_distance(a, b) <= reach * reach;
}

/// The direction, of length 1. From a point to itself it is +x.
template <class Real>
WITS_INLINE Point<Real> heading(const Point<Real>& from, const Point<Real>& to) {
  const Real length = distance(from, to);
  const auto apart = length > 1e-12F;
  const Point<Real> direction = (to - from) * (1.F / larger(length, Real{1e-12F}));
  return {select(apart, direction.x, 1.F), select(apart, direction.y, 0.F)};
}

template <class Real>
struct Disc {
  Point<Real> centre;
  Real radius;
};

template <class Real>
struct Segment {
  WITS_INLINE Segment(const Point<Real>& start, const Point<Real>& end)
      : from{start}, along{end - start}, scale{1.F / larger(dot(along, along), Real{1e-18F})} {}

  template <class Other>
  [[nodiscard]] WITS_INLINE auto squared_distance_to(const Point<Other>& point) const {
    const auto offset = point - from;
    return squared_distance(offset, along * clamped(dot(offset, along) * scale, 0, 1));
  }

  Point<Real> from;
  Point<Real> along;
  Real scale; ///< 1 / the squared length
};

namespace detail {

/// A product, hidden from g++ 12's vectoriser, which would fuse it despite -ffp-contract=off.
WITS_PER_TARGET constexpr double unfused(double product) {
  const auto stored = [](double value) -> double {
    const volatile double place = value;
    return place;
  };
  return std::is_constant_evaluated() ? product : stored(product);
}

/// The direction at a share of a full turn, from 0 to 1. The standard sine differs by platform.
WITS_PER_TARGET constexpr Vec2 direction_at(double turns) {
  const double angle = (turns - 0.5) * 6.283185307179586;
  double cosine = 0;
  double sine = 0;
  double term = -1; // turns the angle, now within ±π, back by half a turn
  for (int power = 0; power < 26; power += 2) {
    cosine += term;
    term = unfused(term * (angle / (power + 1)));
    sine += term;
    term = unfused(term * (-angle / (power + 2)));
  }
  return {static_cast<float>(cosine), static_cast<float>(sine)};
}

} // namespace detail
} // namespace wits::tactician

namespace wits {
using tactician::cross, tactician::distance, tactician::dot, tactician::heading,
    tactician::squared_distance, tactician::within;
} // namespace wits
