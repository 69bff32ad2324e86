#include "engines/wesnoth/checks.hpp"

#include "engines/wesnoth/rules.hpp"

namespace wesnoth {

using nlohmann::json;

namespace {

json mean_of_rolls(const Fight& fight) {
  constexpr int rolls = 2000;
  std::array<std::array<double, 4>, 2> means{};
  wits::Generator seeds;
  for (int count = 0; count < rolls; ++count) {
    const std::array<Wounds, 2> wounds = roll(fight, wits::Generator{seeds.next()});
    for (std::size_t side = 0; side < 2; ++side) {
      means[side][0] += wounds[side].health / double{rolls};
      means[side][1] += wounds[side].health == 0 ? 1.0 / rolls : 0;
      means[side][2] += static_cast<double>(wounds[side].excess_damage) / rolls;
      means[side][3] += static_cast<double>(wounds[side].excess_deaths) / rolls;
    }
  }
  return means;
}

} // namespace

json odds_in(const json& question, const Game& game) {
  const Unit& one = game.units.at(question.at("attacker"));
  const Unit& other = game.units.at(question.at("defender"));
  const Footing attacker = footing_of(game, one, one.hex, game.light());
  const Footing defender = footing_of(game, other, other.hex, game.light());
  const Weapon& weapon = one.skills().at(question.at("weapon"));
  const Weapon* answer =
      question.contains("answer") ? &other.skills().at(question.at("answer")) : nullptr;
  const Fight fight =
      fight_of(attacker, weapon, defender, answer, is_flanked(game, attacker, defender));
  json outcomes = json::array();
  for (const Outcome& outcome : exact_outcomes(fight)) {
    outcomes.push_back({outcome.chance, outcome.on_actor.damage, outcome.damage,
                        outcome.on_actor.adds_debuffs, outcome.adds_debuffs});
  }
  return {{"outcomes", outcomes},
          {"rolled", mean_of_rolls(fight)},
          {"foresaw", answer == answer_to(weapon, attacker, defender)}};
}

json after_turn(const json& question, Game game) {
  game.is_our_turn = question.at("was_our_turn");
  end_turn(game);
  json units = json::array();
  for (const Unit& unit : game.units) {
    units.push_back({unit.health, unit.is(poisoned)});
  }
  return {{"units", units}};
}

} // namespace wesnoth
