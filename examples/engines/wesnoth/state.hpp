// What a player sees of a game of Wesnoth.
#pragma once

#include <wits/tactician/facts.hpp>
#include <wits/tactician/grids.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace wesnoth {

/// An index into the board, which has a border of one hex.
using Hex = std::size_t;

inline constexpr std::size_t nobody = ~std::size_t{0};
inline constexpr int impassable = 99;
inline constexpr std::array damage_types{"blade", "pierce", "impact", "fire", "cold", "arcane"};

enum Debuff : std::uint8_t { poisoned = 1, slowed = 2 };

struct Terrain {
  int healing = 0;
  bool is_village = false;
  bool is_castle = false;
  bool is_keep = false;
};

struct Board {
  std::size_t stride = 0;
  std::vector<Terrain> terrains;    ///< The last is the border's.
  std::vector<std::size_t> terrain; ///< Of each hex.

  [[nodiscard]] std::size_t size() const { return terrain.size(); }
  [[nodiscard]] std::size_t x(Hex hex) const { return hex % stride; }
  [[nodiscard]] std::size_t y(Hex hex) const { return hex / stride; }
  [[nodiscard]] const Terrain& at(Hex hex) const { return terrains[terrain[hex]]; }
  [[nodiscard]] bool is_border(Hex hex) const { return terrain[hex] + 1 == terrains.size(); }

  /// Clockwise from the north, so that opposite hexes are three apart. Even columns lie lower.
  [[nodiscard]] std::array<Hex, 6> around(Hex hex) const {
    const Hex upper = x(hex) % 2 == 0 ? hex : hex - stride;
    return {hex - stride, upper + 1,          upper + stride + 1,
            hex + stride, upper + stride - 1, upper - 1};
  }

  [[nodiscard]] wits::Vec2 position(Hex hex) const {
    const auto column = static_cast<int>(x(hex));
    return wits::tactician::FlatHexes<>::centre(column,
                                                static_cast<int>(y(hex)) - (column + 1) / 2 + 1);
  }
};

struct Weapon {
  std::string name;
  int damage = 0;
  int strikes = 0;
  std::size_t type = 0; ///< An index into damage_types.
  bool is_ranged = false;
  bool backstabs = false;
  bool is_berserk = false;
  bool charges = false;
  bool drains = false;
  bool strikes_first = false;
  bool is_magical = false;
  bool is_marksman = false;
  bool poisons = false;
  bool slows = false;

  static constexpr float range = 1; ///< A bow too is used on the next hex.
  static constexpr wits::Targets targets{.foes = true};
};

/// A type of unit with its traits. Percentages are whole numbers.
struct Kind {
  std::string name;
  int level = 0;
  int cost = 0;
  int alignment = 0; ///< 1 if lawful, and -1 if chaotic.
  int max_moves = 0;
  int heals = 0; ///< What it gives each turn to the comrades beside it.
  bool has_zone = false;
  bool is_fearless = false;
  bool is_skirmisher = false;
  bool leads = false;
  bool illuminates = false;
  bool regenerates = false;
  bool is_unpoisonable = false;
  bool is_undrainable = false;
  std::vector<Weapon> weapons;
  std::vector<int> defense;   ///< By terrain.
  std::vector<int> move_cost; ///< By terrain.
  std::array<int, damage_types.size()> resistance_attacking{};
  std::array<int, damage_types.size()> resistance_defending{};
};

struct Unit {
  const Kind* kind = nullptr;
  std::size_t index = 0;
  Hex hex = 0;
  wits::Vec2 position{};
  int health = 0;
  int max_health = 0;
  int moves = 0;
  int experience_needed = 0;
  bool is_ours = false;
  bool is_ready = false; ///< It is ours, and has yet to act in this turn.
  bool is_leader = false;
  unsigned debuffs = 0;

  [[nodiscard]] bool team() const { return is_ours; }
  [[nodiscard]] const std::string& name() const { return kind->name; }
  [[nodiscard]] const std::vector<Weapon>& skills() const { return kind->weapons; }
  [[nodiscard]] int move_radius() const { return moves; }
  [[nodiscard]] bool is(Debuff debuff) const { return (debuffs & debuff) != 0; }
  [[nodiscard]] float health_share() const {
    return static_cast<float>(health) / static_cast<float>(max_health);
  }
};

enum class Owner : std::uint8_t { none, us, them };

struct Game {
  Board board;
  std::deque<Kind> kinds;
  bool is_full = false; ///< With leaders and gold.
  int last_turn = 0;

  int turn = 0;
  int gold = 0;
  std::vector<int> light;     ///< The lawful bonus by terrain, now.
  std::vector<int> foe_light; ///< The same, when the foe next moves.
  std::vector<Owner> owner;   ///< By hex.

  std::vector<Unit> units;           ///< Those in sight.
  std::vector<std::size_t> occupant; ///< By hex.
  std::vector<Hex> last_seen;        ///< Where to look when no foe is in sight.

  [[nodiscard]] const Unit* unit_at(Hex hex) const {
    return occupant[hex] == nobody ? nullptr : &units[occupant[hex]];
  }
  [[nodiscard]] int defense(const Unit& unit, Hex hex) const {
    return unit.kind->defense[board.terrain[hex]];
  }
};

} // namespace wesnoth
