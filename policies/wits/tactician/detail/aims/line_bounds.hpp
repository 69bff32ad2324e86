// The most that a line through a target can gain, from whichever side it is cast.
//
// Bounds by block cannot see this near the target, where a short step turns the line right round.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/aims/victims.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

/// Double wedges that share out every bearing. Each lane takes one.
struct Wedges {
  static constexpr std::size_t count = 16;

  constexpr Wedges() {
    for (std::size_t wedge = 0; wedge < count; ++wedge) {
      const Vec2 axis = direction_at(0.5 * static_cast<double>(wedge) / count);
      axis_x[wedge] = axis.x;
      axis_y[wedge] = axis.y;
    }
  }

  std::array<float, count> axis_x{}, axis_y{};
  Vec2 edge = direction_at(0.25 / count); ///< As seen along an axis.
};

inline constexpr Wedges wedges;

/// Bounds each pair by the wedge round its target that holds the most of the victims worth hitting.
template <class Table, class Width>
WITS_DETAIL_KERNEL void bound_lines(Table& table, std::span<SkillTarget> pairs, const Line& line,
                                    const Victims<Width>& victims) {
  using Bodies = typename Width::Real;
  using Real = kit::Doubled<Bodies, Wedges::count>;
  constexpr bool is_one_pass = lane_count<Real> == Wedges::count;
  const Disc<float> ground = table.positions.template whole_region<float>();
  const float width = larger(line.half_width, 0) + table.positions.slack;
  const float* const axis_x = wedges.axis_x.data();
  const float* const axis_y = wedges.axis_y.data();
  for (SkillTarget& pair : pairs) {
    const auto for_wanted = victims.template filtered<is_one_pass>(
        table.victim_list, [&](const Disc<Bodies>& body, Bodies value) WITS_INLINE_LAMBDA {
          return value > 0.F && within(body.centre, pair.aim, pair.range + width + body.radius);
        });
    Real best{0.F};
    for (std::size_t first = 0; first < Wedges::count; first += lane_count<Real>) {
      const Point<Real> axis{load_lanes<Real>(axis_x + first), load_lanes<Real>(axis_y + first)};
      const auto gap_to = [aim = pair.aim, along = axis * wedges.edge.y,
                           across = axis * wedges.edge.x](Vec2 point) WITS_INLINE_LAMBDA {
        const Vec2 offset = point - aim;
        return absolute(cross(offset, across)) - absolute(dot(offset, along));
      };
      Real total{0.F};
      for_wanted([&](const Victim& victim) WITS_INLINE_LAMBDA {
        total +=
            only_if(gap_to(victim.body.centre) <= width + victim.body.radius, Real{victim.value});
      });
      best = larger(best, only_if(gap_to(ground.centre) <= ground.radius, total));
    }
    pair.others = pair.at_self ? pair.others : largest_lane(best);
  }
}

} // namespace wits::tactician::detail
