// The stock source of points to aim an area at.
//
// The units that an area touches change only where its edge meets a body, so the best aims lie just
// to the right side of such edges. On a grid, the cells near the wanted units are simply listed.
#pragma once

#include <wits/core/selector.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/victims.hpp>
#include <wits/tactician/detail/category_blend.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <tuple>
#include <type_traits>

namespace wits::tactician::detail {

inline constexpr std::size_t most_ground_points = 256; ///< For one skill. The best are kept.
inline constexpr std::size_t most_ground_victims = 32; ///< That are considered together.
inline constexpr std::size_t rim_points = 12;          ///< Round each wanted victim.
inline constexpr int most_ground_steps = 16;           ///< From a victim to a listed cell.

/// The room that the source has for one skill among so many units.
template <class Metric>
constexpr std::size_t ground_points_among(std::size_t units) {
  const std::size_t offered = 3 * units * units / 2 + (rim_points + 10) * units + 32;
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

template <class Real, class Other>
WITS_INLINE Point<Real> turned(const Point<Real>& direction, const Point<Other>& by) {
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
    visit(one.centre + turned(ahead, Vec2{along, square_root(squared_across)}));
    visit(one.centre + turned(ahead, Vec2{along, -square_root(squared_across)}));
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
  GroundPointFinder(const Shape& shape, float range, float farthest, const CastingGround& ground,
                    std::span<GroundPoint> room)
      : shape_{shape}, range_{range}, farthest_{farthest}, ground_{ground}, room_{room} {
    if constexpr (std::is_same_v<Shape, Cone>) {
      half_opening_ = direction_at(static_cast<double>(shape.degrees()) / 720);
    }
  }

  /// The wanted victims have values above 0. In a crowd, a circle takes each of those in turn with
  /// its neighbours, and a ray takes the wanted ones that are nearest to the actor.
  std::span<const GroundPoint> find(std::span<Victim> all, const auto& positions,
                                    const CategoryBlend& blend) {
    if (all.size() <= most_ground_victims) {
      list_for(all, positions, blend);
    } else if constexpr (is_circle<Shape>) {
      for (const Victim& victim : all) {
        if (victim.value > 0) {
          std::array<Victim, most_ground_victims> nearby{};
          centre_ = &victim;
          list_for(neighbours_of(victim, all, nearby), positions, blend);
        }
      }
    } else {
      std::partial_sort(all.begin(), all.begin() + most_ground_victims, all.end(),
                        [&](const Victim& a, const Victim& b) {
                          return std::pair{!(a.value > 0), seen_from(ground_.whole.centre, a)} <
                                 std::pair{!(b.value > 0), seen_from(ground_.whole.centre, b)};
                        });
      list_for(all.first(most_ground_victims), positions, blend);
    }
    return room_.first(count_);
  }

private:
  /// Orders victims by their distance from a point, and leaves no tie to the sort.
  static auto seen_from(Vec2 point, const Victim& victim) {
    const auto [centre, radius] = victim.body;
    return std::tuple{squared_distance(centre, point), centre.x, centre.y, radius, victim.value};
  }

  /// The nearest victims that one circle could touch together with this one, which is among them.
  std::span<const Victim> neighbours_of(const Victim& victim, std::span<const Victim> all,
                                        std::span<Victim> nearby) const {
    const Vec2 centre = victim.body.centre;
    const float across = 2 * Metric::enclosing(larger(0, shape_.radius)) +
                         victim.body.radius * Metric::Bodies::to_corner;
    std::size_t count = 0;
    for (const Victim& other : all) {
      if (within(centre, other.body.centre,
                 across + other.body.radius * Metric::Bodies::to_corner)) {
        std::size_t index = count;
        count += count < nearby.size() ? 1U : 0U;
        for (; index > 0 && seen_from(centre, other) < seen_from(centre, nearby[index - 1]);
             --index) {
          nearby[(std::min)(index, nearby.size() - 1)] = nearby[index - 1];
        }
        if (index < nearby.size()) {
          nearby[index] = other;
        }
      }
    }
    return nearby.first(count);
  }

  void list_for(std::span<const Victim> victims, [[maybe_unused]] const auto& positions,
                [[maybe_unused]] const CategoryBlend& blend) {
    victims_ = victims;
    if constexpr (Metric::layout != Layout::open_ground) {
      list_cells();
    } else {
      list_midpoints();
      list_rims();
      if constexpr (is_circle<Shape>) {
        list_crossings();
      } else {
        for (const Vec2 from : {ground_.whole.centre, ground_.preferred}) {
          for_each_tangent(from, [&](Vec2 aim) { offer(aim, from); });
        }
        if constexpr (LaneShape<Shape>) {
          list_best_rays(positions, blend);
        }
      }
    }
  }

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

  /// Visits an aim straight at each victim, and the two at which a side of the ray grazes it.
  template <class Real, class Visit>
  WITS_INLINE void for_each_tangent(const Point<Real>& from, const Visit& visit) const {
    for (const Victim& victim : victims_) {
      const Disc<float> edge = edge_of(victim);
      const Real apart = distance(from, edge.centre);
      const Point<Real> ahead =
          heading(from, Point<Real>(edge.centre)) * smaller(apart, Real{range_ * 0.99F});
      // Past the range, it is the end of the side that grazes.
      const Real squared_tangent = larger(Real{0.F}, apart * apart - edge.radius * edge.radius);
      const Real side = smaller(square_root(squared_tangent), Real{range_});
      const Real cosine =
          smaller(Real{1.F}, (squared_tangent + side * side) / (2.F * apart * side));
      const Point<Real> turn =
          turned(Point<Real>{cosine, square_root(1.F - cosine * cosine)}, half_opening_);
      for (const Point<Real>& way :
           {ahead, turned(ahead, turn), turned(ahead, Point<Real>{turn.x, -turn.y})}) {
        visit(from + way);
      }
    }
  }

  /// A ray's best aim differs from one position to the next. For each block that could win, this
  /// lists the aim with which one of its positions scores best.
  template <class Positions>
  void list_best_rays(const Positions& positions, const CategoryBlend& blend) {
    using Real = typename Positions::Real;
    float most_gain = 0;
    for (const Victim& victim : victims_) {
      most_gain += larger(0, victim.value);
    }
    float best = -infinity;
    for (std::size_t block = 0; block < positions.blocks; ++block) {
      if (!(blend.bound(positions.movement.of_block[block], 0, most_gain) > best)) {
        continue;
      }
      std::array<float, block_size> scores{}, x{}, y{};
      for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
        const std::size_t index = block * block_size + lane;
        const Point<Real> from = positions.template position<Real>(index);
        Real gain{0.F};
        Point<Real> aim = from;
        for_each_tangent(from, [&](const Point<Real>& tried) {
          const auto touches = shape_.area(from, tried, range_);
          ActionSum<Real> sum;
          std::for_each(victims_.begin(), victims_.end(), sum.adder(touches));
          aim = {select(sum.value > gain, tried.x, aim.x),
                 select(sum.value > gain, tried.y, aim.y)};
          gain = larger(gain, sum.value);
        });
        const Real movement = load_lanes<Real>(positions.movement.of_position + index);
        store_lanes(select(gain > 0.F, blend.score(movement, 0, gain), Real{-infinity}),
                    &scores[lane]);
        store_lanes(aim.x, &x[lane]);
        store_lanes(aim.y, &y[lane]);
      }
      const BlockMask open =
          ~(positions.occupied(block) | positions.walled_off(block, ground_.whole.centre));
      Choice<std::size_t> found{0, -infinity};
      for_each_bit(open, [&](std::size_t lane) {
        found = scores[lane] > found.score ? Choice<std::size_t>{lane, scores[lane]} : found;
      });
      if (found.score > -infinity) {
        offer({x[found.option], y[found.option]},
              positions.template position<float>(block * block_size + found.option));
        best = larger(best, found.score);
      }
    }
  }

  void list_cells() {
    float reach = 4; // For a ray.
    if constexpr (is_circle<Shape>) {
      reach = clamped(larger(0, shape_.radius), 0, most_ground_steps);
    }
    const int steps = static_cast<int>(reach);
    const auto is_near = [&](Vec2 cell, const Victim& victim) {
      return Metric::at_most(cell, victim.body.centre, reach,
                             Metric::Bodies::extra_cells(victim.body.radius));
    };
    for (const Victim& victim : victims_) {
      const float extra = Metric::Bodies::extra_cells(victim.body.radius);
      const Vec2 corner = victim.body.centre - Vec2{extra, extra} * (Metric::cell_size / 2);
      const int last = steps + static_cast<int>(extra);
      for (int row = -steps; victim.value > 0 && row <= last; ++row) {
        for (int column = -steps; column <= last; ++column) {
          const Vec2 cell = corner + Metric::Grid::centre(column, row);
          const Victim* first = victims_.data(); // So that a cell is listed once.
          while (first != &victim && !(first->value > 0 && is_near(cell, *first))) {
            ++first;
          }
          if (first == &victim && is_near(cell, victim)) {
            offer(cell, ground_.preferred);
          }
        }
      }
    }
  }

  [[nodiscard]] bool is_kept(Vec2 point) const {
    return std::any_of(room_.data(), room_.data() + count_,
                       [&](const GroundPoint& kept) { return kept.point == point; });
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
      if (!is_of_use || (centre_ != nullptr && (!touches(centre_->body) || is_kept(point)))) {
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
  std::span<GroundPoint> room_;
  std::span<const Victim> victims_;
  const Victim* centre_ = nullptr; ///< In a crowd, the victim that every point must touch.
  std::size_t count_ = 0;
  Vec2 half_opening_{1, 0};
};

} // namespace wits::tactician::detail
