// What a skill is worth after other steps have changed its victims.
//
// Each victim is followed through every combination of the earlier steps' outcomes: on its own,
// or where blows are answered, together with the actor.
#pragma once

#include <wits/tactician/detail/aims/touching.hpp>
#include <wits/tactician/detail/scoring/answers.hpp>

#include <cstddef>
#include <span>

namespace wits::tactician::detail {

using Steps = std::span<const SkillTarget* const>;

/// Calls `visit(chance, condition)` for each condition in which some steps could leave a unit.
template <class AnyTurn, class Visit>
void for_each_condition(const AnyTurn& turn, Steps steps, const StandpointIn<AnyTurn>& from,
                        std::size_t index, float chance, const Condition& before,
                        const Visit& visit) {
  if (steps.empty() || detail::was_felled(turn, index, before)) {
    visit(chance, before);
    return;
  }
  float unchanged = 1;
  if (detail::touches(turn, *steps[0], from, index)) {
    const auto& skill = turn.skills[steps[0]->skill];
    const auto& unit = turn.units[index];
    const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{turn,  skill, steps[0]->skill, unit,
                                                               index, from,  before};
    OutcomesOf<AnyTurn>::for_each(
        blow, [&](std::size_t /*number*/, float share, const auto& effect) {
          if (share > 0) {
            unchanged -= share;
            detail::for_each_condition(turn, steps.subspan(1), from, index, chance * share,
                                       detail::after(before, effect), visit);
          }
        });
  }
  if (unchanged > 0) {
    detail::for_each_condition(turn, steps.subspan(1), from, index, chance * unchanged, before,
                               visit);
  }
}

/// `conditions(index, present, visit)` calls `visit(chance, condition)` for each condition that a
/// unit could be in by then. Nothing is spent on a unit that has been felled, or by one.
template <class AnyTurn, class Evaluator, class Conditions, class Tracer>
StepWorth later_worth(const AnyTurn& turn, const Evaluator& evaluator, const SkillTarget& pair,
                      const StandpointIn<AnyTurn>& from, const Conditions& conditions,
                      OutcomeTracer<Tracer> shown) {
  if constexpr (OutcomesOf<AnyTurn>::has_answers) {
    return Exchange<AnyTurn, Evaluator>{turn, evaluator, from, conditions}.strike(pair, conditions,
                                                                                  shown);
  } else {
    float fallen = 0;
    conditions(
        turn.actor_index, detail::condition_of(turn.actor),
        [&](float chance, const Condition& actor) { fallen += actor.health > 0 ? 0 : chance; });
    const auto& skill = turn.skills[pair.skill];
    StepWorth total;
    detail::for_each_victim(turn, pair, from, [&](std::size_t index) {
      const auto& unit = turn.units[index];
      StepWorth victim;
      conditions(index, detail::condition_of(unit), [&](float chance, const Condition& condition) {
        shown.share = index == turn.actor_index ? chance : chance * (1 - fallen);
        if (detail::was_felled(turn, index, condition) || !(shown.share > 0)) {
          return;
        }
        const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{turn,  skill, pair.skill, unit,
                                                                   index, from,  condition};
        if (const Worth worth = detail::expected_worth(evaluator, blow, shown); worth.changes) {
          victim.action += shown.share * worth.value;
          victim.share += shown.share;
        }
      });
      total = {total.action + victim.action, larger(total.share, victim.share)};
    });
    return total;
  }
}

/// The conditions that the actor's own steps from one place could leave.
template <class AnyTurn>
struct AfterSteps {
  const AnyTurn& turn;
  Steps steps;
  const StandpointIn<AnyTurn>& from;

  void operator()(std::size_t index, const Condition& present, const auto& visit) const {
    detail::for_each_condition(turn, steps, from, index, 1, present, visit);
  }
};

/// What the last of the actor's own steps from one place is worth.
template <class AnyTurn, class Evaluator, class Tracer>
StepWorth worth_of_last(const AnyTurn& turn, const Evaluator& evaluator, Steps steps,
                        const StandpointIn<AnyTurn>& from, Tracer& tracer) {
  const auto before = [&](std::size_t step) {
    return AfterSteps<AnyTurn>{turn, steps.first(step), from};
  };
  const std::size_t last = steps.size() - 1;
  const OutcomeTracer<Tracer> shown{tracer, static_cast<std::uint32_t>(last)};
  if constexpr (OutcomesOf<AnyTurn>::has_answers) {
    Exchange<AnyTurn, Evaluator> exchange{turn, evaluator, from, Untouched{}};
    for (std::size_t step = last; step > 0; --step) {
      detail::for_each_victim(turn, *steps[step], from, [&](std::size_t unit) {
        for (const SkillTarget* earlier : steps.first(step)) {
          if (detail::touches(turn, *earlier, from, unit)) {
            exchange.follow(unit);
          }
        }
      });
    }
    NoTracer silent;
    for (std::size_t step = 0; step < last; ++step) {
      exchange.strike(*steps[step], before(step), OutcomeTracer<NoTracer>{silent});
    }
    return exchange.strike(*steps[last], before(last), shown);
  } else {
    return detail::later_worth(turn, evaluator, *steps[last], from, before(last), shown);
  }
}

} // namespace wits::tactician::detail
