// Reading the orders that a creature's partners already have.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits::trainer::detail {

/// Calls `visit(use)` for each move that a partner has been told to use, on the target that its
/// order names.
template <class View, class Visit>
void for_each_ordered_move(const View& view, const Visit& visit) {
  const auto visit_order = [&](const View& partner, const BattleAction& order, const auto& target) {
    if (order.target_bank != target.bank || order.target != target.index) {
      return;
    }
    kit::for_each_present(
        fact::moves(*partner.user()), [&]<class Move>(std::size_t index, const Move& move) {
          if (index == order.index) {
            NoTracer silent;
            visit(MoveUse<View, Move, NoTracer>{partner, partner.user(), move, target, silent});
          }
        });
  };
  const auto allies = view.allies();
  for (const BattleAction& order : view.orders()) {
    for (const auto& ally : allies) {
      if (order.kind != BattleAction::Kind::move || order.user != ally.index) {
        continue;
      }
      const View partner = view.as(ally);
      visit_order(partner, order, view.user());
      for (const auto* targets : {&allies, &view.foes()}) {
        for (const auto& target : *targets) {
          visit_order(partner, order, target);
        }
      }
    }
  }
}

/// The chance that an attack is made this turn. It is not if its user is asleep or must charge it,
/// or if a quicker foe knocks the user out first.
template <class View, class Move, class Tracer>
float chance_to_deliver(const MoveUse<View, Move, Tracer>& use) {
  if (detail::consequences_of(use).charge_turns > 0) {
    return 0;
  }
  float chance = larger(1 - detail::burdens_of(use.view, *use.user).turns_lost, 0);
  // Only an AI that runs races anyway may ask the game for what a race needs.
  if constexpr (runs_races<View>) {
    const int priority = detail::priority_of(use);
    for (const auto& foe : use.view.foes()) {
      chance *= 1 - targeted_chance * detail::match_up(use.view, foe).race.falls_before(priority);
    }
  }
  return chance;
}

} // namespace wits::trainer::detail
