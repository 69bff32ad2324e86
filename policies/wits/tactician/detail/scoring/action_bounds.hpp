// An upper bound on the action value of any effect on a foe. With SeePlace it is all that is known
// of a blow before the game has simulated it.
#pragma once

#include <wits/core/weight.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/exchange.hpp>

#include <type_traits>

namespace wits::tactician::detail {

template <class Modifier>
WITS_INLINE Bounds range_on_foe([[maybe_unused]] float health) {
  if constexpr (std::is_same_v<Modifier, ActionHealthTaken>) {
    return {-infinity, larger(health, 0)};
  } else if constexpr (std::is_same_v<Modifier, ActionKill>) {
    return {0, 1};
  } else if constexpr (std::is_same_v<Modifier, ActionSelfHarm> ||
                       std::is_same_v<Modifier, ActionSelfDeath>) {
    return {0, 0};
  } else {
    return {-infinity, infinity};
  }
}

/// It holds for a sum of chance * value too.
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
