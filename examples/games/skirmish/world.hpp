// The state of a skirmish. Its members are the facts that the Tactician reads.
#pragma once

#include "games/common/outcome.hpp"
#include "games/skirmish/kinds.hpp"
#include "games/skirmish/terrain.hpp"
#include "games/skirmish/walks.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace skirmish {

struct Unit {
  static constexpr float radius = 0.35F;

  Role role = Role::knight;
  int team = 0;
  Vec2 position{};
  float health = 0;
  float time_to_act = 0;
  std::uint32_t buffs = 0;
  std::uint32_t debuffs = 0;
  int buff_turns = 0;
  int debuff_turns = 0;
  int taunter = -1;
  int combo = 0; ///< Combo hits taken since its last turn; each makes the next a quarter stronger.
  bool is_charging = false;
  std::vector<int> cooldowns{};       ///< For each skill of its kind.
  std::vector<const Skill*> skills{}; ///< Those that are ready.

  [[nodiscard]] const Kind& kind() const { return kinds()[static_cast<std::size_t>(role)]; }
  [[nodiscard]] std::string name() const {
    return fmt::format("{} {}", common::side_name(team), kind().name);
  }
  [[nodiscard]] bool is_alive() const { return health > 0; }
  [[nodiscard]] float max_health() const { return kind().health; }
  /// For the inspector, which lists them with the reason.
  [[nodiscard]] auto cooling_down() const {
    struct Cooling {
      std::string_view name;
      int cooldown_left;
    };
    std::vector<Cooling> found;
    for (std::size_t index = 0; index < cooldowns.size(); ++index) {
      if (cooldowns[index] > 0) {
        found.push_back({kind().skills[index].name, cooldowns[index]});
      }
    }
    return found;
  }
  [[nodiscard]] float move_radius() const {
    return kind().stride * ((debuffs & debuff::chilled) != 0 ? 0.5F : 1);
  }
};

struct Charge : wits::tactician::Charge {
  const Skill* skill = nullptr;
  std::size_t caster = 0;
  float time_left = 0;
};

struct World {
  const Terrain* terrain;
  std::vector<Unit> units;
  std::vector<Charge> charges{};
  Walks walks{terrain->map, (units.front().position + units.back().position) * 0.5F};

  [[nodiscard]] const std::vector<wits::tactician::Obstacle>& obstacles() const {
    return terrain->pillars;
  }
  [[nodiscard]] const Terrain& grid() const { return *terrain; }
  [[nodiscard]] bool in_sight(Vec2 from, Vec2 to) const {
    return terrain->no_wall_between(from, to);
  }
  [[nodiscard]] float path_distance(const Unit& /*actor*/, Vec2 point) const {
    return walks.to_foes(point);
  }

  /// The tiles overstate a walk by up to one.
  [[nodiscard]] bool walkable(const Unit& actor, Vec2 point) const {
    return terrain->has_room(point, Unit::radius) &&
           walks.from_actor(point) <= actor.move_radius() + 1;
  }

  static wits::tactician::Effect simulate(const Unit& actor, const Skill* skill, const Unit& unit) {
    const bool is_meant_for_it = (actor.team != unit.team) == skill->targets.foes;
    if ((!is_meant_for_it && !skill->friendly_fire) || unit.is_alive() == skill->effect.revives) {
      return {};
    }
    wits::tactician::Effect effect = skill->effect;
    const float factor = ((actor.buffs & buff::might) != 0 ? 4.F / 3 : 1) *
                         ((unit.buffs & buff::guard) != 0 ? 2.F / 3 : 1) *
                         ((unit.debuffs & debuff::exposed) != 0 ? 1.25F : 1) *
                         (effect.combos ? 1 + 0.25F * static_cast<float>(unit.combo) : 1);
    effect.physical_damage *= factor * (1 - unit.kind().armour);
    effect.magical_damage *= factor;
    effect.does_more = skill->taunts && unit.taunter < 0;
    return effect;
  }
};

} // namespace skirmish
