// A small game on hexes, for the recipes of docs/battlefield.md.
#pragma once

#include <wits/tactician.hpp>

#include <array>
#include <vector>

namespace hex_recipes {

namespace ai = wits::tactician;

// [first]
struct Hex {
  ai::Vec2 position; // Its centre, in the game's own coordinates.
  float cost;
  float cover;
};

using Grid = ai::PointyHexes<2>; // Neighbouring centres are 2 apart.
using Spearman = ai::Tactician<Grid, ai::Fixed<ai::ActionHealthTaken, 0.1>,
                               ai::Fixed<ai::MoveToCover, 1>, ai::Fixed<ai::MoveCost, -0.05>>;

inline ai::Result<ai::Bundle> choose(const ai::Scene& scene, const std::vector<Hex>& reachable) {
  std::vector<std::byte> scratch(Spearman::scratch_size(scene, reachable));
  ai::Generator generator{1};
  return Spearman{}.decide(scene, 0, reachable, scratch, generator); // `place` indexes `reachable`.
}
// [/first]

struct Fighter : ai::Unit {
  ai::Vec2 facing{1, 0};
  bool is_hidden = false;
};

struct Skirmish {
  std::vector<Fighter> units;

  // [outcomes]
  struct Outcome {
    float chance;
    float damage;
    float counter; // The damage that comes back, if the unit survives.
  };

  static std::array<Outcome, 3> simulate(const Fighter& /*actor*/, const ai::Skill& skill,
                                         const Fighter& /*unit*/) {
    const float damage = skill.effect.physical_damage;
    return {{{0.6F, damage, 5}, {0.1F, 2 * damage, 5}, {0.3F, 0, 5}}}; // Hit, critical, miss.
  }
  // [/outcomes]

  // [backstab]
  static std::array<Outcome, 3> simulate_from(const Fighter& actor, const Hex& from,
                                              const ai::Skill& skill, const Fighter& unit) {
    const bool is_behind = dot(from.position - unit.position, unit.facing) < 0;
    return is_behind ? std::array<Outcome, 3>{{{1, 2 * skill.effect.physical_damage, 0}}}
                     : simulate(actor, skill, unit);
  }
  // [/backstab]

  // [fog]
  static ai::Stance stance(const Fighter& actor, const Fighter& unit) {
    if (unit.team == actor.team) {
      return ai::Stance::ally;
    }
    return unit.is_hidden ? ai::Stance::unseen : ai::Stance::foe;
  }
  // [/fog]
};

// [rogue]
using Rogue = Spearman::With<ai::Fixed<ai::ActionKill, 1>, ai::Fixed<ai::ActionSelfDeath, -5>>;
// [/rogue]

// [overlook]
using Hothead = Rogue::With<ai::Overlook<ai::SeeChance, ai::SeeRetaliation>>;
// [/overlook]

} // namespace hex_recipes
