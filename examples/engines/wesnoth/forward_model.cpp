#include "engines/wesnoth/forward_model.hpp"

#include "engines/wesnoth/rules.hpp"

#include <algorithm>

namespace wesnoth {
namespace {

// In hit points.
constexpr float worth_of_life = 20;
constexpr float cost_of_poison = 8;
constexpr float widest_lead = 1000;

/// About how much a fight's luck has cost one unit by the end of a rollout. Its mean is 0, so
/// taking it out of a value leaves the mean as it is, and lessens the noise: it is a control
/// variate.
float bad_luck(const Wounds& wounds) {
  return 1.6F * wounds.excess_damage + 14 * wounds.excess_deaths;
}

float worth_of_army(const Game& game, bool is_ours) {
  float worth = 0;
  for (const Unit& unit : game.units) {
    if (unit.is_ours == is_ours && unit.health > 0) {
      worth += worth_of_life + static_cast<float>(unit.health) -
               (unit.is(poisoned) ? cost_of_poison : 0);
    }
  }
  return worth;
}

} // namespace

Position position_of(const Game& game, Routes& routes) {
  Position position{game, {}, std::nullopt};
  position.script.update(game, our_style, routes, {});
  return position;
}

void ForwardModel::apply(Position& position, const Command& command, wits::Generator& dice) const {
  Game& game = position.game;
  // A unit keeps its dice for a turn whenever it acts, so candidates that only change the order of
  // the attacks meet the same luck.
  position.dice = position.dice.value_or(dice);
  const auto dice_for = [&, all = *position.dice](std::size_t slot) {
    const auto turns = static_cast<std::size_t>(position.turns);
    return wits::Generator{all.peek(turns * (Script::most_units + 1) + slot)};
  };

  const auto [own, other] = perform(game, command, dice_for(command.unit));
  position.adjustment +=
      weight_of(game.is_our_turn) * bad_luck(own) + weight_of(!game.is_our_turn) * bad_luck(other);

  const bool has_killed = command.foe != nobody && (own.health == 0 || other.health == 0);
  const bool ends_turn = std::ranges::none_of(game.units, &Unit::is_ready);
  if (ends_turn) {
    end_turn(game);
    ++position.turns;
    position.adjustment -= 0.1F * urgency * worth_of_army(game, false);
  }
  if (ends_turn || has_killed) {
    position.script.update(game, game.is_our_turn ? our_style : default_ai_style, *routes,
                           dice_for(Script::most_units));
  }
}

float ForwardModel::value(const Position& position, int /*side*/) const {
  const float lead = weight_of(true) * worth_of_army(position.game, true) +
                     weight_of(false) * worth_of_army(position.game, false) + position.adjustment;
  return wits::clamped(lead / widest_lead, -1, 1);
}

wits::Result<Command> ForwardModel::scripted_command(const Position& position) {
  const Game& game = position.game;
  const bool goes_on = game.turn <= game.scenario->last_turn && worth_of_army(game, true) > 0 &&
                       worth_of_army(game, false) > 0;
  if (const auto command = goes_on ? position.script.next_command(game) : std::nullopt) {
    return *command;
  }
  return wits::Error{wits::Problem::no_option, "the game is over"};
}

float ForwardModel::weight_of(bool is_ours) const { return is_ours ? 1 - 0.7F * urgency : -1; }

} // namespace wesnoth
