// What is known of the stock action modifiers before the game has simulated a blow.
#pragma once

#include <wits/core/weight.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/detail/rules.hpp>
#include <wits/tactician/exchange.hpp>
#include <wits/tactician/manoeuvres.hpp>

#include <type_traits>

namespace wits::tactician::detail {

/// Whether these are all stock modifiers, which read nothing of an effect but its facts.
template <class Modifiers>
inline constexpr bool read_only_effect_facts = false;
template <class... Modifiers>
inline constexpr bool read_only_effect_facts<Set<Modifiers...>> =
    (is_among<Modifiers, ActionDamage, ActionPhysicalDamage, ActionMagicalDamage, ActionHeal,
              ActionKill, ActionRevive, ActionBuff, ActionDebuff, ActionRemoveBuff,
              ActionRemoveDebuff, ActionCombo, ActionPreemptTurn, ActionTargetCount,
              ActionHealthTaken, ActionHealthRestored, ActionSelfHarm, ActionSelfDeath> &&
     ...);

template <class Modifier>
WITS_INLINE Bounds range_on_foe([[maybe_unused]] float health) {
  if constexpr (std::is_same_v<Modifier, ActionHealthTaken>) {
    return {-infinity, larger(health, 0)};
  } else if constexpr (std::is_same_v<Modifier, ActionKill>) {
    return {0, 1};
  } else if constexpr (std::is_same_v<Modifier, ActionSelfHarm> ||
                       std::is_same_v<Modifier, ActionSelfDeath> ||
                       std::is_same_v<Modifier, ActionStandWatch>) {
    return {0, 0};
  } else {
    return {-infinity, infinity};
  }
}

/// An upper bound on the action value of any effect on a foe, and so on a sum of chance * value.
template <class Modifiers>
WITS_INLINE float most_on_foe(const Modifiers& sum, float health) {
  const auto most = sum.template combine<float>([&]<class Scorer>(const Scorer& scorer) {
    if constexpr (Weighted<Scorer>) {
      const Bounds range = range_on_foe<typename Scorer::Subject>(health);
      const float weight = scorer.value();
      return weight == 0 ? 0 : weight * (weight < 0 ? range.lowest : range.highest);
    } else {
      return infinity;
    }
  });
  constexpr float room_for_rounding = 1.001F;
  return larger(0, smaller(infinity, most)) * room_for_rounding;
}

} // namespace wits::tactician::detail
