#include "engines/wesnoth/threats.hpp"

#include <algorithm>
#include <bit>
#include <functional>

namespace wesnoth {
namespace {

/// How much a foe is taken to mind its own wounds, against those that it deals.
constexpr float foe_caution = 0.6F;

/// `lost` has the chance of each loss of health. Its last element stands for that loss or more.
void add_attack(std::vector<float>& lost, const Odds& odds) {
  std::vector<float> after(lost.size());
  for (std::size_t before = 0; before < lost.size(); ++before) {
    if (lost[before] > 0) {
      for (const Outcome& outcome : odds.outcomes) {
        const auto damage = static_cast<std::size_t>(wits::larger(outcome.damage, 0));
        after[std::min(before + damage, lost.size() - 1)] += lost[before] * outcome.chance;
      }
    }
  }
  lost = std::move(after);
}

} // namespace

Threats::Threats(const Game& game, OddsBook& book) : game_{&game}, book_{&book} {
  for (const Unit& unit : game.units) {
    if (!unit.is_ours) {
      const std::vector<bool> reach = reach_without(unit, nobody);
      foes_.push_back({&unit, reach, reach});
    }
  }
  for (const Unit& unit : game.units) {
    if (unit.is_ours && !unit.is_ready) {
      const std::vector<Attack> attacks = attacks_on(unit, unit.hex, nobody);
      const auto health = static_cast<float>(unit.health);
      risk_taken_ = std::max(risk_taken_, danger_of(attacks, unit).risk_of_death(health));
      for (const Attack& attack : attacks) {
        Foe& foe = foes_[static_cast<std::size_t>(attack.foe - foes_.data())];
        foe.best_gain = std::max(foe.best_gain, attack.gain);
      }
    }
  }
}

void Threats::lift(const Unit& unit) {
  lifted_ = &unit;
  for (Foe& foe : foes_) {
    foe.reach = foe.usual_reach;
    if (sides_open_to(foe, unit.hex) != 0) {
      foe.reach = reach_without(*foe.unit, unit.index);
    }
  }
}

Danger Threats::at(Hex hex, std::size_t slain) const {
  return danger_of(attacks_on(*lifted_, hex, slain), *lifted_);
}

Danger Threats::danger_of(const std::vector<Attack>& attacks, const Unit& victim) {
  Danger danger;
  std::vector<float>& lost = danger.at_least;
  for (const Attack& attack : attacks) {
    if (lost.empty()) {
      lost.resize(static_cast<std::size_t>(victim.health) + 1);
      lost[0] = 1;
    }
    add_attack(lost, *attack.odds);
    danger.damage += attack.odds->mean.damage;
    danger.riposte += attack.odds->mean.on_actor.damage;
    danger.added += wits::larger(attack.gain - attack.foe->best_gain, 0);
  }
  for (std::size_t loss = lost.size(); loss-- > 1;) {
    lost[loss - 1] += lost[loss];
  }
  return danger;
}

bool Threats::can_reach(Hex hex) const {
  return std::ranges::any_of(foes_, [&](const Foe& foe) -> bool { return foe.reach[hex]; });
}

std::vector<bool> Threats::reach_without(const Unit& foe, std::size_t absent) {
  std::vector<bool> reach(game_->board().size());
  for (const Hex hex : walker_.reach_of(*game_, foe, foe.kind->max_moves, absent)) {
    reach[hex] = true;
  }
  return reach;
}

unsigned Threats::sides_open_to(const Foe& foe, Hex hex) const {
  unsigned sides = 0;
  for (const Hex next : game_->board().around(hex)) {
    sides = sides >> 1 | (foe.reach[next] ? 1U << 5 : 0U);
  }
  return sides;
}

Threats::Attack Threats::best_attack(const Foe& foe, const Footing& victim, unsigned sides,
                                     unsigned sides_of_others) const {
  const std::array<Hex, 6> ring = game_->board().around(victim.hex);
  Hex from = ring[static_cast<std::size_t>(std::countr_zero(sides))];
  for (std::size_t side = 0; side < ring.size(); ++side) {
    if ((sides >> side & 1U) != 0 &&
        game_->defense(*foe.unit, ring[side]) > game_->defense(*foe.unit, from)) {
      from = ring[side];
    }
  }
  const Footing attacker = footing_of(*game_, *foe.unit, from, game_->next_light());
  const bool can_flank = ((sides << 3 | sides >> 3) & sides_of_others) != 0;
  Attack best{&foe, nullptr, sides, -wits::infinity};
  for (const Weapon& weapon : foe.unit->kind->weapons) {
    const Odds& odds = book_->of(
        fight_of(attacker, weapon, victim, answer_to(weapon, attacker, victim), can_flank));
    const float gain = odds.mean.damage - foe_caution * odds.mean.on_actor.damage;
    if (gain > best.gain) {
      best = {&foe, &odds, sides, gain};
    }
  }
  return best;
}

std::vector<Threats::Attack> Threats::attacks_on(const Unit& unit, Hex hex,
                                                 std::size_t slain) const {
  std::vector<Attack> attacks;
  unsigned open = 0;
  for (const Foe& foe : foes_) {
    const unsigned sides = sides_open_to(foe, hex);
    if (sides != 0 && foe.unit->index != slain && !foe.unit->kind->weapons.empty()) {
      attacks.push_back({.foe = &foe, .sides = sides});
      open |= sides;
    }
  }
  Footing victim = footing_of(*game_, unit, hex, game_->next_light());
  victim.is_slowed = false; // It wears off when our turn ends.
  for (Attack& attack : attacks) {
    attack = best_attack(*attack.foe, victim, attack.sides, attacks.size() > 1 ? open : 0);
  }

  // Each hex holds one attacker, and those with the most to gain come first.
  std::ranges::sort(attacks, {},
                    [](const Attack& attack) { return std::pair{-attack.gain, attack.foe}; });
  std::size_t count = 0;
  unsigned used = 0;
  for (const Attack attack : attacks) {
    if (std::cmp_greater(std::popcount(used | attack.sides), count)) {
      used |= attack.sides;
      attacks[count++] = attack;
    }
  }
  attacks.resize(count);
  return attacks;
}

} // namespace wesnoth
