// The most that a line through a target can gain, from whichever side it is cast.
//
// Bounds by tile cannot see this near the target, where a short step turns the line right round.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/field.hpp>
#include <wits/tactician/detail/victims.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::detail {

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

/// Bounds each lead by the wedge round its target that holds the most of the victims worth hitting.
template <class Width>
WITS_FLATTEN void line_up(std::span<Lead> leads, const Line& line, const Victims<Width>& victims,
                          const Field<Width>& field) {
  using Bodies = typename Width::Real;
  using Real = Doubled<Bodies, Wedges::count>;
  const Disc<float> ground = field.template whole_disc<float>();
  const float width = larger(line.half_width, 0) + field.slack;
  for (Lead& lead : leads) {
    Real best{0.F};
    for (std::size_t first = 0; first < Wedges::count; first += lane_count<Real>) {
      const Point<Real> axis{load_lanes<Real>(wedges.axis_x.data() + first),
                             load_lanes<Real>(wedges.axis_y.data() + first)};
      const auto gap_to = [aim = lead.aim, along = axis * wedges.edge.y,
                           across = axis * wedges.edge.x](Vec2 point) WITS_INLINE_LAMBDA {
        return absolute(cross(point - aim, across)) - absolute(dot(point - aim, along));
      };
      Real total{0.F};
      victims.for_those(
          [&](const Disc<Bodies>& body, Bodies value) WITS_INLINE_LAMBDA {
            return value > 0.F && within(body.centre, lead.aim, lead.range + width + body.radius);
          },
          [&](const Victim& victim) WITS_INLINE_LAMBDA {
            total += only_if(gap_to(victim.body.centre) <= width + victim.body.radius,
                             Real{victim.value});
          });
      best = larger(best, only_if(gap_to(ground.centre) <= ground.radius, total));
    }
    lead.others = lead.at_self ? lead.others : largest_lane(best);
  }
}

} // namespace wits::detail
