// Straight walls, tested against a point in each lane.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/positions/discs.hpp>
#include <wits/tactician/detail/positions/own_places.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/traced.hpp>

#include <cstddef>
#include <span>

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

/// A scene's walls. In each query, `where(test)` gives the positions of one block that pass
/// `test(point)`, and `region` is a disc that holds that block.
template <class Width>
class WallSet {
  using Real = typename Width::Real;

public:
  static std::size_t count_in(const auto& scene) { return Options{fact::walls(scene)}.size(); }

  template <class Memory>
  constexpr WallSet(Memory& memory, std::size_t most)
      : discs_{memory, most}, walls_{memory.template take<Wall>(most).data()} {}

  /// Widens `extent` to the largest |x| + |y| + radius of a disc round a wall.
  Status read(const auto& scene, float& extent) {
    discs_.clear();
    std::size_t index = 0;
    for (const auto& given : Options{fact::walls(scene)}) {
      if (kit::is_present(given)) {
        const Wall wall{wits::to_vec2(fact::from(given)), wits::to_vec2(fact::to(given))};
        if (!is_on_the_map(wall.from) || !is_on_the_map(wall.to)) {
          return Error{Problem::bad_input, "an end of a wall is NaN or past 1e8",
                       static_cast<std::int32_t>(index)};
        }
        const Disc<float> disc{(wall.from + wall.to) * 0.5F, distance(wall.from, wall.to) / 2};
        extent = larger(extent, absolute(disc.centre.x) + absolute(disc.centre.y) + disc.radius);
        walls_[discs_.add(disc)] = wall;
      }
      ++index;
    }
    return {};
  }

  /// The positions that a body cannot walk straight to.
  [[nodiscard]] BlockMask cut_off(const Disc<float>& region, const auto& where,
                                  const Disc<float>& body) const {
    BlockMask blocked = 0;
    discs_.for_each_between(body.centre, {region.centre, region.radius + body.radius},
                            [&](std::size_t index) {
                              blocked |= where([&](const Point<Real>& point) {
                                return detail::stops_walk(walls_[index], body, point);
                              });
                            });
    return blocked;
  }

  /// The positions that are hidden from `aim`.
  [[nodiscard]] BlockMask hidden(const Disc<float>& region, const auto& where, Vec2 aim) const {
    BlockMask blocked = 0;
    discs_.for_each_between(aim, region, [&](std::size_t index) {
      blocked |= where(
          [&](const Point<Real>& point) { return detail::crosses(walls_[index], aim, point); });
    });
    return blocked;
  }

  [[nodiscard]] std::span<const Wall> list() const { return {walls_, discs_.size()}; }

private:
  Discs<Width> discs_;
  Wall* walls_;
};

/// Stands for the WallSet of a scene that has no `walls`.
struct NoWalls {
  static std::size_t count_in(const auto& /*scene*/) { return 0; }
  constexpr NoWalls(const auto& /*memory*/, std::size_t /*most*/) {}
  static Status read(const auto& /*scene*/, float& /*extent*/) { return {}; }
  static BlockMask cut_off(const auto&... /*query*/) { return 0; }
  static BlockMask hidden(const auto&... /*query*/) { return 0; }
  static std::span<const Wall> list() { return {}; }
};

} // namespace wits::tactician::detail
