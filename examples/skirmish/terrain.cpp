#include "skirmish/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <queue>
#include <tuple>

namespace skirmish {
namespace {

using common::Tile;

int tile_of(float coordinate) { return static_cast<int>(std::floor(coordinate)); }

Vec2 centre_of(int x, int y) {
  return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

} // namespace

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
  const wits::Segment<float> line{to, from};
  return std::none_of(pillars.begin(), pillars.end(), [&](const wits::Obstacle& pillar) {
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

DistanceField::DistanceField(const common::TileMap& map)
    : map_{&map}, distances_(map.tiles.size(), wits::infinity) {}

bool DistanceField::can_step(int x, int y, int across, int down) const {
  return map_->at(x + across, y + down) == Tile::ground &&
         map_->at(x + across, y) == Tile::ground && map_->at(x, y + down) == Tile::ground;
}

void DistanceField::spread(std::span<const Vec2> sources, Vec2 goal, float margin) {
  for (const Vec2 centre : reached_) {
    distances_[map_->index(tile_of(centre.x), tile_of(centre.y))] = wits::infinity;
  }
  reached_.clear();

  using Entry = std::tuple<float, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const Vec2 source : sources) {
    const int x = tile_of(source.x);
    const int y = tile_of(source.y);
    open.emplace(distance(source, centre_of(x, y)), x, y);
  }
  for (float limit = wits::infinity; !open.empty() && std::get<0>(open.top()) <= limit;) {
    const auto [walked, x, y] = open.top();
    open.pop();
    if (distances_[map_->index(x, y)] <= walked) {
      continue;
    }
    distances_[map_->index(x, y)] = walked;
    reached_.push_back(centre_of(x, y));
    limit = x == tile_of(goal.x) && y == tile_of(goal.y) ? walked + margin : limit;
    for (const int down : {-1, 0, 1}) {
      for (const int across : {-1, 0, 1}) {
        if (can_step(x, y, across, down) &&
            distances_[map_->index(x + across, y + down)] == wits::infinity) {
          open.emplace(walked + distance(centre_of(0, 0), centre_of(across, down)), x + across,
                       y + down);
        }
      }
    }
  }
}

float DistanceField::at(Vec2 point) const {
  const int x = tile_of(point.x);
  const int y = tile_of(point.y);
  float shortest = wits::infinity;
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) {
      if (map_->at(x, y) == Tile::ground && can_step(x, y, across, down)) {
        shortest = wits::smaller(shortest, distances_[map_->index(x + across, y + down)] +
                                               distance(point, centre_of(x + across, y + down)));
      }
    }
  }
  return shortest;
}

} // namespace skirmish
