#include "games/skirmish/muster.hpp"

#include "games/common/text.hpp"
#include "games/skirmish/walks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace skirmish {
namespace {

constexpr float longest_march = 45;

bool is_free(Vec2 place, const Terrain& terrain, const std::vector<Unit>& units) {
  const auto overlaps = [&](const auto& thing) {
    return within(place, thing.position, thing.radius + Unit::radius);
  };
  return std::none_of(units.begin(), units.end(), overlaps) &&
         std::none_of(terrain.pillars.begin(), terrain.pillars.end(), overlaps);
}

/// The centres of the tiles of the largest stretch of connected ground.
std::vector<Vec2> largest_region(const common::TileMap& map) {
  const auto board =
      board_of<wits::board::Board<wits::board::Connectivity>>(map, {}, map.width, map.height);
  std::map<std::uint32_t, std::vector<Vec2>> regions{{0, {}}};
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      if (const std::uint32_t region = board.region({x, y}); region != 0) {
        regions[region].push_back(centre_of(x, y));
      }
    }
  }
  return std::move(
      std::max_element(regions.begin(), regions.end(), [](const auto& a, const auto& b) {
        return a.second.size() < b.second.size();
      })->second);
}

} // namespace

std::vector<Unit> muster(const Terrain& terrain, wits::Generator& generator) {
  const std::vector<Vec2> region = largest_region(terrain.map);
  if (region.size() < 2 * kinds().size()) {
    throw common::InputError{
        fmt::format("the map's largest walkable region has {} tiles, and a skirmish needs {}",
                    region.size(), 2 * kinds().size())};
  }

  std::vector<Unit> units;
  const auto around = [&](Vec2 camp) {
    return Walks{terrain.map, camp}.around(camp, longest_march);
  };
  std::vector<Vec2> ground =
      around(region[generator.below(static_cast<std::uint32_t>(region.size()))]);
  const auto first_team = static_cast<int>(generator.below(2));
  for (const int team : {first_team, 1 - first_team}) {
    ground = around(ground.back());
    std::size_t role = 0;
    for (const Vec2 place : ground) {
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
