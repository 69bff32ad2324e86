#include "games/skirmish/terrain.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numbers>
#include <queue>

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
    : map_{&map}, distances_(map.tiles.size(), wits::infinity), queued_{distances_} {
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      steps_.push_back(static_cast<std::uint16_t>(steps_from(x, y)));
    }
  }
}

unsigned DistanceField::steps_from(int x, int y) const {
  unsigned steps = 0;
  for (int way = 0; way < 9 && map_->at(x, y) == Tile::ground; ++way) {
    const int to_x = x + way % 3 - 1;
    const int to_y = y + way / 3 - 1;
    const bool is_open = map_->at(to_x, to_y) == Tile::ground &&
                         map_->at(to_x, y) == Tile::ground && map_->at(x, to_y) == Tile::ground;
    steps |= is_open ? 1U << way : 0;
  }
  return steps;
}

template <class Visit>
void DistanceField::for_each_step(int x, int y, const Visit& visit) const {
  unsigned steps = map_->contains(x, y) ? steps_[map_->index(x, y)] : 0;
  for (int to_y = y - 1; to_y <= y + 1; ++to_y) {
    for (int to_x = x - 1; to_x <= x + 1; ++to_x, steps >>= 1U) {
      if ((steps & 1U) != 0) {
        visit(to_x, to_y);
      }
    }
  }
}

void DistanceField::spread(std::span<const Vec2> sources, Vec2 goal, float margin) {
  for (const Vec2 centre : reached_) {
    const std::size_t tile = map_->index(tile_of(centre.x), tile_of(centre.y));
    distances_[tile] = queued_[tile] = wits::infinity;
  }
  reached_.clear();

  // The walk, x and y in one number, which sorts as they do and far sooner.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> open;
  const auto reach = [&](int x, int y, float walk) {
    if (float& shortest = queued_[map_->index(x, y)]; walk < shortest) {
      shortest = walk;
      open.push(std::uint64_t{std::bit_cast<std::uint32_t>(walk)} << 32U |
                static_cast<std::uint32_t>(x << 16 | y));
    }
  };
  for (const Vec2 source : sources) {
    const int x = tile_of(source.x);
    const int y = tile_of(source.y);
    reach(x, y, distance(source, centre_of(x, y)));
  }
  for (float limit = wits::infinity; !open.empty();) {
    const auto walked = std::bit_cast<float>(static_cast<std::uint32_t>(open.top() >> 32U));
    const auto x = static_cast<int>(open.top() >> 16U & 0xffffU);
    const auto y = static_cast<int>(open.top() & 0xffffU);
    open.pop();
    const std::size_t tile = map_->index(x, y);
    if (distances_[tile] <= walked) {
      continue;
    }
    if (walked > limit) {
      queued_[tile] = wits::infinity;
      continue;
    }
    distances_[tile] = walked;
    reached_.push_back(centre_of(x, y));
    limit = x == tile_of(goal.x) && y == tile_of(goal.y) ? walked + margin : limit;
    for_each_step(x, y, [&](int to_x, int to_y) {
      reach(to_x, to_y, walked + (to_x != x && to_y != y ? std::numbers::sqrt2_v<float> : 1));
    });
  }
}

float DistanceField::at(Vec2 point) const {
  float shortest = wits::infinity;
  for_each_step(tile_of(point.x), tile_of(point.y), [&](int x, int y) {
    shortest =
        wits::smaller(shortest, distances_[map_->index(x, y)] + distance(point, centre_of(x, y)));
  });
  return shortest;
}

} // namespace skirmish
