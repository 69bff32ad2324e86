// The dungeon's own types. The Planner reads them as they are, and the map through an Adapter.
#pragma once

#include "games/common/tile_map.hpp"

#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// [adapter]
template <>
struct wits::Adapter<common::TileMap> {
  static int columns(const common::TileMap& map) { return map.width; }
  static int rows(const common::TileMap& map) { return map.height; }
  static int walk_cost(const common::TileMap& map, int x, int y) {
    return map.at(x, y) == common::Tile::ground ? 1 : 0;
  }
  static bool blocks_sight(const common::TileMap& map, int x, int y) {
    return map.at(x, y) == common::Tile::wall;
  }
};
// [/adapter]

namespace dungeon {

/// In the order of wits::planner::archetypes.
enum class Calling : std::uint8_t { warrior, priest, mage, archer };

inline constexpr unsigned shielded = 1; ///< Halves the next harm.
inline constexpr unsigned enraged = 2;  ///< Adds half to the next attack.

struct Skill {
  std::string_view name;
  wits::Purpose purpose = wits::Purpose::strike;
  int cost = 0;
  int power = 0;
  float range = 1;
  float blast_radius = 0;
  unsigned buffs = 0;
  int uses_left = 1000;
  bool burns = false; ///< Whether its blast sets the ground on fire.

  [[nodiscard]] bool blockable() const { return purpose == wits::Purpose::shoot; }
};

struct Fighter {
  Calling calling = Calling::warrior;
  int team = 0;
  wits::planner::Cell position;
  int health = 0;
  int max_health = 0;
  int action_points = 0;
  unsigned buffs = 0;
  std::vector<Skill> abilities;
  std::string name{};
};

/// Ground that burns until its maker's next turn. It hurts to step into it or to end a turn in it.
struct Fire {
  static constexpr int harm = 4;

  wits::planner::Cell centre;
  float radius = 0;
  std::size_t maker = 0;
};

struct World {
  const common::TileMap* grid = nullptr;
  std::vector<Fighter> units; ///< In the order of their turns.
  std::vector<Fire> fires = {};
  int quiet_rounds = 0; ///< Since a blow was last struck.

  [[nodiscard]] bool burns(wits::planner::Cell cell) const {
    return std::any_of(fires.begin(), fires.end(), [&](const Fire& fire) {
      const int across = cell.x - fire.centre.x;
      const int down = cell.y - fire.centre.y;
      return static_cast<float>(across * across + down * down) <= fire.radius * fire.radius;
    });
  }

  // [advice]
  [[nodiscard]] int danger(const Fighter& /*actor*/, wits::planner::Cell cell) const {
    return burns(cell) ? Fire::harm : 0;
  }

  static int estimate(const Fighter& /*actor*/, const Skill& skill, const Fighter& target) {
    if (skill.purpose == wits::Purpose::buff) {
      return 1;
    }
    const bool is_halved = skill.purpose != wits::Purpose::heal && (target.buffs & shielded) != 0;
    return is_halved ? skill.power / 2 : skill.power;
  }
  // [/advice]
};

} // namespace dungeon
