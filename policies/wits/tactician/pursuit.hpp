// The modifier that closes in on a foe which cannot get away.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/detail/quarry.hpp>
#include <wits/tactician/detail/threat_zones.hpp>

#include <cstddef>
#include <span>

namespace wits {

/// As MoveAlongPath, toward the nearest foe that is slower than the actor or already within its
/// move and range. With no such foe it is toward the nearest, until the fight stalls and all are
/// faster. Off a board, the way is a straight line.
struct MoveToCatch {
  template <class Metric>
  struct Chase {
    std::span<const tactician::Body* const> quarry;
    float extra_cells;
    float scale;
    float from_start = 0;

    template <class Real>
    [[nodiscard]] WITS_INLINE Real gap(const tactician::Point<Real>& position) const {
      Real nearest{infinity};
      for (const tactician::Body* body : quarry) {
        nearest = smaller(nearest,
                          Metric::length(position, body->position,
                                         extra_cells + Metric::Bodies::extra_cells(body->radius)));
      }
      return nearest;
    }
  };

  struct OnBoard {
    bool has_stalled;
  };

  static constexpr std::size_t scratch_size(const tactician::Capacity& most) {
    return most.units * sizeof(void*);
  }

  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn, [[maybe_unused]] Scratch& scratch) {
    namespace detail = tactician::detail;
    using Metric = typename AnyTurn::Rules::Metric;
    if constexpr (detail::SurveyedPlace<typename AnyTurn::Rules::Place>) {
      return OnBoard{turn.has_stalled};
    } else {
      const auto room = scratch.take<const tactician::Body*>(turn.bodies.size());
      const float extra = Metric::Bodies::extra_cells(turn.bodies[turn.actor_index].radius);
      const auto for_each_foe = [&](const auto& visit) {
        for (std::size_t index = 0; index < room.size(); ++index) {
          if (const tactician::Body& body = turn.bodies[index]; body.is_foe && body.is_alive) {
            visit(&body, detail::walk_of<AnyTurn>(turn.units[index]),
                  Metric::length(turn.start, body.position,
                                 extra + Metric::Bodies::extra_cells(body.radius)));
          }
        }
      };
      std::size_t count = 0;
      detail::for_each_quarry(turn.actor, detail::walk_of<AnyTurn>(turn.actor), turn.has_stalled,
                              for_each_foe,
                              [&](const tactician::Body* body) { room[count++] = body; });
      Chase<Metric> chase{room.first(count), extra, ratio(Metric::cell_size, turn.move_radius)};
      chase.from_start = chase.gap(turn.start);
      return chase;
    }
  }

  static float movement(OnBoard chase, tactician::Vec2 /*position*/, const auto& place) {
    return place.chase_progress(chase.has_stalled);
  }

  template <class Metric, class Real>
  WITS_INLINE static Real movement(const Chase<Metric>& chase,
                                   const tactician::Point<Real>& position) {
    if (chase.quarry.empty()) {
      return 0.F;
    }
    return clamped((chase.from_start - chase.gap(position)) * chase.scale, -1, 1);
  }
};

} // namespace wits
