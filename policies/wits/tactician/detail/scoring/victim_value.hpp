// What a victim is worth: the action modifiers on each outcome, and on what comes back from it.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/scoring/outcomes.hpp>
#include <wits/tactician/ready_made.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::tactician::detail {

/// Its flags are as wide as its value, or g++ would pack them into one register and unpack them.
struct Worth {
  float value = 0;
  std::uint32_t changes = 0;  ///< 1 if the blow could make any difference.
  std::uint32_t is_sound = 1; ///< 0 if its chances made no sense.
};

/// Shows a tracer the outcomes of one step of a plan.
template <class Tracer>
struct OutcomeTracer {
  Tracer& tracer;
  std::uint32_t step = 0;
  std::uint32_t skill = 0;
  float share = 1; ///< The chance of the Condition that the outcomes start from.
};

/// The action modifiers' value for one effect on one unit. It is 0 unless that changes the unit.
template <class Evaluator, class AnyTurn, class Where, class State, class Effect, class Tracer>
WITS_INLINE Worth worth_of_effect(const Evaluator& evaluator,
                                  const Blow<AnyTurn, Where, State>& blow, const Effect& effect,
                                  Tracer& tracer) {
  Body body = blow.turn.bodies[blow.index];
  if constexpr (std::is_same_v<State, Condition>) {
    body.is_alive = blow.state.health > 0;
  }
  Worth worth{0, detail::changes(effect, detail::in_state(blow.unit, blow.state), body.is_alive)};
  if (worth.changes) {
    const auto where = [&]() WITS_INLINE_LAMBDA {
      if constexpr (RulesOf<AnyTurn>::has.effect_by_place) {
        return blow.where;
      } else {
        return Anywhere{};
      }
    };
    using Context = HitContext<AnyTurn, Effect, decltype(where()), State>;
    const Body& shown = std::is_same_v<State, Condition> ? body : blow.turn.bodies[blow.index];
    evaluator.rate_hit(
        Hit<typename AnyTurn::Scene, Context>{
            blow.turn, blow.skill, blow.unit, effect, shown, blow.index, {where(), blow.state}},
        worth.value, tracer);
  }
  return worth;
}

/// A number stands for so much damage, or for healing if it is negative.
template <class Given>
WITS_INLINE decltype(auto) as_effect(const Given& given) {
  if constexpr (std::is_arithmetic_v<Given>) {
    const auto damage = static_cast<float>(given);
    return Effect{.physical_damage = larger(0, damage), .healing = larger(0, -damage)};
  } else {
    return (given);
  }
}

/// Calls `visit(effect)` for each part of an outcome that comes back on the actor.
template <class AnyBlow, class Outcome, class Visit>
WITS_INLINE void for_each_return(const AnyBlow& blow, const Outcome& outcome, const Visit& visit) {
  static_assert(fact::on_actor.known<Outcome> || fact::counter.known<Outcome>,
                "wits: SeeRetaliation reads an effect's `on_actor` or `counter`, and this type has "
                "neither: give it one as a const member, or in its Adapter");
  const auto offer = [&](const auto& given) WITS_INLINE_LAMBDA {
    if (kit::is_present(given)) {
      visit(detail::as_effect(kit::pointee(given)));
    }
  };
  if constexpr (fact::on_actor.known<Outcome>) {
    offer(fact::on_actor(outcome));
  }
  if constexpr (fact::counter.known<Outcome>) {
    const auto health = static_cast<float>(fact::health(detail::in_state(blow.unit, blow.state)));
    if (health > 0 && detail::damage_of(outcome) < health) {
      offer(fact::counter(outcome));
    }
  }
}

/// The value of one outcome, were it sure. `traced` describes it to a tracer.
template <class Evaluator, class AnyTurn, class Where, class State, class Outcome, class Tracer>
WITS_INLINE Worth worth_of_outcome(const Evaluator& evaluator,
                                   const Blow<AnyTurn, Where, State>& blow, const Outcome& outcome,
                                   [[maybe_unused]] TracedOutcome traced, Tracer& tracer) {
  const auto rate = [&](const auto& landing, const auto& effect) WITS_INLINE_LAMBDA {
    if constexpr (Tracing<Tracer>) {
      traced.damage = detail::damage_of(effect);
      traced.healing = fact::healing.value_or(0.F, effect);
      if (traced.on_actor && !detail::changes(effect, landing.unit, true)) {
        return Worth{};
      }
      tracer.option(traced);
    }
    const Worth part = detail::worth_of_effect(evaluator, landing, effect, tracer);
    if constexpr (Tracing<Tracer>) {
      tracer.scored(part.value);
    }
    return part;
  };
  Worth worth = rate(blow, outcome);
  if constexpr (RulesOf<AnyTurn>::has.retaliation) {
    const AnyTurn& turn = blow.turn;
    const Blow<AnyTurn, Where> back{turn, blow.skill, turn.actor, turn.actor_index, blow.where};
    traced.on_actor = true;
    detail::for_each_return(blow, outcome, [&](const auto& effect) WITS_INLINE_LAMBDA {
      const Worth part = rate(back, effect);
      worth.value += part.value;
      worth.changes = worth.changes || part.changes;
    });
  }
  return worth;
}

/// The sum of chance * value over a blow's outcomes.
template <class Evaluator, class AnyBlow, class Tracer>
WITS_INLINE Worth expected_worth(const Evaluator& evaluator, const AnyBlow& blow,
                                 const OutcomeTracer<Tracer>& shown) {
  Worth total;
  total.is_sound = detail::for_each_outcome(blow, [&](std::size_t number, float chance,
                                                      const auto& outcome) WITS_INLINE_LAMBDA {
    if (Tracing<Tracer> && !(chance > 0)) {
      return;
    }
    const TracedOutcome traced{shown.step,
                               shown.skill,
                               static_cast<std::uint32_t>(blow.index),
                               static_cast<std::uint32_t>(number),
                               shown.share * chance,
                               false,
                               0,
                               0};
    const Worth worth = detail::worth_of_outcome(evaluator, blow, outcome, traced, shown.tracer);
    total.value += only_if(chance > 0, chance * worth.value);
    total.changes |= (chance > 0) & worth.changes;
  });
  return total;
}

template <class Evaluator, class AnyBlow>
WITS_INLINE Worth expected_worth(const Evaluator& evaluator, const AnyBlow& blow) {
  NoTracer silent;
  return detail::expected_worth(evaluator, blow, OutcomeTracer<NoTracer>{silent});
}

/// As expected_worth(), with a place in each lane.
template <class Real>
struct ExpectedValue {
  using Mask = decltype(Real{} < Real{});

  WITS_INLINE void add(const Real& given_chance, const Real& outcome, const Mask& is_a_change) {
    const Real chance = chances.take(given_chance);
    const Mask counts = chance > 0.F && is_a_change;
    value += only_if(counts, chance * outcome);
    changes = changes || counts;
  }

  ChanceLeft<Real> chances;
  Real value{0.F};
  Mask changes{false};
};

/// A blow's outcomes, each rated once, for a game in which only their chances depend on the place.
template <std::size_t Count>
struct RatedOutcomes {
  std::array<float, Count> values;
  std::uint32_t changing; ///< A bit for each outcome that makes a difference.

  WITS_INLINE void set(std::size_t number, Worth worth) {
    values[number] = worth.value;
    changing |= worth.changes << number;
  }

  /// Rates the outcomes, and gives a value that no chances can exceed.
  template <class Evaluator, class AnyTurn>
  WITS_INLINE Worth rate(const Evaluator& evaluator, const Blow<AnyTurn>& blow) {
    RatedOutcomes rated{};
    Worth best;
    float best_so_far = 0;
    NoTracer silent;
    detail::with_simulation(blow, [&](auto&& simulated) WITS_INLINE_LAMBDA {
      detail::for_each_listed<RulesOf<AnyTurn>>(
          simulated, [&](std::size_t number, const auto& outcome) WITS_INLINE_LAMBDA {
            if (number >= Count) {
              best.is_sound = false;
              return;
            }
            rated.set(number, detail::worth_of_outcome(evaluator, blow, outcome, {}, silent));
            // What this outcome adds to the earlier ones can be had only from it or a later one.
            const float gain = rated.values[number] - best_so_far;
            best.value += larger(0, gain) * fact::most_chance.value_or(1.F, outcome);
            best_so_far = larger(best_so_far, rated.values[number]);
          });
    });
    *this = rated;
    constexpr float room_for_rounding = 1.0001F;
    return {smaller(infinity, best.value * room_for_rounding), rated.changing != 0, best.is_sound};
  }

  /// As expected(), and quicker, but it may give NaN where an outcome's value is not finite.
  template <class Real, class Chances>
  WITS_INLINE Real expected_or_nan(const Chances& given) const {
    ChanceLeft<Real> chances;
    Real total{0.F};
    [&]<std::size_t... Number>(std::index_sequence<Number...>) WITS_INLINE_LAMBDA {
      ((total += chances.take(given[Number]) * values[Number]), ...);
    }(std::make_index_sequence<Count>{});
    return total;
  }

  /// The expected value in each lane. It sets `changes` where some outcome with a chance does.
  template <class Real, class Chances, class Mask>
  WITS_INLINE Real expected(const Chances& given, Mask& changes) const {
    ExpectedValue<Real> total;
    [&]<std::size_t... Number>(std::index_sequence<Number...>) WITS_INLINE_LAMBDA {
      (total.add(given[Number], values[Number], (changing >> Number & 1U) != 0), ...);
    }(std::make_index_sequence<Count>{});
    changes = total.changes;
    return total.value;
  }
};

} // namespace wits::tactician::detail
