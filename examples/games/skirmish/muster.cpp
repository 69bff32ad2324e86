#include "games/skirmish/muster.hpp"

#include "games/common/region.hpp"
#include "games/common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace skirmish {
namespace {

constexpr float longest_march = 45;
constexpr Vec2 nowhere{-1, -1};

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
  const std::vector<Vec2> region = common::largest_region(terrain.map, [&](int x, int y) {
    field.spread(std::array{Vec2{static_cast<float>(x), static_cast<float>(y)}}, nowhere, 0);
    return field.reached();
  });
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
