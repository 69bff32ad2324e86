#include "engines/wesnoth/rules.hpp"

#include <algorithm>

namespace wesnoth {
namespace {

void walk(Game& game, Unit& unit, Hex hex) {
  if (hex != unit.hex) {
    game.occupant[unit.hex] = Game::vacant;
    game.occupant[hex] = static_cast<std::uint16_t>(unit.index);
    unit.hex = hex;
    unit.position = game.board().position(hex);
    unit.is_resting = false;
    if (game.board().at(hex).is_village) {
      game.owner[hex] = unit.is_ours ? Owner::us : Owner::them;
    }
  }
}

/// A player has not seen the next level's kind yet, so the unit only gains the usual health.
void promote(Unit& unit) {
  unit.max_health += unit.max_health * 2 / 5;
  unit.health = unit.max_health;
  unit.experience_needed = 2 * unit.max_health;
  unit.debuffs = 0;
}

void suffer(Game& game, Unit& unit, const Wounds& wounds, const Unit& other, bool has_killed) {
  unit.health = wounds.health;
  unit.debuffs |= wounds.adds_debuffs;
  unit.is_resting = false;
  unit.experience_needed -= experience_from(other, has_killed);
  if (unit.health == 0) {
    game.occupant[unit.hex] = Game::vacant;
  } else if (unit.experience_needed <= 0) {
    promote(unit);
  }
}

/// Care of a village's strength cures poison in place of healing, and lesser care holds it off.
void heal(const Game& game, Unit& unit) {
  int care = unit.kind->regenerates ? village_healing : game.board().at(unit.hex).healing;
  bool is_cured = care > 0;
  for (const Hex next : game.board().around(unit.hex)) {
    if (const Unit* other = game.unit_at(next);
        other != nullptr && other->is_ours == unit.is_ours) {
      care = std::max(care, other->kind->heals);
      is_cured = is_cured || other->kind->heals >= village_healing;
    }
  }
  int change = unit.is_resting || unit.kind->is_healthy ? rest_healing : 0;
  if (!unit.is(poisoned)) {
    change += care;
  } else if (is_cured) {
    unit.debuffs &= ~unsigned{poisoned};
  } else if (care == 0) {
    change -= poison_damage;
  }
  unit.health = std::clamp(unit.health + change, 1, std::max(unit.health, unit.max_health));
}

} // namespace

Fight fight_from(const Game& game, const Unit& attacker, Hex hex, const Weapon& weapon,
                 const Unit& defender) {
  const Footing own = footing_of(game, attacker, hex, game.light());
  const Footing other = footing_of(game, defender, defender.hex, game.light());
  return fight_of(own, weapon, other, answer_to(weapon, own, other), is_flanked(game, own, other));
}

std::array<Wounds, 2> perform(Game& game, const Command& command, wits::Generator dice) {
  Unit& unit = game.units[command.unit];
  walk(game, unit, command.destination);
  unit.is_ready = false;
  if (command.foe == nobody) {
    return {};
  }
  Unit& foe = game.units[command.foe];
  const std::array<Wounds, 2> wounds =
      roll(fight_from(game, unit, unit.hex, unit.skills()[command.weapon], foe), dice);
  suffer(game, unit, wounds[0], foe, wounds[1].health == 0);
  suffer(game, foe, wounds[1], unit, wounds[0].health == 0);
  return wounds;
}

void end_turn(Game& game) {
  game.turn = game.next_turn();
  game.is_our_turn = !game.is_our_turn;
  for (Unit& unit : game.units) {
    unit.is_ready = unit.is_ours == game.is_our_turn && unit.health > 0;
    if (unit.is_ready) {
      heal(game, unit);
      unit.moves = unit.kind->max_moves;
      unit.is_resting = true;
    } else {
      unit.debuffs &= ~unsigned{slowed};
    }
  }
}

} // namespace wesnoth
