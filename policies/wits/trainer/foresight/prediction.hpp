// Choosing a move with the foe's likely switch in mind.
#pragma once

#include <wits/trainer/detail/foe_bench.hpp>
#include <wits/trainer/detail/foresight_constants.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits {

/// One on one, a healthy foe that is losing its race is expected to make way for the best of its
/// revealed bench. A move then also scores what it would gain against that creature as it comes in.
class PredictSwitches {
  template <class View>
  struct Prediction {
    float chance = 0;
    typename View::Member newcomer{};
    trainer::detail::Race race{};
    float value_of_waiting = 0;
  };

public:
  using Reads = Set<TempoWorth>;

  template <class View>
  static Prediction<View> prepare(const View& view) {
    Prediction<View> found;
    if (!view.is_one_on_one() || !view.is_actor()) {
      return found;
    }
    const auto& foe = view.foes()[0];
    const auto bench = trainer::detail::revealed_bench(view, foe, most_newcomers);
    if (bench.empty() || trainer::health_share(*foe) < trainer::detail::foe_spent_health ||
        view.as(foe).is_trapped() || was_chosen_against_user(view, foe)) {
      return found;
    }
    const float value = trainer::detail::present_match_up(view, 0).race.value();
    const float chance = clamped(2 * (value - trainer::detail::foe_leaves_at), 0, 1);
    if (!(chance > 0)) {
      return found;
    }
    float lowest = value - trainer::detail::foe_switch_margin;
    for (const auto& benched : bench) {
      const trainer::detail::Race race = trainer::detail::plain_match_up(view, benched).race;
      if (const float against = race.value(); against < lowest) {
        lowest = against;
        found = {chance, benched, race};
      }
    }
    if (found.chance > 0) {
      found.race.user.turns_lost = 0;
      found.race.foe.turns_lost += 1; // It spends this turn coming in.
      found.value_of_waiting = found.race.value_of_waiting();
    }
    return found;
  }

  template <class View, class Move, class Tracer>
  static float bonus(const Prediction<View>& predicted,
                     const trainer::MoveUse<View, Move, Tracer>& use) {
    if (predicted.chance == 0) {
      return 0;
    }
    const bool is_on_foe = use.target.bank != use.user.bank;
    NoTracer silent;
    const trainer::MoveUse<View, Move, NoTracer> instead{
        use.view, use.user, use.move, is_on_foe ? predicted.newcomer : use.target, silent};
    const trainer::detail::Hit hit = trainer::detail::hit_of(instead);
    MoveConsequences more = trainer::detail::consequences_of(instead);
    if (more.protects || more.charge_turns > 0 ||
        (fact::category(use.move) != MoveCategory::status && hit.damage == 0)) {
      return 0;
    }
    more.target = is_on_foe ? more.target : CreatureChange{};
    more.worth += trainer::detail::worth_of_hazards(use.view, more);
    const trainer::detail::Race& race = predicted.race;
    using trainer::detail::plain_term;
    kit::note(use.tracer, kit::Join::product);
    const float gain =
        trainer::detail::grouped(use.tracer, "Gain on the newcomer", kit::Join::sum, [&] {
          const float in_race = plain_term(use.tracer, "Gain in the race",
                                           race.value_of(hit, &more) - predicted.value_of_waiting);
          return in_race +
                 trainer::detail::knob_term<TempoWorth>(use.view, use.tracer, race.tempo(hit));
        });
    const float trust =
        plain_term(use.tracer, "Trust in the guess", trainer::detail::prediction_weight);
    const float switches = plain_term(use.tracer, "Chance that the foe switches", predicted.chance);
    return trust * switches * plain_term(use.tracer, "Chance to hit", hit.chance) * gain;
  }

private:
  static constexpr std::size_t most_newcomers = 2;

  /// A foe that has just come in to face the user is not about to leave.
  static bool was_chosen_against_user(const auto& view, const auto& foe) {
    const auto sent = static_cast<float>(fact::last_sent_turn(*foe));
    return static_cast<float>(fact::turn(view.battle())) - sent <= 1 &&
           static_cast<float>(fact::last_sent_turn(*view.user())) < sent;
  }
};

} // namespace wits
