// Where on a map a fight has the most room.
#pragma once

#include "games/common/tile_map.hpp"

#include <type_traits>
#include <vector>

namespace common {

/// The places of the largest stretch of connected ground. `spread(x, y)` gives a vector of all
/// that can be walked to from a tile, by the game's own rules and in its own order.
template <class Spread>
auto largest_region(const TileMap& map, const Spread& spread) {
  std::vector<bool> seen(map.tiles.size());
  std::remove_cvref_t<decltype(spread(0, 0))> largest;
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (map.at(x, y) != Tile::ground || seen[map.index(x, y)]) {
        continue;
      }
      const auto& region = spread(x, y);
      for (const auto& place : region) {
        seen[map.index(static_cast<int>(place.x), static_cast<int>(place.y))] = true;
      }
      if (region.size() > largest.size()) {
        largest = region;
      }
    }
  }
  return largest;
}

} // namespace common
