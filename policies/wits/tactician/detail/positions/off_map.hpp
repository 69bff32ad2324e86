// The parts of a search with no map, which stand for its metric, its reach and its obstacles.
#pragma once

#include <wits/core/config.hpp>
#include <wits/tactician/detail/positions/big_bodies.hpp>
#include <wits/tactician/no_map.hpp>
#include <wits/tactician/shapes.hpp>
#include <wits/tactician/traced.hpp>

namespace wits::tactician::detail {

template <class Shape>
concept NeedsMap = requires(const Shape& shape, Vec2 point) { shape.area(point, point, 0.F); };

struct NoMetric {
  using Bodies = NoBigBodies;
  static constexpr bool has_big_bodies = false;
  static constexpr Layout layout = Layout::no_map;
  static constexpr float cell_size = 1;

  /// A search refuses a skill whose shape needs a map, so no code is made for one.
  template <class Shape>
  WITS_INLINE static decltype(auto) adapted([[maybe_unused]] const Shape& shape) {
    if constexpr (NeedsMap<Shape>) {
      return SingleTarget{};
    } else {
      return (shape);
    }
  }
};

template <bool IsOwn>
struct ReachesAll {
  static constexpr bool is_own = IsOwn;
  static constexpr bool may_be_blocked = false;

  template <class Real>
  WITS_INLINE static auto holds(const auto& /*pair*/, const Point<Real>& /*from*/) {
    return decltype(Real{} < Real{}){true};
  }
};

} // namespace wits::tactician::detail
