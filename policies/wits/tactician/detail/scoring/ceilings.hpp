// Upper bounds on what a blow could be worth once other blows have changed its victim.
//
// Each stock modifier is monotonic in a unit's health and in its statuses, so its most is found at
// the corners of their range. Nothing of the kind is known of a game's own modifiers.
#pragma once

#include <wits/tactician/detail/scoring/answers.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

/// The least and the most health and statuses that a unit could have.
struct ConditionRange {
  Condition least;
  Condition most;

  static ConditionRange of_any(const Condition& now) {
    return {{0, now.max_health, no_bits, no_bits}, {1e30F, now.max_health, ~no_bits, ~no_bits}};
  }
};

/// Whether the corners bound every blow's value.
template <class AnyTurn, class Evaluator>
inline constexpr bool has_ceilings =
    Evaluator::has_monotonic_actions && !OutcomesOf<AnyTurn>::simulates_later() &&
    !OutcomesOf<AnyTurn>::has_statuses;

/// The most that one effect could be worth on a unit that lives now. It is below 0 only if
/// `may_lose` and the effect is sure to land on the living.
template <class AnyTurn, class Where, class State>
WITS_INLINE float effect_ceiling(const auto& evaluator, const Blow<AnyTurn, Where, State>& blow,
                                 const auto& effect, const ConditionRange& range, bool may_lose) {
  const float damage = detail::damage_of(effect);
  const float lowest = larger(1e-30F, range.least.health);
  const float surviving = std::bit_cast<float>(std::bit_cast<std::uint32_t>(larger(0, damage)) + 1);
  const auto with_health = [](Condition condition, float health) WITS_INLINE_LAMBDA {
    condition.health = health;
    return condition;
  };
  const std::array corners{
      range.most, with_health(range.least, range.most.health), with_health(range.least, lowest),
      with_health(range.least, smaller(larger(lowest, surviving), range.most.health))};
  const float most = evaluator.most_of([&](const auto& rate) WITS_INLINE_LAMBDA {
    float best = -infinity;
    for (const Condition& corner : corners) {
      const Blow<AnyTurn, Where, Condition> then{
          blow.turn, blow.skill, blow.skill_index, blow.unit, blow.index, blow.where, corner};
      best = larger(best, detail::with_hit(then, effect, rate));
    }
    return best;
  });
  return may_lose && range.least.health > 0 && damage != 0 ? most : larger(0, most);
}

/// The same for an outcome with its answers, which may find the actor in any condition.
template <class AnyTurn, class Where, class State>
WITS_INLINE float outcome_ceiling(const auto& evaluator, const Blow<AnyTurn, Where, State>& blow,
                                  const auto& outcome, const ConditionRange& range, bool may_lose) {
  float most = detail::effect_ceiling(evaluator, blow, outcome, range, may_lose);
  if constexpr (OutcomesOf<AnyTurn>::has_answers) {
    const AnyTurn& turn = blow.turn;
    const Blow<AnyTurn, Where, Condition> healthy{
        turn, blow.skill, blow.skill_index, blow.unit, blow.index, blow.where, range.most};
    const Blow<AnyTurn, Where> back{turn,       blow.skill,       blow.skill_index,
                                    turn.actor, turn.actor_index, blow.where};
    detail::for_each_answer(healthy, outcome, [&](const auto& answer) {
      most +=
          detail::effect_ceiling(evaluator, back, detail::as_effect(answer),
                                 ConditionRange::of_any(detail::condition_of(turn.actor)), false);
    });
  }
  return most;
}

/// The sum of chance * ceiling over a blow's outcomes.
template <class AnyBlow>
float blow_ceiling(const auto& evaluator, const AnyBlow& blow, const ConditionRange& range,
                   bool may_lose) {
  using Outcomes = OutcomesOf<decltype(blow.turn)>;
  float total = 0;
  Outcomes::simulate(blow, [&](auto& simulated) {
    if constexpr (!Outcomes::has_chance &&
                  OutcomeList<std::remove_reference_t<decltype(simulated)>>) {
      // Which outcome is taken as sure depends on the condition.
      detail::for_each_listed(simulated, [&](std::size_t /*number*/, const auto& outcome) {
        total = larger(total, detail::outcome_ceiling(evaluator, blow, outcome, range, false));
      });
    } else {
      Outcomes::for_each_in(blow, simulated, [&](std::size_t, float chance, const auto& outcome) {
        total += only_if(chance > 0, chance * detail::outcome_ceiling(evaluator, blow, outcome,
                                                                      range, may_lose));
      });
    }
  });
  return smaller(infinity, total);
}

/// The most that a skill could be worth on a unit in any condition, from one place.
template <class Evaluator, class AnyTurn>
float ceiling_from(const Evaluator& evaluator, const AnyTurn& turn, std::size_t skill_index,
                   std::size_t index, [[maybe_unused]] const StandpointIn<AnyTurn>& from) {
  if constexpr (has_ceilings<AnyTurn, Evaluator>) {
    const auto& skill = turn.skills[skill_index];
    const auto& unit = turn.units[index];
    const Blow<AnyTurn, StandpointIn<AnyTurn>> blow{turn, skill, skill_index, unit, index, from};
    const float revived = detail::blow_ceiling(
        evaluator, blow, ConditionRange::of_any(detail::condition_of(unit)), false);
    return blow.is_alive() ? revived
                           : larger(revived, detail::expected_worth(evaluator, blow).value);
  } else {
    return infinity;
  }
}

/// The same from any place. `from` is one of them.
template <class Evaluator, class AnyTurn>
float ceiling_anywhere(const Evaluator& evaluator, const AnyTurn& turn, std::size_t skill_index,
                       std::size_t index, const StandpointIn<AnyTurn>& from) {
  using Outcomes = OutcomesOf<AnyTurn>;
  if constexpr (!has_ceilings<AnyTurn, Evaluator> || Outcomes::effect_by_place) {
    return infinity;
  } else if constexpr (Outcomes::chance_by_place) {
    const auto& skill = turn.skills[skill_index];
    const auto& unit = turn.units[index];
    const Blow<AnyTurn, StandpointIn<AnyTurn>> blow{turn, skill, skill_index, unit, index, from};
    const ConditionRange range = ConditionRange::of_any(detail::condition_of(unit));
    RatedOutcomes<Outcomes::kept()> rated{};
    Outcomes::simulate(blow, [&](auto& simulated) {
      detail::for_each_listed(simulated, [&](std::size_t number, const auto& outcome) {
        if (number < rated.values.size()) {
          NoTracer silent;
          const float fallen =
              blow.is_alive()
                  ? 0
                  : detail::worth_alone(evaluator, blow, outcome, false, {}, silent).value;
          rated.values[number] =
              larger(fallen, detail::outcome_ceiling(evaluator, blow, outcome, range, false));
          rated.most[number] = fact::most_chance.value_or(1.F, outcome);
        }
      });
    });
    return smaller(infinity, rated.best_mix());
  } else {
    return detail::ceiling_from(evaluator, turn, skill_index, index, from);
  }
}

} // namespace wits::tactician::detail
