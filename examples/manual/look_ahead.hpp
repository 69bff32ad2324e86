// A gunfight, taken from `decide` to looking ahead.
#pragma once

#include <wits/look_ahead.hpp>
#include <wits/tactician.hpp>

#include <array>
#include <vector>

namespace gunfight {

namespace ai = wits::tactician;

/// The gunmen take turns. A shot hits four times in five, and empties the gun.
struct Fight : ai::Scene {
  std::size_t actor = 0;

  void carry_out(const ai::Bundle& bundle, ai::Generator& dice) {
    ai::Unit& gunman = units[actor];
    gunman.position = bundle.destination;
    if (bundle.acts()) {
      const bool shoots = bundle.skill == 0;
      units[bundle.target].health -= shoots && dice.chance(0.8F) ? 40.F : 0.F;
      gunman.skills[0].uses_left = shoots ? 0 : 1;
    }
    actor = 1 - actor;
  }
};

inline ai::Unit gunman(int team, ai::Vec2 position) {
  const ai::Skill shoot{.range = 20, .effect = {.physical_damage = 40}, .uses_left = 0};
  const ai::Skill reload{.targets = {.self = true}, .effect = {.does_more = true}, .price = 1};
  return {.team = team, .position = position, .skills = {shoot, reload}};
}

inline const ai::Pattern pattern = ai::Pattern::rings(32);

// [mind]
using Gunman = ai::Tactician<ai::Fixed<ai::ActionDamage, 1>, ai::Fixed<ai::SkillPrice, -1>,
                             ai::Tunable<ai::LookAheadSteps, 256>>;
// [/mind]

// [rules]
struct Rules {
  static auto next(const Fight& fight, const auto& ask) {
    return ask(fight, fight.actor, pattern, ask.scratch);
  }
  static void apply(Fight& fight, const ai::Bundle& bundle, ai::Generator& dice) {
    fight.carry_out(bundle, dice);
  }
};
// [/rules]

inline ai::Result<ai::Bundle> choose(const Gunman& mind, const Fight& fight,
                                     ai::Generator& generator) {
  // [choose]
  std::array spare{fight};
  std::vector<std::byte> scratch(ai::look_ahead_size(Gunman::scratch_size(fight, pattern)));
  const ai::LookAhead look_ahead{Rules{}, spare, scratch};

  const int side = fight.units[fight.actor].team;
  const ai::Result<ai::Bundle> bundle = look_ahead.decide(mind, fight, side, generator);
  // [/choose]
  return bundle;
}

} // namespace gunfight
