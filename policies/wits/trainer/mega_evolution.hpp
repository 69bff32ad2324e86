// Mega evolution, which is not scored but joins another action.
#pragma once

#include <wits/trainer/action.hpp>
#include <wits/trainer/facts.hpp>

namespace wits {

/// The first creature of a party that can mega evolve and stays in the field does so.
struct CanMegaEvolve {
  static void amend(const auto& view, BattleAction& action) {
    if (action.kind == BattleAction::Kind::switch_in || action.kind == BattleAction::Kind::flee) {
      return;
    }
    for (const BattleAction& order : view.orders()) {
      if (order.mega_evolves) {
        return;
      }
    }
    action.mega_evolves =
        action.mega_evolves || fact::can_mega_evolve.value_or(false, view.battle(), *view.user());
  }
};

} // namespace wits
