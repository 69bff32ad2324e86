// The party battle's rival. It knows nothing of wits.
#pragma once

#include "game.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <tuple>

namespace party {

/// Heals if an ally is below half its health, and otherwise does the most damage. It counts all
/// whom a skill reaches and all that a new poison or regrowth will do. Of equals, it takes the
/// weakest target, so its team focuses its fire.
inline Command greedy(const Battle& battle) {
  const Hero& hero = battle.units[battle.actor()];
  const auto worth_of = [&](Command command) {
    bool heals_the_wounded = false;
    int total = 0;
    for (std::size_t index = 0; index < battle.units.size(); ++index) {
      if (!battle.lands_on(command, index)) {
        continue;
      }
      const Hero& unit = battle.units[index];
      const Effect effect = Battle::simulate(hero, hero.skills[command.skill], unit);
      Status added = effect.statuses.value_or(Status{});
      for (const Status& present : unit.statuses) {
        added.turns -= present.kind == added.kind ? std::min(present.turns, added.turns) : 0;
      }
      const int healed = std::min(effect.healing + added.turns * added.healing_per_turn,
                                  unit.max_health - unit.health);
      const int poisoned =
          std::min(added.turns * added.damage_per_turn, std::max(unit.health - effect.damage, 0));
      heals_the_wounded = heals_the_wounded || (healed > 0 && 2 * unit.health < unit.max_health);
      total += healed + effect.damage + effect.absorbed + poisoned;
    }
    const bool is_wanted = heals_the_wounded || !hero.skills[command.skill].is_help;
    return std::tuple{is_wanted, heals_the_wounded, total, -battle.units[command.target].health};
  };

  std::optional<Command> best;
  for (std::size_t skill = 0; skill < hero.skills.size(); ++skill) {
    for (std::size_t target = 0; target < battle.units.size(); ++target) {
      const Command command{skill, target};
      if (battle.is_legal(command) && (!best || worth_of(command) > worth_of(*best))) {
        best = command;
      }
    }
  }
  return best.value_or(Command{});
}

} // namespace party
