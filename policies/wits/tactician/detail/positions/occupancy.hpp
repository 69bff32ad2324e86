// The bodies, obstacles and walls of a scene, and the positions and lines that they block.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/detail/positions/discs.hpp>
#include <wits/tactician/detail/positions/own_places.hpp>
#include <wits/tactician/detail/positions/walls.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

template <class Game>
auto obstacles_in(const Game& scene) {
  if constexpr (fact::obstacles.known<Game>) {
    return Options{fact::obstacles(scene)};
  } else {
    struct NoObstacle {
      Vec2 position;
    };
    return std::span<const NoObstacle>{};
  }
}

/// The body that a (skill, target) pair is aimed at. A point on the ground has no size.
WITS_INLINE Disc<float> aimed_body(const auto& turn, const auto& pair) {
  return {pair.aim, pair.aim_point == Bundle::none ? turn.bodies[pair.target].radius : 0};
}

/// Calls `visit(offset, aim)` for the line from each of the actor's cells to each of the aim's.
/// The offset is from the actor's position.
template <class AnyTurn>
WITS_INLINE void for_each_line(const AnyTurn& turn, const auto& pair, const auto& visit) {
  using Bodies = typename RulesOf<AnyTurn>::Metric::Bodies;
  Bodies::for_each_cell(turn.bodies[turn.actor_index].radius, [&](Vec2 own) WITS_INLINE_LAMBDA {
    Bodies::for_each_cell(detail::aimed_body(turn, pair).radius,
                          [&](Vec2 other) WITS_INLINE_LAMBDA { visit(own, pair.aim + other); });
  });
}

/// Each query takes `where(test)`, which gives the positions of one block that pass `test(point)`,
/// and `region`, a disc that holds that block. Only what is near the region is tested.
template <class Width, class Rules>
class Occupancy {
  using Real = typename Width::Real;

public:
  template <class Memory>
  WITS_INLINE constexpr Occupancy(Memory& memory, const Capacity& sizes)
      : bodies_{memory.template take<Body>(sizes.units)}, obstacles_{memory, sizes.obstacles},
        blockers_{memory, Rules::own_places ? 0 : sizes.obstacles + sizes.units},
        walls_{memory, sizes.walls} {}

  /// Reads the scene, and gives the turn its bodies.
  template <class Game, class Obstacles>
  Status read(Turn<Game>& turn, const Obstacles& obstacles) {
    turn.bodies = bodies_;
    actor_ = {turn.start, detail::disc_of(turn.actor).radius};
    obstacles_.clear();
    blockers_.clear();
    float farthest = 0;
    std::int32_t index = 0;
    for (const auto& unit : turn.units) {
      const bool is_actor = static_cast<std::size_t>(index) == turn.actor_index;
      Body& body = bodies_[static_cast<std::size_t>(index)];
      const Stance stance = detail::stance_in(turn, unit, is_actor);
      const bool is_seen = stance != Stance::unseen;
      const Disc<float> disc = is_seen ? detail::disc_of(unit) : Disc<float>{turn.start, 0};
      const bool is_alive = is_seen && fact::health(unit) > 0;
      body.position = disc.centre;
      body.radius = disc.radius;
      body.is_ally = stance == Stance::ally;
      body.is_alive = is_alive;
      body.is_foe = stance == Stance::foe;
      body.is_seen = is_seen;
      if (!admit(disc, is_alive && !is_actor, farthest)) {
        return Error{Problem::bad_input,
                     "a unit's position or radius is NaN or past 1e8, or its radius is negative",
                     index};
      }
      if (Rules::Metric::Bodies::extra_cells(disc.radius) >= most_body_side) {
        return Error{Problem::over_limit,
                     "a body is at most 16 squares wide: a unit's radius is half its side", index};
      }
      ++index;
    }
    index = 0;
    for (const auto& obstacle : obstacles) {
      if (kit::is_present(obstacle)) {
        obstacles_.add(detail::disc_of(obstacle));
        if (!admit(detail::disc_of(obstacle), true, farthest)) {
          return Error{
              Problem::bad_input,
              "an obstacle's position or radius is NaN or past 1e8, or its radius is negative",
              index};
        }
      }
      ++index;
    }
    extent = farthest;
    return walls_.read(turn.scene, extent);
  }

  /// A squad's search changes a body to look past an order, and then changes it back.
  [[nodiscard]] Body& body(std::size_t unit) const { return bodies_[unit]; }

  /// Makes overlapping() follow such a change.
  void find_blockers(std::size_t actor) {
    float farthest = 0;
    blockers_.clear();
    for (std::size_t unit = 0; unit < bodies_.size(); ++unit) {
      const Body& body = bodies_[unit];
      admit({body.position, body.radius}, body.is_alive && unit != actor, farthest);
    }
    for (std::size_t index = 0; index < obstacles_.size(); ++index) {
      admit(obstacles_.at(index), true, farthest);
    }
  }

  /// The positions at which the actor would overlap an obstacle or a living unit.
  [[nodiscard]] WITS_INLINE BlockMask overlapping(const Disc<float>& region,
                                                  const auto& where) const {
    BlockMask blocked = 0;
    blockers_.for_each(
        [&](const Disc<Real>& blocker, std::size_t /*first*/) {
          return within(blocker.centre, region.centre, blocker.radius + region.radius);
        },
        [&](std::size_t index) {
          blocked |= where([blocker = blockers_.at(index)](const Point<Real>& point) {
            return squared_distance(point, blocker.centre) < blocker.radius * blocker.radius;
          });
        });
    return blocked;
  }

  /// The positions that a wall keeps the actor from walking straight to from `from`.
  [[nodiscard]] WITS_INLINE BlockMask walled_off(const Disc<float>& region, const auto& where,
                                                 Vec2 from) const {
    return walls_.cut_off(region, where, Disc<float>{from, actor_.radius});
  }

  /// The positions that an obstacle or a wall hides from `aim`.
  [[nodiscard]] WITS_INLINE BlockMask hidden(const Disc<float>& region, const auto& where,
                                             Vec2 aim) const {
    BlockMask blocked = walls_.hidden(region, where, aim);
    obstacles_.for_each_between(aim, region, [&](std::size_t index) {
      blocked |= behind(obstacles_.at(index), where, aim);
    });
    return blocked;
  }

  /// The positions from which a shot at `aim` would meet another living body first.
  [[nodiscard]] WITS_INLINE BlockMask screened(const Disc<float>& region, const auto& where,
                                               Vec2 aim, std::size_t actor) const {
    using Metric = typename Rules::Metric;
    const Segment<float> middle{aim, region.centre};
    BlockMask blocked = 0;
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
      const Body& body = bodies_[index];
      const float radius = Metric::body_radius(body.radius);
      const float extra = Metric::Bodies::extra_cells(body.radius);
      const bool holds_aim = extra > 0 ? Metric::at_most(body.position, aim, 0, extra)
                                       : within(body.position, aim, radius);
      if (!body.is_alive || index == actor || holds_aim) {
        continue;
      }
      const auto screen = [&](Vec2 offset) WITS_INLINE_LAMBDA {
        const float reach = radius + region.radius;
        if (middle.squared_distance_to(body.position + offset) <= reach * reach) {
          blocked |= behind({body.position + offset, radius}, where, aim);
        }
      };
      Metric::Bodies::for_each_cell(body.radius, screen, 2); // No shot slips between its cells.
    }
    return blocked;
  }

  [[nodiscard]] WITS_INLINE std::span<const Wall> walls() const { return walls_.list(); }

  float extent = 0; ///< The largest |x| + |y| + radius in the scene.

private:
  /// Notes a disc, and says whether its numbers make sense.
  WITS_INLINE bool admit(const Disc<float>& disc, bool blocks, float& farthest) {
    const float reach = absolute(disc.centre.x) + absolute(disc.centre.y) + disc.radius;
    farthest = larger(farthest, reach);
    if (!Rules::own_places && blocks) {
      blockers_.add({disc.centre, disc.radius + actor_.radius});
    }
    return disc.radius >= 0 && (reach <= largest_coordinate ||
                                (is_on_the_map(disc.centre) && disc.radius <= largest_coordinate));
  }

  WITS_INLINE static BlockMask behind(const Disc<float>& disc, const auto& where, Vec2 aim) {
    return where([aim, disc](const Point<Real>& point) {
      return Segment<Real>{aim, point}.squared_distance_to(disc.centre) < disc.radius * disc.radius;
    });
  }

  std::span<Body> bodies_;
  Discs<Width> obstacles_;
  Discs<Width> blockers_; ///< Obstacles and living units, grown by the actor's radius.
  typename Rules::template Walls<Width> walls_;
  Disc<float> actor_{};
};

} // namespace wits::tactician::detail
