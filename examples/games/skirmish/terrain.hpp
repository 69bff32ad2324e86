// The ground of a skirmish. Units stand anywhere; only the walls are on a grid.
#pragma once

#include "games/common/tile_map.hpp"

#include <wits/tactician/geometry.hpp>
#include <wits/tactician/ready_made.hpp>

#include <cmath>
#include <vector>

namespace skirmish {

using wits::tactician::Vec2;

inline int tile_of(float coordinate) { return static_cast<int>(std::floor(coordinate)); }
inline Vec2 centre_of(int x, int y) {
  return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

struct Terrain {
  common::TileMap map;
  std::vector<wits::tactician::Obstacle> pillars{};

  [[nodiscard]] common::Tile under(Vec2 point) const;
  /// Whether a body fits there without touching a wall or water.
  [[nodiscard]] bool has_room(Vec2 centre, float radius) const;
  [[nodiscard]] bool no_wall_between(Vec2 from, Vec2 to) const;
  [[nodiscard]] bool no_pillar_between(Vec2 from, Vec2 to) const;

  // Only the inspector reads these, to draw the walls.
  [[nodiscard]] int columns() const { return map.width; }
  [[nodiscard]] int rows() const { return map.height; }
  [[nodiscard]] int walk_cost(int x, int y) const {
    return map.at(x, y) == common::Tile::ground ? 1 : 0;
  }
  [[nodiscard]] bool blocks_sight(int x, int y) const { return map.at(x, y) == common::Tile::wall; }
};

Terrain built_in_field();

} // namespace skirmish
