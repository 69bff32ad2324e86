// The most that a line through a target can gain, from whichever side it is cast.
//
// Bounds by tile cannot see this near the target, where a short step turns the line right round.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/board.hpp>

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
template <class Width, class Game>
WITS_FLATTEN void line_up(Board<Width, Game>& board, std::span<Lead> leads, const Line& line,
                          const Victims<Width>& victims) {
  using Bodies = typename Width::Real;
  using Real = Doubled<Bodies, Wedges::count>;
  const Disc<float> ground = board.field.template whole_disc<float>();
  const float width = larger(line.half_width, 0) + board.field.slack;
  const float* const axis_x = wedges.axis_x.data();
  const float* const axis_y = wedges.axis_y.data();
  for (Lead& lead : leads) {
    const auto for_wanted =
        victims.template sifted < lane_count<Real> ==
        Wedges::count >
            (board.victim_list, [&](const Disc<Bodies>& body, Bodies value) WITS_INLINE_LAMBDA {
              return value > 0.F && within(body.centre, lead.aim, lead.range + width + body.radius);
            });
    Real best{0.F};
    for (std::size_t first = 0; first < Wedges::count; first += lane_count<Real>) {
      const Point<Real> axis{load_lanes<Real>(axis_x + first), load_lanes<Real>(axis_y + first)};
      const auto gap_to = [aim = lead.aim, along = axis * wedges.edge.y,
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
    lead.others = lead.at_self ? lead.others : largest_lane(best);
  }
}

} // namespace wits::detail
