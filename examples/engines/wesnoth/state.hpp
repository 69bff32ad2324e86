// What a player sees of a game of Wesnoth.
#pragma once

#include <wits/board/board.hpp>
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
inline constexpr int village_healing = 8;
inline constexpr int rest_healing = 2;
inline constexpr int poison_damage = 8;
inline constexpr std::array damage_types{"blade", "pierce", "impact", "fire", "cold", "arcane"};

enum Debuff : std::uint8_t { poisoned = 1, slowed = 2 };

struct Terrain {
  int healing = 0;
  bool is_village = false;
  bool is_castle = false;
  bool is_keep = false;
};

struct Board {
  std::size_t stride = 0;           ///< It is even, so a hex is odd when its column is.
  std::vector<Terrain> terrains;    ///< The last is the border's.
  std::vector<std::size_t> terrain; ///< Of each hex.
  std::vector<wits::tactician::Vec2> positions;

  [[nodiscard]] std::size_t size() const { return terrain.size(); }
  [[nodiscard]] std::size_t x(Hex hex) const { return hex % stride; }
  [[nodiscard]] std::size_t y(Hex hex) const { return hex / stride; }
  [[nodiscard]] wits::board::Cell cell(Hex hex) const {
    return {static_cast<int>(x(hex)), static_cast<int>(y(hex))};
  }
  [[nodiscard]] const Terrain& at(Hex hex) const { return terrains[terrain[hex]]; }
  [[nodiscard]] bool is_border(Hex hex) const { return terrain[hex] + 1 == terrains.size(); }

  /// Clockwise from the north, so that opposite hexes are three apart. Even columns lie lower.
  [[nodiscard]] std::array<Hex, 6> around(Hex hex) const {
    const Hex upper = hex % 2 == 0 ? hex : hex - stride;
    return {hex - stride, upper + 1,          upper + stride + 1,
            hex + stride, upper + stride - 1, upper - 1};
  }

  [[nodiscard]] wits::tactician::Vec2 position(Hex hex) const { return positions[hex]; }
};

/// The board as one kind of unit walks it. Its cells are numbered as the hexes are.
using Paths =
    wits::board::Board<wits::board::HexColumns<wits::board::Shifted::even>, wits::board::Costs>;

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
  std::size_t index = 0;
  std::string name;
  int level = 0;
  int cost = 0;
  int alignment = 0; ///< 1 if lawful, and -1 if chaotic.
  int max_moves = 0;
  int heals = 0; ///< What it gives each turn to the comrades beside it.
  bool has_zone = false;
  bool is_fearless = false;
  bool is_healthy = false; ///< It rests whatever it does.
  bool is_skirmisher = false;
  bool leads = false;
  bool illuminates = false;
  bool regenerates = false;
  bool is_unpoisonable = false;
  bool is_undrainable = false;
  std::vector<Weapon> weapons;
  std::vector<int> defense; ///< By terrain.
  Paths paths;
  std::array<int, damage_types.size()> resistance_attacking{};
  std::array<int, damage_types.size()> resistance_defending{};
};

struct Unit {
  const Kind* kind = nullptr;
  std::size_t index = 0;
  Hex hex = 0;
  wits::tactician::Vec2 position{};
  int health = 0;
  int max_health = 0;
  int moves = 0;
  int experience_needed = 0;
  bool is_ours = false;
  bool is_ready = false; ///< Its side is to move, and it has yet to act.
  bool is_leader = false;
  bool is_resting = false; ///< It has neither moved nor fought since its turn began.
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

/// What stays the same through a game.
struct Scenario {
  Board board;
  std::deque<Kind> kinds;
  std::vector<std::vector<int>> light; ///< The lawful bonus by time of day, and then by terrain.
  bool is_full = false;                ///< With leaders and gold.
  bool we_move_first = false;
  int last_turn = 0;
};

/// What changes. A copy takes a few kilobytes.
struct Game {
  static constexpr std::uint16_t vacant = 0xFFFF;

  const Scenario* scenario = nullptr;
  int turn = 0;
  bool is_our_turn = true;
  int gold = 0;
  std::vector<Owner> owner; ///< By hex.

  std::vector<Unit> units;             ///< Those in sight.
  std::vector<std::uint16_t> occupant; ///< By hex.
  std::vector<Hex> last_seen;          ///< Where to look when no foe is in sight.

  [[nodiscard]] const Board& board() const { return scenario->board; }
  /// The turn in which the other side moves next.
  [[nodiscard]] int next_turn() const { return turn + int{is_our_turn != scenario->we_move_first}; }
  /// The lawful bonus by terrain, now.
  [[nodiscard]] const std::vector<int>& light() const { return light_in(turn); }
  /// The same, when the other side moves next.
  [[nodiscard]] const std::vector<int>& next_light() const { return light_in(next_turn()); }

  [[nodiscard]] const Unit* unit_at(Hex hex) const {
    return occupant[hex] == vacant ? nullptr : &units[occupant[hex]];
  }
  /// Whether no other unit stands on the hex.
  [[nodiscard]] bool has_room(const Unit& unit, Hex hex) const {
    return occupant[hex] == vacant || hex == unit.hex;
  }
  [[nodiscard]] int defense(const Unit& unit, Hex hex) const {
    return unit.kind->defense[board().terrain[hex]];
  }

private:
  [[nodiscard]] const std::vector<int>& light_in(int number) const {
    return scenario->light[static_cast<std::size_t>(number - 1) % scenario->light.size()];
  }
};

/// One unit's turn: a move, which may be to its own hex, and perhaps an attack.
struct Command {
  std::size_t unit = nobody;
  Hex destination = 0;
  std::size_t foe = nobody;
  std::size_t weapon = 0;

  friend bool operator==(const Command&, const Command&) = default;
};

} // namespace wesnoth
