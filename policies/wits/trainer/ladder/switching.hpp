// Who should be in the field, judged by the race against each foe.
#pragma once

#include <wits/trainer/detail/switch_evaluator.hpp>
#include <wits/trainer/ladder/ace.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits {

/// Replaces a creature with the one whose races against the foes go best.
struct ReplaceByMatchUp {
  using Slot = trainer::SwitchScoreRole;
  using Reads = trainer::detail::RaceKnobs;

  template <class Tracer = NoTracer>
  static float switch_score(const auto& view, Tracer&& tracer = {}) {
    float total = 0;
    for (const auto& foe : view.foes()) {
      const auto race = trainer::detail::match_up(view, foe).race;
      const trainer::detail::BenchRace entered = trainer::detail::enter(view, race);
      total += entered.value_against(race.foe.health);
      trainer::detail::trace_race(tracer, trainer::TracedRace::Opening::replacing, view, foe,
                                  [&] { return course_of_trading(entered.race); });
    }
    return ratio(total, static_cast<float>(view.foes().size()));
  }
};

/// Switches where a bench creature, though it takes a hit on the way in, beats staying by more
/// than SwitchCost. It takes the place of CanSwitch.
class CanSwitchByMatchUp {
public:
  using Reads = Set<SwitchCost, trainer::detail::RaceKnobs>;

  template <class View, class Offers>
  static void offer(const View& view, Offers& offers) {
    if (view.is_trapped() || view.foes().empty()) {
      return refuse_all(view, offers, "the user is trapped, or has no foe", nullptr);
    }
    MatchUps present;
    trainer::PerSlot<trainer::detail::Forecast> forecasts;
    float staying = 0;
    float highest = 0;
    while (present.size() < view.foes().size()) {
      present.push_back(trainer::detail::present_match_up(view, present.size()));
      const trainer::detail::Race& race = present[forecasts.size()].race;
      forecasts.push_back(race.forecast());
      staying += forecasts[forecasts.size() - 1].value;
      highest += race.highest_value();
    }
    const CreatureBurdens burdens = trainer::detail::burdens_of(view, *view.user());
    const trainer::detail::SwitchTerms terms =
        view.ai()
            .template sole<trainer::detail::SwitchTermsRole, trainer::detail::PlainSwitchTerms>()
            .switch_terms(view, present[0].race, burdens);
    const float cost = view.get(SwitchCost{}) + burdens.exit_cost + terms.extra_cost;
    const auto foes = static_cast<float>(present.size());
    if (is_stuck(view, offers, present)) {
      return offer_relief(view, offers, present);
    }
    if constexpr (Offers::traces_details) {
      begin_test(view, offers.tracer(), {staying, cost, terms}, highest);
    }
    if (staying + foes * cost >= highest) {
      return refuse_all(view, offers, cannot_pay, &terms);
    }
    if (is_settling(view, terms)) {
      return refuse_all(view, offers, "the user has only just come in", &terms);
    }
    const float trading =
        trainer::detail::score_of_trading(view, present[0].race, forecasts[0].value);
    if (view.is_one_on_one()) {
      trainer::detail::SwitchEvaluator evaluator{
          {present[0].race, burdens.entry_cost}, forecasts[0], terms.second_race_weight};
      offer_one_on_one(view, offers, evaluator, present, {trading, cost, terms});
    } else {
      offer_in_crowd(view, offers, present, staying / foes, {trading, cost, terms});
    }
  }

private:
  using MatchUps = trainer::PerSlot<trainer::detail::MatchUp>;

  /// What a switch is measured against: the score of staying, and the margin that it needs.
  struct Baseline {
    float staying;
    float cost;
    const trainer::detail::SwitchTerms& terms;
  };

  static constexpr std::string_view cannot_pay = "no switch could beat staying";

  /// Shows so many times the cost of a switch: the knob, and the rest.
  static void show_cost(const auto& view, auto& tracer, float cost, float times) {
    trainer::detail::knob_term<SwitchCost>(view, tracer, times);
    const float further = cost - view.get(SwitchCost{});
    kit::trace_term(tracer, Term{"Cost of leaving", further, times, times * further});
  }

  static void begin_test(const auto& view, auto& tracer, const Baseline& base, float highest) {
    const auto foes = static_cast<float>(view.foes().size());
    kit::traced(
        tracer, "What a switch must beat",
        [&] {
          trainer::detail::plain_term(tracer, "Race if it stays", base.staying);
          show_cost(view, tracer, base.cost, foes);
          return base.staying + foes * base.cost;
        },
        kit::Join::sum);
    trainer::detail::plain_term(tracer, "Best possible race", highest);
    tracer.begin_test(kit::Test{name_of<SwitchCost>, "<", cannot_pay});
  }

  static void show_switch(const auto& view, auto& tracer, const auto& candidate,
                          const trainer::detail::MatchUp& present, const Baseline& base,
                          float gain) {
    kit::note(tracer, kit::Join::sum);
    trainer::detail::trace_races_of_switch(view, tracer, candidate, base.terms);
    trainer::detail::trace_attacks(view, tracer, candidate, present);
    kit::traced(
        tracer, "Score of attacking instead",
        [&] {
          return trainer::detail::score_of_trading(view, present.race, present.race.value(),
                                                   tracer);
        },
        kit::Join::sum);
    trainer::detail::plain_term(tracer, "Better match-up", gain);
    show_cost(view, tracer, base.cost, -1);
  }

  /// Offers a switch that is better than staying by `advantage()`.
  template <class View, class Offers>
  static void offer_switch(const View& view, Offers& offers, const typename View::Member& candidate,
                           const MatchUps& present, const Baseline& base, const auto& advantage) {
    offers.add(view.action(BattleAction::Kind::switch_in, candidate.index),
               [&]([[maybe_unused]] auto& tracer) {
                 const float gain = advantage();
                 if constexpr (Offers::traces_details) {
                   show_switch(view, tracer, candidate, present[0], base, gain);
                 }
                 return base.staying - base.cost + gain;
               });
  }

  template <class View>
  static void offer_one_on_one(const View& view, auto& offers,
                               trainer::detail::SwitchEvaluator& evaluator, const MatchUps& present,
                               const Baseline& base) {
    const auto entry_of = [&](const auto& candidate) {
      return trainer::detail::switch_in(view.as(candidate), view.foes()[0], present[0].foe_move,
                                        base.terms);
    };
    trainer::PerSlot<trainer::detail::Forecast> kept; // Any that do not fit are worked out again.
    view.for_each_on_bench([&](const auto& candidate) {
      const trainer::detail::SwitchIn entry = entry_of(candidate);
      evaluator.add(candidate.index, entry.entered);
      if (kept.size() < trainer::most_in_field) {
        kept.push_back(entry.forecast);
      }
    });
    std::size_t place = 0;
    view.for_each_on_bench([&](const auto& candidate) {
      offer_switch(view, offers, candidate, present, base, [&] {
        return evaluator.advantage_of(
            candidate.index, place < kept.size() ? kept[place] : entry_of(candidate).forecast);
      });
      ++place;
    });
  }

  static void offer_in_crowd(const auto& view, auto& offers, const MatchUps& present, float staying,
                             const Baseline& base) {
    view.for_each_on_bench([&](const auto& candidate) {
      offer_switch(view, offers, candidate, present, base,
                   [&] { return arrival_of(view.as(candidate), present).value - staying; });
    });
  }

  struct Arrival {
    float value = 0; ///< The mean of a newcomer's races against the foes.
    bool can_hurt = false;
  };

  static Arrival arrival_of(const auto& view, const MatchUps& present) {
    Arrival found;
    for (std::size_t place = 0; place < present.size(); ++place) {
      const auto entry =
          trainer::detail::switch_in(view, view.foes()[place], present[place].foe_move);
      found.value += entry.forecast.value / static_cast<float>(present.size());
      found.can_hurt = found.can_hurt || entry.entered.race.user.hit.damage > 0;
    }
    return found;
  }

  /// Whether the user can neither hurt a foe nor gain by any move, and is not about to fall either,
  /// which would bring in the next creature unhit.
  static bool is_stuck(const auto& view, auto& offers, const MatchUps& present) {
    bool stuck = true;
    for (const trainer::detail::MatchUp& one : present) {
      stuck = stuck && one.race.user.hit.damage == 0 &&
              one.race.chance_to_act_after(1, trainer::detail::before_any_move) > 0.5F;
    }
    if (stuck) {
      kit::note(offers.tracer(), kit::Untraced{});
    }
    return stuck && view.best_move_score() <= 0;
  }

  /// Offers, above any move, the bench creatures that can hurt a foe.
  static void offer_relief(const auto& view, auto& offers, const MatchUps& present) {
    view.for_each_on_bench([&](const auto& candidate) {
      const Arrival arrival = arrival_of(view.as(candidate), present);
      const BattleAction action = view.action(BattleAction::Kind::switch_in, candidate.index);
      if (arrival.can_hurt) {
        offers.add(action, trainer::detail::stuck_bonus + arrival.value);
      } else {
        offers.refuse(action, "it cannot hurt a foe either");
      }
    });
  }

  /// A creature that switched in last turn does not switch out, unless a foe switched too. In its
  /// first two turns it may also stay by chance, so that two sides cannot answer each other's
  /// switches for ever.
  static bool is_settling(const auto& view, const trainer::detail::SwitchTerms& terms) {
    const auto sent = static_cast<std::int64_t>(fact::last_sent_turn(*view.user()));
    const std::int64_t age = static_cast<std::int64_t>(fact::turn(view.battle())) - sent;
    if (sent <= 0 || age > 2) {
      return false;
    }
    bool has_new_foe = false;
    for (const auto& foe : view.foes()) {
      has_new_foe = has_new_foe || static_cast<std::int64_t>(fact::last_sent_turn(*foe)) >= sent;
    }
    return (age <= 1 && !has_new_foe && !terms.may_leave_at_once) ||
           view.generator().chance(terms.settling_chance);
  }

  /// With `terms`, a tracer is told how each switch would have gone.
  template <class Offers>
  static void refuse_all([[maybe_unused]] const auto& view, [[maybe_unused]] Offers& offers,
                         [[maybe_unused]] std::string_view reason,
                         [[maybe_unused]] const trainer::detail::SwitchTerms* terms) {
    if constexpr (Offers::is_traced) {
      view.for_each_on_bench([&](const auto& candidate) {
        offers.refuse(view.action(BattleAction::Kind::switch_in, candidate.index), reason);
        if (terms != nullptr) {
          trainer::detail::trace_races_of_switch(view, offers.tracer(), candidate, *terms);
        }
      });
    }
  }
};

} // namespace wits
