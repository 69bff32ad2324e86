// Switching early and often, for the better match-up.
#pragma once

#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/detail/switch_evaluator.hpp>

namespace wits {

/// Makes CanSwitchByMatchUp play for the present match-up, one on one. It counts little on the
/// creature that would follow a loser, as the foe need not stay to meet it. It saves the healthy
/// sooner than the spent, minds the hazards on the way back, and may leave straight after coming
/// in. With several foes in the field it switches less.
struct SwitchForPosition {
  static trainer::detail::SwitchTerms switch_terms(const auto& view,
                                                   const trainer::detail::Race& race,
                                                   const CreatureBurdens& burdens) {
    if (!view.is_one_on_one()) {
      return {.extra_cost = trainer::detail::crowd_switch_cost};
    }
    const float extra_cost =
        trainer::detail::switch_cost_base +
        trainer::detail::switch_cost_per_exit * burdens.exit_cost +
        trainer::detail::switch_cost_per_entry * burdens.entry_cost +
        trainer::detail::switch_cost_per_health * race.user.health +
        trainer::detail::switch_cost_per_foe *
            smaller(trainer::detail::bench_size(view, view.foes()[0].bank), usual_bench);
    return {.extra_cost = extra_cost,
            .second_race_weight = trainer::detail::second_race_weight,
            .foreseen_chance = trainer::detail::position_foreseen_chance,
            .entry_damage_weight = trainer::detail::entry_damage_weight,
            .settling_chance = trainer::detail::position_settling_chance,
            .may_leave_at_once = true};
  }

private:
  static constexpr float usual_bench = 5;
};

/// One on one, adds to a move that switches its user out what the best newcomer's race gains over
/// the user's. A newcomer takes the foe's hit if the move comes first.
struct SeePivots {
  template <class View, class Move, class Tracer>
  static float bonus(const trainer::MoveUse<View, Move, Tracer>& use) {
    const View& view = use.view;
    if (!view.is_one_on_one() || !view.is_actor() ||
        !trainer::detail::consequences_of(use).switches_out) {
      return 0;
    }
    NoTracer silent;
    const trainer::detail::Hit hit = trainer::detail::hit_of(
        trainer::MoveUse<View, Move, NoTracer>{view, use.user, use.move, use.target, silent});
    if (fact::category(use.move) != MoveCategory::status && hit.damage == 0) {
      return 0;
    }
    const trainer::detail::MatchUp present = trainer::detail::present_match_up(view, 0);
    const trainer::detail::Race& race = present.race;
    const float leads = race.leads_with(hit.priority);
    const float dealt = smaller(hit.damage, race.foe.health);
    float best = -infinity;
    view.for_each_on_bench([&](const auto& candidate) {
      const View stand_in = view.as(candidate);
      const trainer::detail::MatchUp found =
          trainer::detail::match_up(stand_in, view.foes()[0], present.foe_move);
      trainer::detail::BenchRace next = trainer::detail::enter(stand_in, found.race);
      next.race.foe.health = larger(race.foe.health - dealt, trainer::detail::least_health);
      const float if_hit = leads > 0 ? next.race.forecast_after({found.expected.mean()}).value : 0;
      const float if_unhit = leads < 1 ? next.race.value() : 0;
      best = larger(best, leads * if_hit + (1 - leads) * if_unhit - next.entry_cost);
    });
    if (!(best > -infinity)) {
      return 0;
    }
    const float taken = (1 - leads) * smaller(race.foe_hit().mean(), race.user.health);
    const float leaving = dealt - taken + best - race.user.exit_cost;
    const float matters = (1 - race.falls_before(hit.priority)) *
                          (1 - trainer::detail::knock_out_chance(hit.damage, race.foe.health));
    return trainer::detail::pivot_weight * hit.chance * matters * (leaving - race.value_of(hit));
  }
};

} // namespace wits
