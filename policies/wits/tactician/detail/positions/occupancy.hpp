// The bodies, obstacles and walls of a scene, and the positions and lines that they block.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/stance.hpp>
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

template <class Rules, class Game>
auto walls_in(const Game& scene) {
  if constexpr (Rules::has.walls) {
    return Options{fact::walls(scene)};
  } else {
    return std::span<const Wall>{};
  }
}

/// Each query takes `where(test)`, which gives the positions of one tile that pass `test(point)`,
/// and `region`, a disc that holds that tile. Only what is near the region is tested.
template <class Width, class Rules>
class Occupancy {
  using Real = typename Width::Real;

public:
  template <class Memory>
  WITS_INLINE constexpr Occupancy(Memory& memory, const Capacity& sizes)
      : bodies_{memory.template take<Body>(sizes.units)}, obstacles_{memory, sizes.obstacles},
        blockers_{memory, Rules::has.own_places ? 0 : sizes.obstacles + sizes.units},
        wall_discs_{memory, Rules::has.walls ? sizes.walls : 0},
        walls_{Rules::has.walls ? memory.template take<Wall>(sizes.walls).data() : nullptr} {}

  /// Reads the scene, and gives the turn its bodies.
  template <class Game, class Obstacles, class Walls>
  Status read(Turn<Game>& turn, const Obstacles& obstacles, const Walls& walls) {
    turn.bodies = bodies_;
    actor_ = {turn.start, detail::disc_of(turn.actor).radius};
    obstacles_.clear();
    blockers_.clear();
    float farthest = 0;
    std::int32_t index = 0;
    for (const auto& unit : turn.units) {
      const bool is_actor = static_cast<std::size_t>(index) == turn.actor_index;
      Body& body = bodies_[static_cast<std::size_t>(index)];
      const Stance stance = stance_of(turn, unit, is_actor);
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
    return read_walls(walls);
  }

  /// The positions at which the actor would overlap an obstacle or a living unit.
  [[nodiscard]] WITS_INLINE TileMask overlapping(const Disc<float>& region,
                                                 const auto& where) const {
    TileMask blocked = 0;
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
  [[nodiscard]] WITS_INLINE TileMask walled_off(const Disc<float>& region, const auto& where,
                                                Vec2 from) const {
    TileMask blocked = 0;
    for_each_between(wall_discs_, from, {region.centre, region.radius + actor_.radius},
                     [&](std::size_t index) {
                       blocked |= where([&](const Point<Real>& point) {
                         return detail::stops_walk(walls_[index], {from, actor_.radius}, point);
                       });
                     });
    return blocked;
  }

  /// The positions that an obstacle or a wall hides from `aim`.
  [[nodiscard]] WITS_INLINE TileMask hidden(const Disc<float>& region, const auto& where,
                                            Vec2 aim) const {
    TileMask blocked = 0;
    for_each_between(obstacles_, aim, region, [&](std::size_t index) {
      blocked |= behind(obstacles_.at(index), where, aim);
    });
    if constexpr (Rules::has.walls) {
      for_each_between(wall_discs_, aim, region, [&](std::size_t index) {
        blocked |= where(
            [&](const Point<Real>& point) { return detail::crosses(walls_[index], aim, point); });
      });
    }
    return blocked;
  }

  /// The positions from which a shot at `aim` would meet another living body first.
  [[nodiscard]] WITS_INLINE TileMask screened(const Disc<float>& region, const auto& where,
                                              Vec2 aim, std::size_t actor) const {
    const Segment<float> middle{aim, region.centre};
    TileMask blocked = 0;
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
      const Disc<float> body{bodies_[index].position,
                             Rules::Metric::body_radius(bodies_[index].radius)};
      const float reach = body.radius + region.radius;
      if (bodies_[index].is_alive && index != actor && !within(body.centre, aim, body.radius) &&
          middle.squared_distance_to(body.centre) <= reach * reach) {
        blocked |= behind(body, where, aim);
      }
    }
    return blocked;
  }

  [[nodiscard]] WITS_INLINE std::span<const Wall> walls() const {
    return {walls_, wall_discs_.size()};
  }

  float extent = 0; ///< The largest |x| + |y| + radius in the scene.

private:
  template <class Game>
  WITS_INLINE static Stance stance_of(const Turn<Game>& turn, const auto& unit, bool is_actor) {
    if (!kit::is_present(unit)) {
      return Stance::unseen;
    }
    return Rules::has.stances && is_actor
               ? Stance::ally
               : stances::stance_of<Rules::has.stances>(turn.scene, turn.actor, unit);
  }

  /// Notes a disc, and says whether its numbers make sense.
  WITS_INLINE bool admit(const Disc<float>& disc, bool blocks, float& farthest) {
    const float reach = absolute(disc.centre.x) + absolute(disc.centre.y) + disc.radius;
    farthest = larger(farthest, reach);
    if (!Rules::has.own_places && blocks) {
      blockers_.add({disc.centre, disc.radius + actor_.radius});
    }
    return disc.radius >= 0 && (reach <= largest_coordinate ||
                                (is_on_the_map(disc.centre) && disc.radius <= largest_coordinate));
  }

  Status read_walls([[maybe_unused]] const auto& walls) {
    if constexpr (Rules::has.walls) {
      wall_discs_.clear();
      std::int32_t index = 0;
      for (const auto& given : walls) {
        if (kit::is_present(given)) {
          const Wall wall{wits::to_vec2(fact::from(given)), wits::to_vec2(fact::to(given))};
          if (!is_on_the_map(wall.from) || !is_on_the_map(wall.to)) {
            return Error{Problem::bad_input, "an end of a wall is NaN or past 1e8", index};
          }
          const Disc<float> disc{(wall.from + wall.to) * 0.5F, distance(wall.from, wall.to) / 2};
          admit(disc, false, extent);
          walls_[wall_discs_.add(disc)] = wall;
        }
        ++index;
      }
    }
    return {};
  }

  /// Visits each disc that a line from `point` into the region could meet.
  WITS_INLINE static void for_each_between(const Discs<Width>& discs, Vec2 point,
                                           const Disc<float>& region, const auto& visit) {
    const Segment<float> middle{point, region.centre};
    discs.for_each(
        [&](const Disc<Real>& disc, std::size_t /*first*/) WITS_INLINE_LAMBDA {
          const Real reach = disc.radius + region.radius;
          return middle.squared_distance_to(disc.centre) <= reach * reach;
        },
        visit);
  }

  WITS_INLINE static TileMask behind(const Disc<float>& disc, const auto& where, Vec2 aim) {
    return where([aim, disc](const Point<Real>& point) {
      return Segment<Real>{aim, point}.squared_distance_to(disc.centre) < disc.radius * disc.radius;
    });
  }

  std::span<Body> bodies_;
  Discs<Width> obstacles_;
  Discs<Width> blockers_; ///< Obstacles and living units, grown by the actor's radius.
  Discs<Width> wall_discs_;
  Wall* walls_;
  Disc<float> actor_{};
};

} // namespace wits::tactician::detail
