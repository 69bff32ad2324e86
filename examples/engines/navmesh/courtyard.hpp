// A Tactician's scene whose ground is a navigation mesh.
#pragma once

#include "engines/navmesh/nav_mesh.hpp"

#include <wits/tactician.hpp>

#include <array>

namespace navmesh {

/// A floor of 24 by 14 metres, cut in two by a wall with a gap from z = 9 to z = 12.
inline constexpr std::array courtyard_level{Box{{0, -1, 0}, {24, 0, 14}},
                                            Box{{11.5F, 0, 0}, {12.5F, 3, 9}},
                                            Box{{11.5F, 0, 12}, {12.5F, 3, 14}}};

// [scene]
struct Courtyard : wits::tactician::Scene {
  NavMesh* mesh = nullptr;

  [[nodiscard]] bool walkable(const wits::tactician::Unit& actor, Vec2 point) const {
    const Vec2 start = mesh->nearest(actor.position);
    return wits::distance(actor.position, start) + mesh->route(start, point).length() <=
           actor.move_radius;
  }
  [[nodiscard]] bool in_sight(Vec2 from, Vec2 to) const {
    return mesh->is_clear(mesh->nearest(from), mesh->nearest(to));
  }
};
// [/scene]

// [modifier]
/// Nearness to where a whole turn's walk toward the nearest foe would end.
struct FollowRoute {
  static Vec2 prepare(const auto& turn) {
    NavMesh& mesh = *turn.scene.mesh;
    Route shortest;
    for (const wits::tactician::Unit& unit : turn.scene.units) {
      if (unit.team != turn.actor.team && unit.health > 0) {
        const Route route = mesh.route(mesh.nearest(turn.start), mesh.nearest(unit.position));
        shortest = route.length() < shortest.length() ? route : shortest;
      }
    }
    return shortest.count > 0 ? shortest.after(turn.move_radius) : turn.start;
  }
  static auto movement(Vec2 goal, const auto& position) { return -wits::distance(position, goal); }
};

using Hunter = wits::Tactician<wits::Fixed<FollowRoute, 0.1>,
                               wits::Fixed<wits::tactician::ActionHealthTaken, 0.02>>;
// [/modifier]

/// A hunter with a sling, and its quarry on the other side of the wall.
inline Courtyard courtyard(NavMesh& mesh) {
  const wits::tactician::Skill sling{.range = 4, .effect = {.physical_damage = 50}};
  return {{.units = {{.team = 0, .position = {3, 2}, .skills = {sling}},
                     {.team = 1, .position = {18, 2}}}},
          &mesh};
}

} // namespace navmesh
