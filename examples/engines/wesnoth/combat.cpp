#include "engines/wesnoth/combat.hpp"

#include <algorithm>

namespace wesnoth {
namespace {

constexpr int daylight = 25;
constexpr int leadership_per_level = 25;

/// base * scale / divisor. A half is rounded toward the base, and a blow does at least 1.
std::int16_t scaled_damage(int base, int scale, int divisor) {
  const int whole = base * scale / divisor;
  const int twice_the_rest = 2 * (base * scale % divisor);
  const bool rounds_up = twice_the_rest > divisor || (twice_the_rest == divisor && whole < base);
  return static_cast<std::int16_t>(std::max(whole + int{rounds_up}, std::min(base, 1)));
}

int chance_to_hit(const Weapon& weapon, const Footing& victim, bool attacks) {
  const int plain = 100 - victim.defense;
  if (weapon.is_magical) {
    return 70;
  }
  return weapon.is_marksman && attacks ? std::max(plain, 60) : plain;
}

Fighter fighter_of(const Footing& own, const Weapon* weapon, const Footing& victim, bool attacks,
                   int multiple) {
  Fighter fighter{.health = static_cast<std::int16_t>(own.health),
                  .max_health = static_cast<std::int16_t>(own.unit->max_health)};
  if (weapon == nullptr) {
    return fighter;
  }
  const Kind& kind = *victim.unit->kind;
  const auto& resistance = attacks ? kind.resistance_defending : kind.resistance_attacking;
  const int scale = (100 + own.bonus) * (100 - resistance[weapon->type]);
  const int base = weapon->damage * multiple;
  fighter.damage_if_slowed = scaled_damage(base, scale, 2 * 100 * 100);
  fighter.damage = own.is_slowed ? fighter.damage_if_slowed : scaled_damage(base, scale, 100 * 100);
  fighter.strikes = static_cast<std::uint8_t>(weapon->strikes);
  fighter.chance_to_hit = static_cast<std::uint8_t>(chance_to_hit(*weapon, victim, attacks));
  fighter.inflicts = static_cast<std::uint8_t>(
      (weapon->poisons && !kind.is_unpoisonable ? poisoned : 0) | (weapon->slows ? slowed : 0));
  fighter.drains = weapon->drains && !kind.is_undrainable;
  fighter.strikes_first = weapon->strikes_first;
  fighter.is_berserk = weapon->is_berserk;
  return fighter;
}

} // namespace

Footing footing_of(const Game& game, const Unit& unit, Hex hex, const std::vector<int>& light) {
  const Kind& kind = *unit.kind;
  bool is_lit = kind.illuminates;
  int levels_led = 0;
  for (const Hex next : game.board().around(hex)) {
    if (const Unit* other = game.unit_at(next); other != nullptr && other != &unit) {
      is_lit = is_lit || other->kind->illuminates;
      if (other->kind->leads && other->is_ours == unit.is_ours) {
        levels_led = std::max(levels_led, other->kind->level - kind.level);
      }
    }
  }
  const int plain = light[game.board().terrain[hex]];
  const int lawful = is_lit ? std::max(plain, std::min(plain + daylight, daylight)) : plain;
  const int bonus = kind.alignment * lawful;
  return {.unit = &unit,
          .hex = hex,
          .health = unit.health,
          .defense = game.defense(unit, hex),
          .bonus =
              (kind.is_fearless ? std::max(bonus, 0) : bonus) + leadership_per_level * levels_led,
          .is_slowed = unit.is(slowed)};
}

bool is_flanked(const Game& game, const Footing& attacker, const Footing& defender) {
  const std::array<Hex, 6> ring = game.board().around(defender.hex);
  for (std::size_t side = 0; side < ring.size(); ++side) {
    if (ring[side] == attacker.hex) {
      const Unit* opposite = game.unit_at(ring[(side + 3) % 6]);
      return opposite != nullptr && opposite != attacker.unit &&
             opposite->is_ours == attacker.unit->is_ours;
    }
  }
  return false;
}

const Weapon* answer_to(const Weapon& weapon, const Footing& attacker, const Footing& defender) {
  const Weapon* best = nullptr;
  int most = -1;
  for (const Weapon& answer : defender.unit->kind->weapons) {
    const int strength = answer.damage * answer.strikes * chance_to_hit(answer, attacker, false) *
                         (100 - attacker.unit->kind->resistance_attacking[answer.type]);
    if (answer.is_ranged == weapon.is_ranged && strength > most) {
      best = &answer;
      most = strength;
    }
  }
  return best;
}

Fight fight_of(const Footing& attacker, const Weapon& weapon, const Footing& defender,
               const Weapon* answer, bool is_flanked) {
  const int charge = weapon.charges ? 2 : 1;
  const int backstab = weapon.backstabs && is_flanked ? 2 : 1;
  return {fighter_of(attacker, &weapon, defender, true, charge * backstab),
          fighter_of(defender, answer, attacker, false, charge)};
}

} // namespace wesnoth
