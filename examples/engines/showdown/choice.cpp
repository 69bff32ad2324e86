#include "engines/showdown/choice.hpp"

#include "engines/showdown/facts.hpp"

#include <wits/trainer/registry.hpp>

#include <stdexcept>

namespace showdown {
namespace {

using wits::BattleAction;
using Trainer = wits::AnyTrainer<Battle>;

Trainer trainer_at(int level) {
  const auto found = wits::TrainerLevels<Battle>::presets().find(level);
  if (!found || level < 0) {
    throw std::runtime_error{"there is no level " + std::to_string(level)};
  }
  return *found;
}

/// A foe's slot counts up from 1, and an ally's down from -1.
std::string aim_of(const Battle& battle, const Move& move, const BattleAction& action) {
  if (battle.slots == 1 ||
      !is_among(move.aim, {"normal", "any", "adjacentFoe", "adjacentAlly", "adjacentAllyOrSelf"})) {
    return "";
  }
  const int slot = battle.sides[action.target_bank].creatures[action.target].slot;
  if (action.target_bank == 1) {
    return " " + std::to_string(slot + 1);
  }
  // The Trainer named no foe, as when the only move left reaches nobody. One must still be named.
  if (move.aim == "adjacentAlly") {
    return action.user == 0 ? " -2" : " -1";
  }
  return move.aim == "adjacentAllyOrSelf" ? " " + std::to_string(-1 - slot) : " 1";
}

std::string words_for(const Battle& battle, const BattleAction& action) {
  const Creature& user = battle.sides[0].creatures[action.user];
  if (action.kind == BattleAction::Kind::switch_in) {
    return "switch " + std::to_string(action.index + 1);
  }
  std::size_t index = action.index;
  while (action.kind != BattleAction::Kind::move && index + 1 < user.moves.size() &&
         user.moves[index].disabled) {
    ++index;
  }
  return "move " + std::to_string(index + 1) + aim_of(battle, user.moves.at(index), action) +
         (!action.mega_evolves   ? ""
          : user.can_mega_evolve ? " mega"
                                 : " terastallize");
}

Names actions(const Trainer& trainer, const Battle& battle, wits::Generator& generator) {
  const auto orders = trainer.trigger(battle, {}, generator);
  if (!orders) {
    throw std::runtime_error{std::string{orders.error().message}};
  }
  Names words(static_cast<std::size_t>(battle.slots), "pass");
  for (const BattleAction& action : *orders) {
    if (!battle.sides[0].creatures[action.user].is_commanding) {
      words.at(action.user) = words_for(battle, action);
    }
  }
  return words;
}

/// Revival Blessing picks among the fainted, so they are shown as the only ones on the bench.
Battle with_fainted_revived(Battle battle, std::size_t reviver) {
  auto& team = battle.sides[0].creatures;
  for (std::size_t index = 0; index < team.size(); ++index) {
    if (index != reviver && team[index].health == 0) {
      team[index].health = team[index].max_health / 2;
      team[index].slot = -1;
    } else if (team[index].slot < 0) {
      team[index].health = 0;
    }
  }
  return battle;
}

Names replacements(const Trainer& trainer, const Battle& battle, wits::Generator& generator) {
  Names words(static_cast<std::size_t>(battle.slots), "pass");
  wits::BattleOrders earlier;
  for (std::size_t who = 0; who < words.size(); ++who) {
    const Creature& leaving = battle.sides[0].creatures[who];
    if (leaving.must_leave) {
      const Battle shown = leaving.is_reviving ? with_fainted_revived(battle, who) : battle;
      if (const auto action = trainer.request_switch(shown, {}, who, earlier, generator)) {
        earlier.push_back(*action);
        words[who] = words_for(battle, *action);
      }
    }
  }
  return words;
}

} // namespace

std::string choice_for(const Question& question) {
  const Battle& battle = question.battle;
  if (battle.slots < 1 || battle.slots > 2) {
    throw std::runtime_error{"the player must have one or two slots"};
  }
  const Trainer trainer = trainer_at(question.level);
  wits::Generator generator{question.seed};
  const auto& team = battle.sides[0].creatures;
  const bool is_replacing =
      std::any_of(team.begin(), team.end(), [](auto& one) { return one.must_leave; });
  const Names words = (is_replacing ? replacements : actions)(trainer, battle, generator);
  return words.size() == 1 ? words[0] : words[0] + ", " + words[1];
}

} // namespace showdown
