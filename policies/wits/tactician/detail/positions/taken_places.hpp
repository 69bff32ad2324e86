// Places that a search must keep away from.
#pragma once

#include <wits/core/config.hpp>
#include <wits/tactician/geometry.hpp>

#include <span>

namespace wits::tactician::detail {

/// Places that have already been listed, and how far from them another must be.
struct TakenPlaces {
  std::span<const Vec2> points{};
  float room = 0;

  template <class Rules>
  [[nodiscard]] WITS_INLINE bool hold([[maybe_unused]] Vec2 point) const {
    if constexpr (Rules::has_map) {
      bool is_taken = false;
      for (const Vec2 other : points) {
        is_taken = is_taken || point == other || distance(point, other) < room;
      }
      return is_taken;
    } else {
      return !points.empty();
    }
  }
};

} // namespace wits::tactician::detail
