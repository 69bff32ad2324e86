// What any unit's skill is expected to do, wherever it is used from.
#pragma once

#include <wits/tactician/detail/scoring/outcomes.hpp>

#include <cstddef>

namespace wits::tactician::detail {

/// The sum of chance * `value_of(outcome)`. Where chances depend on the place, it is the value of
/// the greatest outcome.
template <class AnyTurn>
float expected_of(const AnyTurn& turn, const typename AnyTurn::Unit& user,
                  const typename AnyTurn::Skill& skill, const typename AnyTurn::Unit& target,
                  const auto& value_of, [[maybe_unused]] std::size_t skill_index = no_index) {
  using Unit = typename AnyTurn::Unit;
  constexpr bool can_simulate =
      fact::simulate.known<typename AnyTurn::Scene, Unit, typename AnyTurn::Skill, Unit>;
  static_assert(can_simulate, "wits: a listed modifier needs the scene's `simulate` to judge other "
                              "units: give it one, or for TargetThreat and MoveExposure give each "
                              "unit a `threat` and each place an `exposure`");
  float value = 0;
  if constexpr (can_simulate) {
    ChanceLeft<float> chances;
    auto&& simulated = fact::simulate(turn.scene, user, skill, target);
    detail::for_each_listed(simulated, [&]<class Outcome>(std::size_t, const Outcome& outcome) {
      if constexpr (OutcomesOf<AnyTurn>::has_own_chance && fact::chance.known<Outcome>) {
        const float chance = chances.take(static_cast<float>(fact::chance(outcome)));
        value += only_if(chance > 0, chance * value_of(outcome));
      } else {
        value = larger(value, value_of(outcome));
      }
    });
    if (!chances.are_chances) {
      turn.refuse(not_chances, skill_index);
    }
  }
  return value;
}

float expected_damage(const auto& turn, const auto& user, const auto& skill, const auto& target,
                      std::size_t skill_index = no_index) {
  const auto damage = [](const auto& outcome) { return detail::damage_of(outcome); };
  return larger(0, detail::expected_of(turn, user, skill, target, damage, skill_index));
}

} // namespace wits::tactician::detail
