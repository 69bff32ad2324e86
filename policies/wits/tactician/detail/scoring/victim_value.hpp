// What a victim is worth: the action modifiers on each outcome, and on its answers to the actor.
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
  std::uint32_t changes = 0; ///< 1 if the blow could make any difference.
  std::uint32_t answers = 0; ///< 1 if something could come back on the actor.
};

/// Shows a tracer the outcomes of one step of a plan.
template <class Tracer>
struct OutcomeTracer {
  Tracer& tracer;
  std::uint32_t step = 0;
  float share = 1; ///< The chance of the Condition that the outcomes start from.

  [[nodiscard]] WITS_INLINE TracedOutcome traced(const auto& blow, std::size_t number,
                                                 float chance) const {
    return {step,
            static_cast<std::uint32_t>(blow.skill_index),
            static_cast<std::uint32_t>(blow.index),
            static_cast<std::uint32_t>(number),
            share * chance,
            false,
            0,
            0};
  }
};

/// Gives `use(hit)`, with what an action modifier is shown of one effect on one unit.
template <class AnyTurn, class Where, class State, class Effect, class Use>
WITS_INLINE auto with_hit(const Blow<AnyTurn, Where, State>& blow, const Effect& effect,
                          const Use& use) {
  Body body = blow.turn.bodies[blow.index];
  body.is_alive = blow.is_alive();
  const Body& shown = std::is_same_v<State, Condition> ? body : blow.turn.bodies[blow.index];
  constexpr bool knows_place = OutcomesOf<AnyTurn>::effect_by_place;
  HitContext<AnyTurn, Effect, std::conditional_t<knows_place, Where, Anywhere>, State> context{
      [&]() WITS_INLINE_LAMBDA {
        if constexpr (knows_place) {
          return blow.where;
        } else {
          return Anywhere{};
        }
      }(),
      blow.state};
  return use(Hit<typename AnyTurn::Scene, decltype(context)>{blow.turn, blow.skill, blow.unit,
                                                             effect, shown, blow.index, context});
}

/// The fallen are of use only to a skill that may be aimed at them.
WITS_INLINE bool concerns(const auto& blow) {
  return blow.is_alive() || Targets{fact::targets(blow.skill)}.fallen;
}

/// Whether only the game's own action modifiers can tell what a blow does, as none of its outcomes
/// changes the unit by the facts that wits reads. A miss beside a hit is thus never shown to them.
template <class Evaluator, class AnyBlow, class Simulated>
WITS_INLINE bool is_for_own_modifiers([[maybe_unused]] const AnyBlow& blow,
                                      [[maybe_unused]] Simulated& simulated) {
  if constexpr (Evaluator::has_own_actions) {
    bool is_known = false;
    detail::for_each_listed(simulated, [&]<class Outcome>(std::size_t, const Outcome& outcome) {
      is_known = is_known || blow.changes(outcome);
      if constexpr (std::is_same_v<Outcome, Effect>) { // It has no member that wits cannot read.
        is_known = is_known || outcome.revives || detail::may_change(outcome);
      }
    });
    return !is_known && detail::concerns(blow);
  } else {
    return false;
  }
}

/// Whether an effect makes a difference: by its facts, or if `asks_own` to the game's modifiers.
template <class Evaluator, class AnyBlow>
WITS_INLINE bool counts([[maybe_unused]] const Evaluator& evaluator, const AnyBlow& blow,
                        const auto& effect, [[maybe_unused]] bool asks_own) {
  if constexpr (Evaluator::has_own_actions) {
    if (asks_own && detail::with_hit(blow, effect, [&](const auto& hit) {
          return evaluator.own_value(hit) != 0;
        })) {
      return true;
    }
  }
  return blow.changes(effect);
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

/// Calls `visit(answer)` for each part of an outcome that comes back on the actor.
template <class Outcome>
WITS_INLINE void for_each_answer(const auto& blow, const Outcome& outcome, const auto& visit) {
  const auto offer = [&](const auto& given) WITS_INLINE_LAMBDA {
    if (kit::is_present(given)) {
      visit(kit::pointee(given));
    }
  };
  if constexpr (fact::on_actor.known<Outcome>) {
    offer(fact::on_actor(outcome));
  }
  if constexpr (fact::counter.known<Outcome>) {
    if (blow.is_alive() &&
        detail::damage_of(outcome) < static_cast<float>(fact::health(blow.victim()))) {
      offer(fact::counter(outcome));
    }
  }
}

/// The action modifiers' value for one effect, if it counts.
template <class Tracer>
WITS_INLINE float value_if(bool counts, const auto& evaluator, const auto& blow, const auto& effect,
                           [[maybe_unused]] TracedOutcome traced, Tracer& tracer) {
  if constexpr (Tracing<Tracer>) {
    traced.damage = detail::damage_of(effect);
    traced.healing = fact::healing.value_or(0.F, effect);
    tracer.option(traced);
  }
  float value = 0;
  if (counts) {
    detail::with_hit(blow, effect, [&](const auto& hit) WITS_INLINE_LAMBDA {
      evaluator.rate_hit(hit, value, tracer);
    });
  }
  if constexpr (Tracing<Tracer>) {
    tracer.scored(value);
  }
  return value;
}

/// The value of one outcome, were it sure. Its answers land in turn on `actor`, which they change.
template <class Evaluator, class AnyTurn, class Where, class State, class Tracer>
WITS_INLINE Worth worth_of_outcome(const Evaluator& evaluator,
                                   const Blow<AnyTurn, Where, State>& blow, const auto& outcome,
                                   bool asks_own, [[maybe_unused]] Condition& actor,
                                   TracedOutcome traced, Tracer& tracer) {
  const bool changes = detail::counts(evaluator, blow, outcome, asks_own);
  Worth worth{detail::value_if(changes, evaluator, blow, outcome, traced, tracer), changes};
  if constexpr (OutcomesOf<AnyTurn>::has_answers) {
    const AnyTurn& turn = blow.turn;
    if (blow.index == turn.actor_index) {
      actor = detail::after(actor, outcome);
    }
    if (!blow.is_alive() && !(changes && detail::concerns(blow))) {
      return worth;
    }
    traced.on_actor = true;
    detail::for_each_answer(blow, outcome, [&]<class Given>(const Given& given) WITS_INLINE_LAMBDA {
      const auto& effect = detail::as_effect(given);
      const Blow<AnyTurn, Where, Condition> back{
          turn, blow.skill, blow.skill_index, turn.actor, turn.actor_index, blow.where, actor};
      // What changes nothing now may do so after another answer.
      worth.answers |= detail::may_change(effect) || (asks_own && !std::is_arithmetic_v<Given>);
      if (back.is_alive() &&
          detail::counts(evaluator, back, effect, asks_own && !std::is_arithmetic_v<Given>)) {
        worth.value += detail::value_if(true, evaluator, back, effect, traced, tracer);
        worth.changes = true;
        actor = detail::after(actor, effect);
      }
    });
  }
  return worth;
}

/// The same for an outcome that finds the actor as it is now.
template <class AnyTurn, class Where, class State, class Tracer>
WITS_INLINE Worth worth_alone(const auto& evaluator, const Blow<AnyTurn, Where, State>& blow,
                              const auto& outcome, bool asks_own, const TracedOutcome& traced,
                              Tracer& tracer) {
  Condition actor{};
  if constexpr (OutcomesOf<AnyTurn>::has_answers) {
    actor = detail::condition_of(blow.turn.actor);
  }
  return detail::worth_of_outcome(evaluator, blow, outcome, asks_own, actor, traced, tracer);
}

/// The sum of chance * value over a blow's outcomes.
template <class Evaluator, class AnyBlow, class Tracer>
WITS_INLINE Worth expected_worth(const Evaluator& evaluator, const AnyBlow& blow,
                                 const OutcomeTracer<Tracer>& shown) {
  using Outcomes = OutcomesOf<decltype(blow.turn)>;
  Worth total;
  Outcomes::simulate(blow, [&](auto& simulated) WITS_INLINE_LAMBDA {
    const bool asks_own = detail::is_for_own_modifiers<Evaluator>(blow, simulated);
    Outcomes::for_each_in(
        blow, simulated,
        [&](std::size_t number, float chance, const auto& outcome) WITS_INLINE_LAMBDA {
          if (Tracing<Tracer> && !(chance > 0)) {
            return;
          }
          const Worth worth = detail::worth_alone(evaluator, blow, outcome, asks_own,
                                                  shown.traced(blow, number, chance), shown.tracer);
          total.value += only_if(chance > 0, chance * worth.value);
          total.changes |= (chance > 0) & worth.changes;
          total.answers |= (chance > 0) & worth.answers;
        });
  });
  return total;
}

template <class Evaluator, class AnyBlow>
WITS_INLINE Worth expected_worth(const Evaluator& evaluator, const AnyBlow& blow) {
  NoTracer silent;
  return detail::expected_worth(evaluator, blow, OutcomeTracer<NoTracer>{silent});
}

} // namespace wits::tactician::detail
