// What a skill is worth after other steps have changed its victims.
//
// Each victim is followed on its own, through every combination of the earlier steps' outcomes.
#pragma once

#include <wits/tactician/detail/aims/touching.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>

#include <cstddef>
#include <span>

namespace wits::tactician::detail {

using Steps = std::span<const SkillTarget* const>;

template <class AnyTurn>
using StandpointIn = Standpoint<typename RulesOf<AnyTurn>::Place>;

template <class AnyTurn>
WITS_INLINE bool was_felled(const AnyTurn& turn, std::size_t unit, const Condition& condition) {
  return turn.bodies[unit].is_alive && !(condition.health > 0);
}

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
    const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{turn,  skill, unit,
                                                               index, from,  before};
    detail::for_each_outcome(blow, [&](std::size_t /*number*/, float share, const auto& effect) {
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

struct LaterWorth {
  float action = 0;
  float share = 0; ///< The chance that it still changes a victim, for the likeliest victim.
};

/// `conditions(index, present, visit)` calls `visit(chance, condition)` for each condition that a
/// unit could be in by then. Nothing is spent on a unit that has been felled.
template <class AnyTurn, class Evaluator, class Conditions, class Tracer>
LaterWorth later_worth(const AnyTurn& turn, const Evaluator& evaluator, const SkillTarget& pair,
                       const StandpointIn<AnyTurn>& from, const Conditions& conditions,
                       OutcomeTracer<Tracer> shown) {
  const auto& skill = turn.skills[pair.skill];
  LaterWorth total;
  detail::for_each_victim(turn, pair, from, [&](std::size_t index) {
    const auto& unit = turn.units[index];
    LaterWorth victim;
    conditions(index, detail::condition_of(unit), [&](float chance, const Condition& condition) {
      if (detail::was_felled(turn, index, condition)) {
        return;
      }
      shown.share = chance;
      const Blow<AnyTurn, StandpointIn<AnyTurn>, Condition> blow{turn,  skill, unit,
                                                                 index, from,  condition};
      if (const Worth worth = detail::expected_worth(evaluator, blow, shown); worth.changes) {
        victim.action += chance * worth.value;
        victim.share += chance;
      }
    });
    total = {total.action + victim.action, larger(total.share, victim.share)};
  });
  return total;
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

} // namespace wits::tactician::detail
