// A point on the ground. Its arithmetic is in geometry.hpp.
#pragma once

#include <wits/core/config.hpp>

#include <concepts>

namespace wits::tactician {

/// The kit's namespace offers the names in `wits` too, so `namespace ai = wits::tactician;` is all
/// that a game needs.
using namespace wits;

template <class Real>
struct Point {
  Real x;
  Real y;

  /// The same point in every lane.
  template <class Wide>
    requires(std::same_as<Real, float> && !std::same_as<Wide, float>)
  WITS_INLINE operator Point<Wide>() const {
    return {x, y};
  }

  /// Lanes hold many points, so this is only ever a mistake.
  template <std::same_as<float> Narrow>
    requires(!std::same_as<Real, float>)
  operator Point<Narrow>() const {
    static_assert(sizeof(Narrow) == 0,
                  "wits: this `position` holds many points, one in each lane, so it cannot be "
                  "looked up as one: declare it as `Vec2 position`, or in `chances` use "
                  "`from.read(...)`");
    return {};
  }
};

using Vec2 = Point<float>;

WITS_INLINE constexpr bool operator==(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

} // namespace wits::tactician
