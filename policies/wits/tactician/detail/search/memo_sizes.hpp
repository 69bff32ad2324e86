// Which memo tables a search has. The same functions take their scratch space and size it.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/memo.hpp>
#include <wits/tactician/detail/search/table_arrays.hpp>

#include <algorithm>
#include <cstddef>

namespace wits::tactician::detail {

/// The damage of each unit's first skills on the actor, which modifiers ask for as they prepare.
template <class Memory>
constexpr Memo threat_memo(Memory& memory, std::size_t units) {
  return {memory, units, block_size, sizeof(float)};
}

template <class AnyTurn, class Evaluator, class Memory>
constexpr void take_memos(Memos& memos, Memory& memory, const Capacity& sizes, bool is_in_squad) {
  using Rules = RulesOf<AnyTurn>;
  using Outcomes = typename Rules::Outcomes;
  using Skill = typename AnyTurn::Skill;
  const bool has_later_steps = Rules::Kind::spends_points || is_in_squad;
  const std::size_t blows = sizes.skills * sizes.units;
  // In a squad, each skill may also be aimed at wherever a comrade could go.
  const std::size_t shots = (pairs_for<Rules>(sizes) + (is_in_squad ? 64 * sizes.skills : 0)) *
                            blocks_for(sizes.positions);

  constexpr std::size_t kinds = (Rules::Reach::is_own ? 1 : 0) +
                                (Evaluator::has_shot_filters ? 1 : 0) +
                                (fact::in_sight.known<typename AnyTurn::Scene, Vec2, Vec2> ? 1 : 0);
  const std::size_t questions =
      shots * (kinds + (may_have_own_touch<Skill> ? sizes.units : 0)) +
      (is_in_squad && !Rules::own_places ? blocks_for(sizes.positions) : 0);
  if (questions > 0) {
    memos.masks = {memory, questions};
  }

  using Simulated = typename Outcomes::Simulated;
  if constexpr (Outcomes::chance_by_place) {
    if constexpr (ChancesTakeOnePlace<typename AnyTurn::Scene>) {
      memos.chances = {memory, blows, sizes.positions, Outcomes::chance_count() * sizeof(float)};
    }
  }
  if (Keepable<Simulated> && Outcomes::simulates_from) {
    memos.simulations = {memory, blows, sizes.positions, sizeof(Kept<Simulated>)};
  } else if (Keepable<Simulated> &&
             (has_later_steps || Outcomes::has_answers || Outcomes::effect_by_place)) {
    memos.simulations = {memory, sizes.skills, sizes.units, sizeof(Kept<Simulated>)};
  }
  const bool simulates_later =
      Outcomes::simulates_later() && (has_later_steps || Outcomes::has_answers);
  if (simulates_later) {
    memos.later_simulations = {memory, blows, sizes.positions, sizeof(void*)};
  }
  if (OpenList<Simulated> || simulates_later) {
    const std::size_t places = Outcomes::simulates_from || simulates_later ? sizes.positions : 1;
    memos.lists = {memory, (std::min)(blows * places * 32 * sizeof(typename Outcomes::Outcome),
                                      Memo::most_bytes)};
  }
}

} // namespace wits::tactician::detail
