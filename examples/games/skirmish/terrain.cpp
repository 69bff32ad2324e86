#include "games/skirmish/terrain.hpp"

#include <algorithm>

namespace skirmish {

using common::Tile;

Tile Terrain::under(Vec2 point) const { return map.at(tile_of(point.x), tile_of(point.y)); }

bool Terrain::has_room(Vec2 centre, float radius) const {
  const auto is_ground = [&](float across, float down) {
    return under(centre + Vec2{across, down}) == Tile::ground;
  };
  return is_ground(-radius, -radius) && is_ground(radius, -radius) && is_ground(-radius, radius) &&
         is_ground(radius, radius);
}

bool Terrain::no_wall_between(Vec2 from, Vec2 to) const {
  int x = tile_of(from.x);
  int y = tile_of(from.y);
  const int across = to.x > from.x ? 1 : -1;
  const int down = to.y > from.y ? 1 : -1;
  while (map.at(x, y) != Tile::wall) {
    const bool last_column = x == tile_of(to.x);
    const bool last_row = y == tile_of(to.y);
    if (last_column && last_row) {
      return true;
    }
    // The side on which the line passes the tile's far corner says which neighbour it enters.
    const Vec2 corner =
        centre_of(x, y) + Vec2{static_cast<float>(across), static_cast<float>(down)} * 0.5F;
    const bool leaves_sideways =
        cross(to - from, corner - from) * static_cast<float>(across * down) > 0;
    if (last_row || (!last_column && leaves_sideways)) {
      x += across;
    } else {
      y += down;
    }
  }
  return false;
}

bool Terrain::no_pillar_between(Vec2 from, Vec2 to) const {
  const wits::tactician::Segment<float> line{to, from};
  return std::none_of(pillars.begin(), pillars.end(), [&](const wits::tactician::Obstacle& pillar) {
    return line.squared_distance_to(pillar.position) < pillar.radius * pillar.radius;
  });
}

Terrain built_in_field() {
  return {
      common::parse_map(R"(type octile
height 13
width 40
map
........................................
..............@@........................
..............@@..........WWW...........
..............@@.........WWWWW..........
..............@@..........WWW...........
........................................
........................................
........................@@..............
...........WWW..........@@..............
..........WWWWW.........@@..............
...........WWW..........@@@@@...........
........................................
........................................
)",
                        "the built-in field"),
      {{{19.5F, 3.5F}, 0.9F}, {{20.5F, 9.5F}, 0.9F}, {{7.5F, 5.5F}, 0.6F}, {{32.5F, 7.5F}, 0.6F}}};
}

} // namespace skirmish
