// The stock source of points to aim an area at.
//
// The units that an area touches change only where its edge meets a body, so the best aims lie just
// to the right side of such edges. On a grid, the cells near the wanted units are simply listed.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/victims.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

inline constexpr std::size_t most_ground_points = 256; ///< For one skill. The best are kept.
inline constexpr std::size_t most_ground_victims = 32; ///< The nearest to the actor are used.
inline constexpr std::size_t rim_points = 12;          ///< Round each wanted victim.
inline constexpr int most_ground_steps = 16;           ///< From a victim to a listed cell.

/// As many points as the source can give for one skill among so many units.
template <class Metric>
constexpr std::size_t ground_points_among(std::size_t units) {
  const std::size_t offered = 3 * units * units / 2 + (rim_points + 10) * units;
  return Metric::layout == Layout::open_ground && offered < most_ground_points ? offered
                                                                               : most_ground_points;
}

struct GroundPoint {
  Vec2 point;
  float gain; ///< The sum of the values of the victims that it touches.
};

inline constexpr auto rim_directions = [] {
  std::array<Vec2, rim_points> directions{};
  for (std::size_t index = 0; index < rim_points; ++index) {
    directions[index] = direction_at(static_cast<double>(index) / rim_points);
  }
  return directions;
}();

WITS_INLINE Vec2 turned(Vec2 direction, Vec2 by) {
  return {direction.x * by.x - direction.y * by.y, direction.x * by.y + direction.y * by.x};
}

/// Calls `visit(point)` for each point at which the edges of two discs meet.
template <class Visit>
WITS_INLINE void for_each_crossing(const Disc<float>& one, const Disc<float>& other,
                                   const Visit& visit) {
  const float apart = distance(one.centre, other.centre);
  const float along =
      (apart + (one.radius - other.radius) * ratio(one.radius + other.radius, apart)) / 2;
  const float squared_across = one.radius * one.radius - along * along;
  if (apart > 0 && squared_across >= 0) {
    const Vec2 ahead = heading(one.centre, other.centre);
    visit(one.centre + turned(ahead, {along, square_root(squared_across)}));
    visit(one.centre + turned(ahead, {along, -square_root(squared_across)}));
  }
}

/// Where the actor could cast from.
struct CastingGround {
  Disc<float> whole;
  Vec2 preferred; ///< The position with the best movement value.
  float slack;
};

template <class Metric, class Shape, class Width>
class GroundPointFinder {
public:
  /// `victims` must be the nearest few, with values above 0 for those that are wanted.
  GroundPointFinder(const Shape& shape, float range, float farthest, const CastingGround& ground,
                    std::span<const Victim> victims, std::span<GroundPoint> room)
      : shape_{shape}, range_{range}, farthest_{farthest}, ground_{ground}, victims_{victims},
        room_{room} {}

  std::span<const GroundPoint> find() {
    if constexpr (Metric::layout != Layout::open_ground) {
      list_cells();
    } else {
      list_midpoints();
      list_rims();
      if constexpr (is_circle<Shape>) {
        list_crossings();
      } else {
        list_tangents(ground_.whole.centre);
        list_tangents(ground_.preferred);
      }
    }
    return room_.first(count_);
  }

private:
  /// The aims, or for a ray the lines, that touch a victim. The edge is moved a little inward for a
  /// wanted victim and outward for any other, so that rounding cannot change the result.
  [[nodiscard]] Disc<float> edge_of(const Victim& victim) const {
    float radius = victim.body.radius;
    if constexpr (is_circle<Shape>) {
      radius += larger(0, shape_.radius);
    } else if constexpr (std::is_same_v<Shape, Line>) {
      radius += larger(0, shape_.half_width);
    }
    const float margin = 0.004F * radius + ground_.slack;
    return {victim.body.centre, victim.value > 0 ? larger(0, radius - margin) : radius + margin};
  }

  void list_midpoints() {
    for (const Victim& one : victims_) {
      for (const Victim* other = victims_.data(); other != &one; ++other) {
        if (one.value > 0 && other->value > 0) {
          offer((one.body.centre + other->body.centre) * 0.5F, ground_.whole.centre);
        }
      }
    }
  }

  /// The first point of each rim is the nearest to the preferred position.
  void list_rims() {
    for (const Victim& victim : victims_) {
      const Disc<float> edge = edge_of(victim);
      const Vec2 toward = heading(edge.centre, ground_.preferred) * edge.radius;
      for (std::size_t index = 0; victim.value > 0 && index < rim_points; ++index) {
        offer(edge.centre + turned(toward, rim_directions[index]), ground_.preferred);
      }
    }
  }

  void list_crossings() {
    const auto offer_point = [&](Vec2 point) { offer(point, point); };
    const float range = range_ * 0.999F;
    for (const Victim& one : victims_) {
      for (const Victim* other = victims_.data(); other != &one; ++other) {
        detail::for_each_crossing(edge_of(one), edge_of(*other), offer_point);
      }
      for (const Disc<float>& reach :
           {Disc<float>{ground_.whole.centre, range}, Disc<float>{ground_.preferred, range},
            Disc<float>{ground_.whole.centre, range + ground_.whole.radius * 0.98F}}) {
        detail::for_each_crossing(edge_of(one), reach, offer_point);
      }
    }
  }

  /// The directions in which a side of a ray from `from` grazes a victim.
  void list_tangents(Vec2 from) {
    Vec2 half_opening{1, 0};
    if constexpr (std::is_same_v<Shape, Cone>) {
      half_opening = direction_at(static_cast<double>(shape_.degrees()) / 720);
    }
    for (const Victim& victim : victims_) {
      const Disc<float> edge = edge_of(victim);
      const float apart = distance(from, edge.centre);
      const Vec2 ahead = heading(from, edge.centre) * smaller(apart, range_ * 0.99F);
      offer(from + ahead, from);
      // Past the range, it is the end of the side that grazes.
      const float squared_tangent = apart * apart - edge.radius * edge.radius;
      const float side = smaller(square_root(larger(0, squared_tangent)), range_);
      const float cosine = ratio(squared_tangent + side * side, 2 * apart * side);
      if (squared_tangent > 0 && cosine <= 1) {
        const Vec2 turn = turned({cosine, square_root(1 - cosine * cosine)}, half_opening);
        offer(from + turned(ahead, turn), from);
        offer(from + turned(ahead, {turn.x, -turn.y}), from);
      }
    }
  }

  void list_cells() {
    float reach = 2;
    if constexpr (is_circle<Shape>) {
      reach = clamped(larger(0, shape_.radius), 0, most_ground_steps);
    }
    const int steps = static_cast<int>(reach);
    for (const Victim& victim : victims_) {
      for (int row = -steps; victim.value > 0 && row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
          const Vec2 cell = victim.body.centre + Metric::Grid::centre(column, row);
          const Victim* first = victims_.data(); // So that a cell is listed once.
          while (first != &victim &&
                 !(first->value > 0 && Metric::at_most(cell, first->body.centre, reach))) {
            ++first;
          }
          if (first == &victim && Metric::at_most(cell, victim.body.centre, reach)) {
            offer(cell, ground_.preferred);
          }
        }
      }
    }
  }

  /// Keeps a point that could be reached. When there is no room, it replaces the least gainful.
  void offer(Vec2 point, Vec2 from) {
    if (!within(point, ground_.whole.centre, ground_.whole.radius + farthest_)) {
      return;
    }
    float gain = 0;
    if constexpr (LaneShape<Shape>) {
      const auto touches = Metric::adapted(shape_).area(from, point, range_);
      bool is_of_use = !is_circle<Shape>;
      for (const Victim& victim : victims_) {
        const bool is_touched = touches(victim.body);
        gain += only_if(is_touched, victim.value);
        is_of_use = is_of_use || (is_touched && victim.value > 0);
      }
      if (!is_of_use) {
        return;
      }
    }
    if (count_ < room_.size()) {
      room_[count_++] = {point, gain};
      return;
    }
    GroundPoint* least = room_.data();
    for (GroundPoint& kept : room_) {
      least = kept.gain <= least->gain ? &kept : least;
    }
    *least = gain > least->gain ? GroundPoint{point, gain} : *least;
  }

  const Shape& shape_;
  float range_;
  float farthest_;
  CastingGround ground_;
  std::span<const Victim> victims_;
  std::span<GroundPoint> room_;
  std::size_t count_ = 0;
};

} // namespace wits::tactician::detail
