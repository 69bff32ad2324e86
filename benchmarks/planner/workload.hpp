// One Priest turn, 8 against 8, on a 64 by 64 map.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/planner/ready_made.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bench::planner {

using wits::GridAbility;
using wits::Purpose;
using wits::planner::Cell;

inline constexpr int side = 64;

inline constexpr std::array<GridAbility, 4> priest_kit{{{Purpose::strike, 3},
                                                        {Purpose::heal, 3, 5},
                                                        {Purpose::buff, 2, 4, 0, 1},
                                                        {Purpose::nuke, 4, 6, 1.5F}}};
inline constexpr std::array<GridAbility, 2> archer_kit{
    {{Purpose::strike, 2}, {Purpose::shoot, 3, 7}}};

struct Unit {
  int team = 0;
  Cell position;
  int health = 0;
  int max_health = 0;
  float action_points = 8;
  std::uint32_t buffs = 0;
  std::span<const GridAbility> abilities;
};

/// The priest is unit 0. Each variant plays its turn on a copy.
struct Scene {
  const wits::planner::Grid* grid = nullptr;
  std::array<Unit, 16> units;
  std::uint64_t history = 0; ///< A hash of every step.

  void walk(Cell cell) {
    units[0].position = cell;
    note(cell);
  }

  void use(int ability, int target, Cell aim) {
    const GridAbility& used = units[0].abilities[static_cast<std::size_t>(ability)];
    Unit& unit = units[static_cast<std::size_t>(target)];
    unit.buffs |= used.buffs;
    if (used.purpose != Purpose::buff) {
      unit.health =
          std::min(unit.health + (used.purpose == Purpose::heal ? 25 : -15), unit.max_health);
    }
    note({ability, target});
    note(aim);
  }

  void note(Cell cell) { history = history * 8191 + static_cast<unsigned>(cell.y * side + cell.x); }
};

/// Sixteen rooms with wide doors, strewn with pillars and mud.
inline wits::planner::Grid make_map() {
  wits::Generator random{1};
  wits::planner::Grid grid{side, side};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const auto walled = [](int across, int along) {
        return across % 16 == 0 && (along % 16 < 6 || along % 16 > 10);
      };
      if (walled(x, y) || walled(y, x) || random.chance(0.05F)) {
        grid.set({x, y}, wits::planner::Grid::wall);
      } else if (random.chance(0.05F)) {
        grid.set({x, y}, {2});
      }
    }
  }
  return grid;
}

/// From close fights to scattered ones: the units stand in a square of side 12 to 64.
inline std::vector<Scene> make_scenes(const wits::planner::Grid& grid) {
  wits::Generator random{2};
  const auto below = [&](int count) {
    return static_cast<int>(random.below(static_cast<std::uint32_t>(count)));
  };
  std::vector<Scene> scenes(512, Scene{&grid, {}});
  for (Scene& scene : scenes) {
    const int spread = 12 + below(side - 11);
    const Cell corner{below(side - spread + 1), below(side - spread + 1)};
    for (int index = 0; Unit & unit : scene.units) {
      Cell cell;
      const auto stands_there = [&](const Unit& other) { return other.position == cell; };
      do {
        cell = {corner.x + below(spread), corner.y + below(spread)};
      } while (grid.walk_cost(cell.x, cell.y) == 0 ||
               std::any_of(scene.units.begin(), scene.units.end(), stands_there));
      unit.team = index / 8;
      unit.position = cell;
      unit.max_health = 60 + below(81);
      unit.health = unit.max_health * (15 + below(86)) / 100;
      unit.buffs = random.chance(0.25F) ? 1 : 0;
      unit.abilities = index++ % 2 == 0 ? std::span<const GridAbility>{priest_kit} : archer_kit;
    }
  }
  return scenes;
}

} // namespace bench::planner
