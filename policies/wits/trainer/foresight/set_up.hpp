// Seeing the foe's set-up coming, and finding the time for one's own.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits {

/// Expects a foe to raise its stats in any race where that would pay, with the set-up moves that it
/// has shown or is assumed to have. A slow race then looks as bad as it is, so the user attacks at
/// once, gives a status, clears the boosts or makes way for a creature that can.
class ForeseeSetUp {
public:
  template <class View>
  static void refine_race(const View& view, const typename View::Member& foe,
                          trainer::detail::Race& race) {
    const View foe_view = view.as(foe);
    float best = 0;
    float chance = 0;
    CreatureChange boost;
    const auto consider = [&]<class Move>(const Move& move, float likelihood) {
      if (fact::category(move) != MoveCategory::status ||
          trainer::target_of(move) != MoveTarget::self) {
        return;
      }
      NoTracer silent;
      const CreatureChange change =
          trainer::detail::consequences_of(
              trainer::MoveUse<View, Move, NoTracer>{foe_view, foe, move, foe, silent})
              .user;
      const float attack = race.foe.hit.is_physical ? change.attack : change.special_attack;
      const float gain = (attack - 1) + trainer::detail::doubled_speed_worth * (change.speed - 1);
      if (gain > 0 && change.turns_lost == 0 && race.foe.health + change.health > 0) {
        chance += likelihood;
        boost = gain * likelihood > best ? change : boost;
        best = larger(best, gain * likelihood);
      }
    };
    kit::for_each_present(fact::moves(*foe), [&](std::size_t, const auto& move) {
      if (fact::has_revealed(*foe, move) && trainer::is_usable(foe_view, move)) {
        consider(move, 1);
      }
    });
    if constexpr (fact::assumed_moves.known<decltype(view.battle()), decltype(*foe)>) {
      kit::for_each_present(fact::assumed_moves(view.battle(), *foe),
                            [&](std::size_t, const auto& move) {
                              consider(move, trainer::detail::likelihood_of(view, move));
                            });
    }
    if (best > 0) {
      race.foresee(boost, trainer::detail::set_up_chance * smaller(chance, 1),
                   trainer::detail::foe_set_up_worth);
    }
    race.foe.boost_worth +=
        trainer::detail::foe_boosts_weight * ratio(larger(race.foe.exit_cost, 0), race.foe.health);
  }
};

/// One on one, and while other foes are still to come, values more highly what will outlast this
/// foe. The user may even put off a knock-out to set up, heal or lay a hazard.
struct PrepareForNextFoe {
  template <class View>
  static void refine_race(const View& view, const typename View::Member& foe,
                          trainer::detail::Race& race) {
    if (view.is_one_on_one() && trainer::detail::bench_size(view, foe.bank) > 0) {
      race.may_delay_knock_out = true;
      race.set_up_worth *= trainer::detail::set_up_weight;
      race.lasting_weight = trainer::detail::lasting_weight;
      race.life_worth *= trainer::detail::life_weight;
    }
  }
};

} // namespace wits
