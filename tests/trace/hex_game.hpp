// A small game on hexes that uses every capability of the Tactician that a trace shows.
#pragma once

#include <wits/tactician.hpp>

#include <array>
#include <string>
#include <vector>

namespace hex_game {

namespace ai = wits::tactician;
using Hexes = ai::PointyHexes<2>;

struct Hex {
  ai::Vec2 position;
  float cost = 0;
  float cover = 0;
  bool is_start = false;
};

struct Weapon : ai::Skill {
  std::string name;
};

struct Soldier : ai::Unit {
  std::string name;
  ai::Stance regard = ai::Stance::foe;
  std::vector<Weapon> skills{};
};

struct Blow : ai::Effect {
  float chance = 0;
  float counter = 0;
};

struct Field {
  std::vector<Soldier> units;
  std::vector<ai::Wall> walls;

  static ai::Stance stance(const Soldier& /*actor*/, const Soldier& unit) { return unit.regard; }

  static float way_cost(const Soldier& /*actor*/, const Hex& from, const Hex& to) {
    return Hexes::steps(from.position, to.position);
  }

  /// A hit, which is likelier from nearby and is answered, or a critical hit, which is not.
  static std::array<Blow, 2> simulate_from(const Soldier& /*actor*/, const Hex& from,
                                           const Weapon& weapon, const Soldier& unit) {
    const float damage = weapon.effect.physical_damage;
    const float chance = Hexes::steps(from.position, unit.position) <= 2 ? 0.75F : 0.5F;
    return {Blow{{damage}, chance, 4}, Blow{{2 * damage}, 0.125F}};
  }
};

using Mind = ai::Tactician<Hexes, ai::AimAtGround, ai::CanMoveAfterActing, ai::SpendActionPoints<2>,
                           ai::Tunable<ai::ActionHealthTaken, 1>, ai::Tunable<ai::MoveToCover, 8>,
                           ai::Tunable<ai::TargetLowestHealth, 1>>;

/// The start, and the six hexes round it. The one behind it has cover.
inline std::vector<Hex> places() {
  return {{Hexes::centre(0, 0), 0, 0, true}, {Hexes::centre(-1, 0), 1, 1},
          {Hexes::centre(1, 0), 1},          {Hexes::centre(0, 1), 1},
          {Hexes::centre(0, -1), 1},         {Hexes::centre(-1, 1), 1},
          {Hexes::centre(1, -1), 1}};
}

/// The ranger has three action points, a bow and one bomb.
inline Field field() {
  const Weapon bow{{.range = 2, .effect = {10}}, "bow"};
  const Weapon bomb{
      {.shape = ai::CircleAroundTarget{1}, .range = 4, .effect = {6}, .cost = 3, .uses_left = 1},
      "bomb"};
  return {{{{.action_points = 3}, "ranger", ai::Stance::ally, {bow, bomb}},
           {{.team = 1, .position = Hexes::centre(2, 0), .health = 50}, "ogre"},
           {{.team = 1, .position = Hexes::centre(2, 2)}, "imp"},
           {{.team = 2, .position = Hexes::centre(3, -1)}, "farmer", ai::Stance::neutral},
           {{.team = 1, .position = Hexes::centre(-2, -1)}, "wolf", ai::Stance::unseen}},
          {{{1, -1}, {3, -1}}}};
}

} // namespace hex_game
