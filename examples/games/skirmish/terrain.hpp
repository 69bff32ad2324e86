// The game's own navigation. Units stand anywhere; only the walls are on a grid.
#pragma once

#include "games/common/tile_map.hpp"

#include <wits/tactician/geometry.hpp>
#include <wits/tactician/ready_made.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace skirmish {

using wits::Vec2;

struct Terrain {
  common::TileMap map;
  std::vector<wits::Obstacle> pillars{};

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

/// Walking distances from some sources, by Dijkstra's search over the tiles.
class DistanceField {
public:
  explicit DistanceField(const common::TileMap& map);

  /// Searches until it is `margin` past `goal`.
  void spread(std::span<const Vec2> sources, Vec2 goal, float margin);

  /// Infinity where the search did not reach.
  [[nodiscard]] float at(Vec2 point) const;

  /// The centres of the tiles reached, nearest first.
  [[nodiscard]] const std::vector<Vec2>& reached() const { return reached_; }

private:
  [[nodiscard]] unsigned steps_from(int x, int y) const;

  /// Calls `visit(x, y)` for the tile itself and each that is a step from it.
  template <class Visit>
  void for_each_step(int x, int y, const Visit& visit) const;

  const common::TileMap* map_;
  std::vector<std::uint16_t> steps_; ///< For each tile, a bit for each of the nine ways.
  std::vector<float> distances_;
  std::vector<float> queued_; ///< The shortest walk that is waiting to be taken to each tile.
  std::vector<Vec2> reached_;
};

} // namespace skirmish
