#include "lab/score/scores.hpp"

#include "games/common/text.hpp"

#include <wits/trainer.hpp>

#include <algorithm>

namespace score {
namespace {

using wits::BattleAction;
using Kind = BattleAction::Kind;

std::string id_of(const wits::trainer::Battle& battle, const BattleAction& action) {
  switch (action.kind) {
  case Kind::move:
    return battle.creatures(0)[action.user].moves[action.index].name;
  case Kind::switch_in:
    return battle.creatures(0)[action.index].name;
  case Kind::item:
    return battle.bag(0, 0)[action.index].name;
  case Kind::struggle:
    return "struggle";
  default:
    return "flee";
  }
}

template <class Entry>
Entry& entry_for(std::vector<Entry>& entries, const std::string& id) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Scored& entry) { return entry.id == id; });
  if (found != entries.end()) {
    return *found;
  }
  Entry& added = entries.emplace_back();
  added.id = id;
  added.score = -wits::infinity;
  return added;
}

/// Writes down what a real decision scored.
class Recorder : public wits::NoTracer {
public:
  Recorder(const wits::trainer::Battle& battle, Scores& scores)
      : battle_{battle}, scores_{scores} {}

  void option(const BattleAction& action) { action_ = action; }

  void leave(const wits::Term& term) {
    if (term.name == "Danger") {
      scores_.danger = term.raw;
    }
  }

  void scored(float score) {
    const std::string id = id_of(battle_, action_);
    if (action_.kind == Kind::flee) {
      scores_.can_flee = true;
    } else if (action_.kind == Kind::item) {
      scores_.items.push_back({id, score});
    } else if (action_.kind == Kind::switch_in) {
      entry_for(scores_.switch_in, id).score = score;
    } else {
      float& best = entry_for(scores_.moves, id).score;
      best = std::max(best, score);
    }
  }

private:
  const wits::trainer::Battle& battle_;
  Scores& scores_;
  BattleAction action_;
};

/// Adds what a decision may skip: targets that it does not draw, the bench, and the danger.
template <class View>
void score_everything(const View& view, Scores& scores) {
  view.for_each_on_bench([&](const auto& candidate) {
    scores.switch_in.push_back({candidate->name, wits::trainer::switch_score(view, candidate)});
  });
  if (!scores.is_alive) {
    return;
  }
  scores.danger = wits::trainer::danger(view);
  const wits::trainer::Appraiser<View> appraiser{view};
  bool must_struggle = true;
  for (const wits::trainer::Move& move : view.user()->moves) {
    if (wits::trainer::is_usable(view, move)) {
      must_struggle = false;
      for (const auto& target : wits::trainer::targets_of(view, move.target)) {
        entry_for(scores.moves, move.name)
            .targets.push_back({target->name, appraiser.score_on(move, target)});
      }
    }
  }
  if (must_struggle) {
    for (const auto& foe : view.foes()) {
      entry_for(scores.moves, "struggle")
          .targets.push_back({foe->name, wits::MoveFormula::rate_struggle(view, foe)});
    }
  }
}

template <class Ai>
Scores score_creature(const wits::trainer::Battle& battle, std::size_t who,
                      wits::Generator& generator) {
  Scores scores;
  scores.id = battle.creatures(0)[who].name;
  scores.is_alive = battle.creatures(0)[who].health > 0;
  const wits::Status inspected = Ai{}.inspect(
      battle, {}, who, generator, [&](const auto& view) { score_everything(view, scores); });
  if (!inspected) {
    throw common::InputError{inspected.error().message};
  }
  const auto action = Ai{}.decide(battle, {}, who, generator, Recorder{battle, scores});
  if (action && action->kind != Kind::none) {
    scores.choice = id_of(battle, *action);
  }
  return scores;
}

} // namespace

std::vector<Scores> score_battle(const wits::trainer::Battle& battle, int level, Rules rules,
                                 wits::Generator& generator) {
  decltype(&score_creature<wits::Wild>) score = nullptr;
  wits::for_each_trainer_level([&]<class Preset>(int number, std::type_identity<Preset>) {
    if (number == level) {
      score = rules == Rules::published
                  ? &score_creature<Preset>
                  : &score_creature<typename Preset::template With<wits::ShippedRules>>;
    }
  });
  if (score == nullptr) {
    throw common::InputError{"there is no level " + std::to_string(level)};
  }
  std::vector<Scores> all;
  for (std::size_t who = 0; who < battle.creatures(0).size(); ++who) {
    if (battle.creatures(0)[who].slot >= 0) {
      all.push_back(score(battle, who, generator));
    }
  }
  return all;
}

} // namespace score
