// Valuing a move by what it does to the race to a knock-out.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/match_up.hpp>
#include <wits/trainer/reach.hpp>

#include <cstddef>

namespace wits {

/// Scores a move by how much better the race goes with it than with a wasted turn, plus the damage
/// that it deals now. A status move never scores above 0 while the user has a knock-out.
class SeeKnockOuts {
public:
  using Slot = trainer::FormulaRole;
  using Reads = Set<TempoWorth, trainer::detail::RaceKnobs>;

  static constexpr bool weighs_hit_chance = true;
  static constexpr bool blends_with_team = true;

private:
  struct FoeRace {
    const void* foe;
    trainer::detail::Race race;
    float value_of_waiting;
  };
  using FoeRaces = trainer::PerSlot<FoeRace>;

public:
  using CachePerCall = trainer::detail::PresentMatchUps;

  template <class View>
  static FoeRaces prepare(const View& view) {
    FoeRaces races;
    for (const auto& foe : view.foes()) {
      trainer::detail::Race race = trainer::detail::present_match_up(view, races.size()).race;
      race.user.turns_lost = 0; // The choice matters only if the user acts.
      if constexpr (trainer::Lists<View, trainer::ConsequencesRole>) {
        race.set_up_worth = only_if(is_followed(view, foe), race.set_up_worth);
      }
      races.push_back({foe.creature, race, race.value_of_waiting()});
    }
    return races;
  }

  template <class View, class Move, class Tracer>
  static float rate(const FoeRaces& races, const trainer::MoveUse<View, Move, Tracer>& use) {
    const trainer::detail::Hit hit = trainer::detail::hit_of(use);
    const bool is_status = fact::category(use.move) == MoveCategory::status;
    const bool is_on_foe = use.target.bank != use.user.bank;
    if (hit.chance == 0 || (is_on_foe && !is_status && hit.damage == 0)) {
      return trainer::detail::useless_score;
    }
    MoveConsequences more = trainer::detail::consequences_of(use);
    more.worth *= is_status && !races.empty() ? races[0].race.lasting_weight : 1;
    more.worth += trainer::detail::worth_of_hazards(use.view, more);
    if (use.target.creature == use.user.creature) {
      more.target = {};
    } else if (!is_on_foe) {
      const float missing = 1 - trainer::health_share(*use.target);
      const float healed = smaller(more.target.health, missing) - hit.damage;
      return hit.chance * (trainer::detail::targets_reached(use) * healed + more.worth);
    }
    const bool is_plain = more.user == CreatureChange{} && more.target == CreatureChange{} &&
                          more.drain == 0 && more.worth == 0 && !more.protects &&
                          more.charge_turns == 0;
    if (hit.damage == 0 && (is_plain || !is_status)) {
      return trainer::detail::useless_score;
    }

    float gain = 0;
    float dealt = 0;
    for (const FoeRace& against : races) {
      if (!is_on_foe || against.foe == use.target.creature) {
        gain += (is_plain ? against.race.value_of(hit) : value_with(against, hit, more)) -
                against.value_of_waiting;
        dealt += against.race.tempo(hit);
      }
    }
    if constexpr (kit::Notes<Tracer, trainer::TracedRace>) {
      trace_races(races, use, hit, more);
    }
    if (is_status) {
      gain = (is_waste(races, hit, more) ? smaller(gain, 0) : gain) - trainer::detail::delay_cost;
    }
    if (!use.view.is_one_on_one()) {
      // Others interfere with a race in a crowd, so there damage counts in full, and a life twice.
      const float health = trainer::health_share(*use.target);
      constexpr float weight = trainer::detail::race_weight_in_crowd;
      dealt += use.view.get(LifeWorth{}) * trainer::detail::knock_out_chance(hit.damage, health);
      gain *= is_on_foe ? weight : ratio(weight, static_cast<float>(races.size()));
    }
    if (more.charge_turns > 0) {
      const float fires = chance_to_fire(races, hit, more);
      dealt *= fires / (1 + more.charge_turns);
      gain = fires > 0 ? gain : smaller(gain, 0) - trainer::detail::delay_cost;
    }
    const float reached =
        is_on_foe || more.user.health > 0 ? trainer::detail::targets_reached(use) : 1;
    return total(use, reached, hit.chance, gain, dealt);
  }

private:
  static void trace_races(const FoeRaces& races, const auto& use, const trainer::detail::Hit& hit,
                          const MoveConsequences& more) {
    for (std::size_t place = 0; place < races.size() && use.view.is_actor(); ++place) {
      const trainer::detail::Race& race = races[place].race;
      if (use.target.bank == use.user.bank || races[place].foe == use.target.creature) {
        trainer::detail::trace_race(use.tracer, trainer::TracedRace::Opening::move, use.view,
                                    use.view.foes()[place],
                                    [&] { return race.course(hit, &more, race.foe_hit()); });
      }
    }
  }

  WITS_PER_TARGET static float value_with(const FoeRace& against, const trainer::detail::Hit& hit,
                                          const MoveConsequences& more) {
    if (more.charge_turns > 0) {
      return against.race.value_of_charging(hit, more);
    }
    return against.race.value_of(hit, &more) + (more.protects ? formula_error(against) : 0);
  }

  WITS_PER_TARGET static float chance_to_fire(const FoeRaces& races,
                                              const trainer::detail::Hit& hit,
                                              const MoveConsequences& more) {
    float least = 1;
    for (const FoeRace& against : races) {
      least = smaller(least, against.race.chance_to_act_after(more.charge_turns, hit.priority));
    }
    return least;
  }

  /// Whether a status move passes up a knock-out, heals to no end, or sets up a user that will not
  /// live to gain by it.
  WITS_PER_TARGET static bool is_waste(const FoeRaces& races, const trainer::detail::Hit& hit,
                                       const MoveConsequences& more) {
    const CreatureChange& own = more.user;
    const bool sets_up = larger(larger(own.attack, own.special_attack), own.speed) > 1;
    const bool only_heals = own.health > 0 && !sets_up && more.target == CreatureChange{};
    bool found = false;
    for (const FoeRace& against : races) {
      const trainer::detail::Race& race = against.race;
      found = found || (race.has_knock_out() && !race.may_delay_knock_out) ||
              (only_heals && !race.allows_progress(own.health)) ||
              (sets_up &&
               race.chance_to_use(own, hit.priority) < trainer::detail::least_chance_to_use_boost);
    }
    return found;
  }

  /// What playing out the best hit's turn changes. A protected turn only puts that turn off, and
  /// must not seem to gain by it.
  WITS_PER_TARGET static float formula_error(const FoeRace& against) {
    const trainer::detail::Race& race = against.race;
    const float waiting = against.value_of_waiting;
    return waiting + race.user.hit.chance * (race.value_of(race.user.hit) - waiting) - race.value();
  }

  static float total(const auto& use, float reached, float chance, float gain, float dealt) {
    using trainer::detail::grouped, trainer::detail::plain_term;
    auto& tracer = use.tracer;
    kit::note(tracer, kit::Join::last); // The terms before this one are those of the hit chance.
    return grouped(tracer, "Expected gain", kit::Join::product, [&] {
      const float on_a_hit = grouped(tracer, "Gain on a hit", kit::Join::sum, [&] {
        const float from_race = kit::traced(tracer, "Gain in the race", [&] { return gain; });
        return from_race + (use.view.is_one_on_one()
                                ? trainer::detail::noted_knob<TempoWorth>(use.view, tracer, dealt)
                                : kit::traced(tracer, "Damage dealt", [&] { return dealt; }));
      });
      const float on_each = plain_term(tracer, "Chance to hit", chance) * on_a_hit;
      return (reached == 1 ? 1 : plain_term(tracer, "Creatures reached", reached)) * on_each;
    });
  }

  /// Whether the foe's bank has another living creature.
  static bool is_followed(const auto& view, const auto& foe) {
    int living = 0;
    kit::for_each_present(
        fact::creatures(view.battle(), int{foe.bank}),
        [&](std::size_t, const auto& other) { living += trainer::is_alive(other) ? 1 : 0; });
    return living > 1;
  }
};

namespace trainer::detail {

/// The score of trading hits in a race of this value, on the scale of this AI's moves.
/// A tracer of details is shown the terms that add up to it.
template <class View, class Tracer = NoTracer>
float score_of_trading(const View& view, const Race& race, float value, Tracer&& tracer = {}) {
  if constexpr (runs_races<View>) {
    if (view.is_one_on_one() && race.user.turns_lost == 0) {
      const float tempo = race.tempo(race.user.hit);
      const float gain =
          detail::plain_term(tracer, "Gain in the race", value - race.value_of_waiting());
      if constexpr (kit::TracingDetails<Tracer>) {
        detail::knob_term<TempoWorth>(view, tracer, race.user.hit.chance * tempo);
      }
      return gain + view.get(TempoWorth{}) * race.user.hit.chance * tempo;
    }
  }
  kit::note(tracer, kit::Untraced{});
  return detail::plain_term(tracer, "Best move", larger(view.best_move_score(), 0));
}

} // namespace trainer::detail
} // namespace wits
