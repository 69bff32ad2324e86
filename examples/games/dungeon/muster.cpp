#include "games/dungeon/muster.hpp"

#include "games/common/outcome.hpp"
#include "games/common/region.hpp"
#include "games/common/text.hpp"

#include <wits/planner/grid_paths.hpp>
#include <wits/planner/presets.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace dungeon {
namespace {

constexpr std::array party{Calling::warrior, Calling::archer,  Calling::mage,
                           Calling::priest,  Calling::warrior, Calling::archer};
constexpr float gap_between_parties = 24;

Fighter recruit(Calling calling, int team, wits::planner::Cell cell) {
  using enum wits::Purpose;
  const auto fighter = [&](int health, int action_points, std::vector<Skill> skills) {
    return Fighter{calling, team, cell, health, health, action_points, 0, std::move(skills)};
  };
  const Skill potion{.name = "potion", .purpose = heal, .cost = 2, .power = 25, .uses_left = 1};
  switch (calling) {
  case Calling::warrior:
    return fighter(140, 7, {{"sword", strike, 3, 18}, potion});
  case Calling::priest:
    return fighter(
        90, 6,
        {{"mace", strike, 3, 8},
         {.name = "prayer", .purpose = heal, .cost = 3, .power = 20, .range = 5, .uses_left = 6},
         {.name = "shield",
          .purpose = buff,
          .cost = 3,
          .range = 4,
          .buffs = shielded,
          .uses_left = 4},
         {"smite", nuke, 4, 10, 5, 1}});
  case Calling::mage:
    return fighter(
        70, 6,
        {{"staff", strike, 3, 6},
         {.name = "fireball",
          .purpose = nuke,
          .cost = 4,
          .power = 20,
          .range = 6,
          .blast_radius = 1.5F,
          .burns = true},
         {.name = "rage", .purpose = buff, .cost = 2, .range = 3, .buffs = enraged, .uses_left = 3},
         potion});
  case Calling::archer:
    break;
  }
  return fighter(80, 7, {{"dagger", strike, 2, 6}, {"bow", shoot, 3, 11, 7}, potion});
}

class Surveyor {
public:
  explicit Surveyor(const World& world)
      : world_{world}, memory_(Paths::scratch_size(world) + wits::Scratch::alignment) {}

  /// The ground connected to a cell, the nearest first, as far as a walk of this length.
  std::vector<wits::planner::Cell> around(wits::planner::Cell start,
                                          float length = wits::infinity) {
    wits::Scratch scratch{memory_};
    auto search = Paths::search(world_, start, {}, scratch);
    std::vector<wits::planner::Cell> cells;
    for (const auto* at = search.next(); at != nullptr && at->cost <= length; at = search.next()) {
      cells.push_back(at->cell);
    }
    return cells;
  }

private:
  using Paths = wits::GridPaths<>;

  const World& world_;
  std::vector<std::byte> memory_;
};

} // namespace

World muster(const common::TileMap& map, wits::Generator& generator) {
  World world{&map, {}};
  Surveyor surveyor{world};
  const std::vector<wits::planner::Cell> area =
      common::largest_region(map, [&](int x, int y) { return surveyor.around({x, y}); });
  if (area.size() < 2 * party.size()) {
    throw common::InputError{fmt::format(
        "too little room: the {} fighters need as many cells of connected ground, but the map's "
        "largest area has {}",
        2 * party.size(), area.size())};
  }

  const wits::planner::Cell start = area[generator.below(static_cast<std::uint32_t>(area.size()))];
  std::array<std::vector<wits::planner::Cell>, 2> camps;
  const std::uint32_t at_start = generator.below(2); // The far camp tends to be in a corner.
  camps[at_start] = surveyor.around(start, gap_between_parties);
  camps[1 - at_start] = surveyor.around(camps[at_start].back(), gap_between_parties);
  const auto vacant = [&](wits::planner::Cell cell) {
    return std::none_of(world.units.begin(), world.units.end(),
                        [&](const Fighter& fighter) { return fighter.position == cell; });
  };
  const std::uint32_t first_to_move = generator.below(2);
  for (const Calling calling : party) {
    for (const std::uint32_t team : {first_to_move, 1 - first_to_move}) {
      const wits::planner::Cell cell =
          *std::find_if(camps[team].begin(), camps[team].end(), vacant);
      world.units.push_back(recruit(calling, static_cast<int>(team), cell));
      world.units.back().name =
          fmt::format("{} {} {}", common::side_name(static_cast<int>(team)),
                      wits::planner::archetypes[static_cast<std::size_t>(calling)],
                      (world.units.size() + 1) / 2);
    }
  }
  return world;
}

} // namespace dungeon
