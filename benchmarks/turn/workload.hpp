// The scenes and the weights of the turn benchmarks.
#pragma once

#include <wits/tactician.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace bench::turn {

using namespace wits::tactician;
namespace tactician = wits::tactician;

// clang-format off
template <template <class, Number> class Weight, class Chase = MoveTowardEnemies>
using MovementWeights = Set<
    Weight<MoveAny, -0.2>, Weight<MoveTowardAllies, 0.3>, Weight<Chase, 0.5>,
    Weight<MoveAvoidDamage, 1.1>, Weight<MoveBlockDamage, 0.4>, Weight<MoveKeepFriendlyRange, 0.35>>;

template <template <class, Number> class Weight, class Chase = MoveTowardEnemies>
using AllWeights = Set<MovementWeights<Weight, Chase>,
    Weight<ActionBuff, 0.3>, Weight<ActionCombo, 0.15>, Weight<ActionDamage, 1>,
    Weight<ActionDebuff, 0.25>, Weight<ActionHeal, 0.9>, Weight<ActionKill, 0.6>,
    Weight<ActionMagicalDamage, 0.2>, Weight<ActionPhysicalDamage, 0.22>,
    Weight<ActionPreemptTurn, 0.1>, Weight<ActionRemoveBuff, 0.12>,
    Weight<ActionRemoveDebuff, 0.18>, Weight<ActionRevive, 0.7>, Weight<ActionTargetCount, 0.05>,
    Weight<TargetBuffed, 0.1>, Weight<TargetCharging, 0.15>, Weight<TargetClosest, 0.2>,
    Weight<TargetDebuffed, -0.1>, Weight<TargetLowestHealth, 0.3>, Weight<TargetSelf, -0.05>,
    Weight<TargetTaunter, 2>>;
// clang-format on

using All = Tactician<AllWeights<Fixed>>;
using Sparse =
    Tactician<Fixed<MoveTowardEnemies, 0.5>, Fixed<MoveAvoidDamage, 1.1>, Fixed<ActionDamage, 1>,
              Fixed<ActionKill, 0.6>, Fixed<TargetLowestHealth, 0.3>>;
using Threshold = All::With<Fixed<Intelligence, 0.9>>;

inline const std::array<Skill, 6> skill_book{{
    {.range = 2, .effect = {.physical_damage = 50, .combos = true}},
    {.range = 7,
     .charge_time = 1,
     .effect = {.magical_damage = 32, .adds_debuffs = 0b0011, .removes_buffs = 0b0001}},
    {.range = 5,
     .targets = {.allies = true, .self = true, .fallen = true},
     .charge_time = 1,
     .effect = {.healing = 45, .adds_buffs = 0b0010, .removes_debuffs = 0b0101, .revives = true}},
    {.shape = CircleAroundTarget{2.5F},
     .range = 6,
     .charge_time = 2,
     .effect = {.magical_damage = 20}},
    {.shape = CircleAroundCaster{3}, .charge_time = 1, .effect = {.physical_damage = 22}},
    {.shape = Line{0.7F},
     .range = 8,
     .charge_time = 1.5F,
     .effect = {.physical_damage = 26, .combos = true}},
}};

/// The same skills, with a cone of 60 degrees for the line.
inline const std::array<Skill, 6> cone_book = [] {
  std::array<Skill, 6> book = skill_book;
  book.back().shape = Cone{60};
  return book;
}();

struct Fighter {
  static constexpr float radius = 0.4F;
  static constexpr float move_radius = 5;
  [[nodiscard]] std::span<const Skill> skills() const { return has_cone ? cone_book : skill_book; }

  int team = 0;
  Vec2 position{};
  float max_health = 0;
  float health = 0;
  float physical_taken = 1;
  float magical_taken = 1;
  float time_to_act = 0;
  std::uint32_t buffs = 0;
  std::uint32_t debuffs = 0;
  bool is_charging = false;
  bool has_open_combo = false;
  bool has_cone = false;
  int taunter = -1;
};

/// Unit 0 is the actor.
struct Fight {
  std::vector<Fighter> units;
  std::vector<Obstacle> obstacles;
  std::vector<Charge> charges;

  static Effect simulate(const Fighter& /*actor*/, const Skill& skill, const Fighter& unit) {
    Effect effect = skill.effect;
    effect.physical_damage *= unit.physical_taken;
    effect.magical_damage *= unit.magical_taken;
    effect.combos &= unit.has_open_combo;
    return effect;
  }
};

inline Fighter random_fighter(Generator& random, int team, bool may_be_fallen) {
  const auto four_bits = [&] {
    const std::uint32_t half = random.below(16);
    return half & random.below(16);
  };
  Fighter unit{.team = team,
               .position = {team == 0 ? random.between(-8, 3) : random.between(-3, 8),
                            random.between(-7, 7)},
               .max_health = random.between(60, 140),
               .physical_taken = random.between(0.5F, 1),
               .magical_taken = random.between(0.5F, 1),
               .time_to_act = random.between(0, 3),
               .buffs = four_bits(),
               .debuffs = four_bits(),
               .is_charging = random.chance(0.25F),
               .has_open_combo = random.chance(0.25F)};
  unit.health =
      may_be_fallen && random.chance(1.F / 16) ? 0 : unit.max_health * random.between(0.15F, 1);
  return unit;
}

inline Fight random_fight(Generator& random, std::uint32_t side) {
  Fight fight;
  for (std::uint32_t index = 0; index < 2 * side; ++index) {
    fight.units.push_back(random_fighter(random, index < side ? 0 : 1, index > 0));
  }
  const auto any_foe = [&] { return side + random.below(side); };
  const auto any_ally = [&] { return 1 + random.below(side - 1); };
  if (random.chance(0.125F)) {
    fight.units[0].taunter = static_cast<int>(any_foe());
  }
  for (int count = 0; count < 16; ++count) {
    fight.obstacles.push_back(
        {{random.between(-12, 12), random.between(-12, 12)}, random.between(0.4F, 1.2F)});
  }
  const auto charge = [&](std::uint32_t caster, std::uint32_t target) {
    const Fighter& unit = fight.units[caster];
    const float range =
        distance(unit.position, fight.units[target].position) + random.between(0.5F, 4);
    fight.charges.push_back(
        {unit.team, unit.position, range, static_cast<int>(target), target != 0});
  };
  for (int count = 0; count < 3; ++count) {
    charge(any_foe(), 0);
  }
  charge(any_ally(), 0);
  const auto living = std::find_if(fight.units.begin() + 1, fight.units.begin() + side - 1,
                                   [](const Fighter& unit) { return unit.health > 0; });
  charge(any_foe(), static_cast<std::uint32_t>(living - fight.units.begin()));
  return fight;
}

inline std::vector<Fight> random_fights(std::uint32_t side = 8) {
  Generator random{2026};
  std::vector<Fight> fights(256);
  std::generate(fights.begin(), fights.end(), [&] { return random_fight(random, side); });
  return fights;
}

inline const std::vector<Fight> fights = random_fights();
inline const std::vector<Fight> cone_fights = [] {
  std::vector<Fight> scenes = fights;
  for (Fight& fight : scenes) {
    fight.units[0].has_cone = true;
  }
  return scenes;
}();
inline const Pattern pattern = Pattern::rings(1024);

} // namespace bench::turn
