#include "skirmish/muster.hpp"

#include "common/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace skirmish {
namespace {

constexpr float longest_march = 45;
constexpr Vec2 nowhere{-1, -1};

std::vector<Vec2> largest_region(const common::TileMap& map, DistanceField& field) {
  std::vector<bool> seen(map.tiles.size());
  std::vector<Vec2> largest;
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (map.at(x, y) != common::Tile::ground || seen[map.index(x, y)]) {
        continue;
      }
      field.spread(std::array{Vec2{static_cast<float>(x), static_cast<float>(y)}}, nowhere, 0);
      for (const Vec2 centre : field.reached()) {
        seen[map.index(static_cast<int>(centre.x), static_cast<int>(centre.y))] = true;
      }
      if (field.reached().size() > largest.size()) {
        largest = field.reached();
      }
    }
  }
  return largest;
}

bool is_free(Vec2 place, const Terrain& terrain, const std::vector<Unit>& units) {
  const auto overlaps = [&](const auto& thing) {
    return within(place, thing.position, thing.radius + Unit::radius);
  };
  return std::none_of(units.begin(), units.end(), overlaps) &&
         std::none_of(terrain.pillars.begin(), terrain.pillars.end(), overlaps);
}

} // namespace

std::vector<Unit> muster(const Terrain& terrain, wits::Generator& generator) {
  DistanceField field{terrain.map};
  const std::vector<Vec2> region = largest_region(terrain.map, field);
  if (region.size() < 2 * kinds().size()) {
    throw common::InputError{
        fmt::format("the map's largest walkable region has {} tiles, and a skirmish needs {}",
                    region.size(), 2 * kinds().size())};
  }

  std::vector<Unit> units;
  Vec2 camp = region[generator.below(static_cast<std::uint32_t>(region.size()))];
  field.spread(std::array{camp}, camp, longest_march);
  const auto first_team = static_cast<int>(generator.below(2));
  for (const int team : {first_team, 1 - first_team}) {
    camp = field.reached().back();
    field.spread(std::array{camp}, camp, longest_march);
    std::size_t role = 0;
    for (const Vec2 place : field.reached()) {
      if (role < kinds().size() && is_free(place, terrain, units)) {
        const Kind& kind = kinds()[role];
        units.push_back({.role = static_cast<Role>(role++),
                         .team = team,
                         .position = place,
                         .health = kind.health,
                         .time_to_act = generator.between(0, kind.delay),
                         .cooldowns = std::vector<int>(kind.skills.size())});
      }
    }
  }
  return units;
}

} // namespace skirmish
