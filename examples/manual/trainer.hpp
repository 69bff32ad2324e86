// Policies of a game's own for the Trainer.
#pragma once

#include <wits/trainer.hpp>

namespace recipes {

// [bonus]
struct Thrifty {
  static bool bonus(const auto& use) { return use.move.pp > 5; }
};

using Miser = wits::TrainerLv1::With<wits::Tunable<Thrifty, 0.1>>;
// [/bonus]

// [filter]
/// A rule of this arena: no items before the third turn.
struct NoEarlyItems {
  static bool allows(const auto& view, const wits::BattleAction& action) {
    return action.kind != wits::BattleAction::Kind::item || view.battle().turn >= 3;
  }
};
// [/filter]

// [part]
/// Sends in whoever has the most health left.
struct SendHealthiest {
  using Slot = wits::trainer::SwitchScoreRole;

  static float switch_score(const auto& view) { return wits::trainer::health_share(*view.user()); }
};
// [/part]

} // namespace recipes
