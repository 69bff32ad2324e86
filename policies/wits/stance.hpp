// How an actor regards each unit. The Tactician and the Planner share these names, and each offers
// them in its own namespace.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/fact.hpp>
#include <wits/facts.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::fact {
WITS_DEFINE_FACT(stance); ///< Of a scene: (actor, unit) gives a Stance. Only SeeStances reads it.
} // namespace wits::fact

namespace wits::stances {

enum class Stance : std::uint8_t {
  ally,
  foe,
  neutral, ///< It is never hunted or helped. It takes up room, and harm to it has its own weight.
  unseen,  ///< The actor does not know that it is there, so it changes nothing.
};

/// Asks the scene's `stance(actor, unit)` about each unit, in place of comparing teams.
struct SeeStances {
  using Slot = SeeStances;
};

/// How the actor regards a unit. The caller treats the actor itself as an ally.
template <bool SeesStances>
WITS_INLINE Stance stance_of(const auto& scene, const auto& actor, const auto& unit) {
  if constexpr (SeesStances) {
    const auto given = fact::stance(scene, actor, unit);
    static_assert(std::is_same_v<decltype(given), const Stance>,
                  "wits: a scene's `stance(actor, unit)` must give a Stance, such as Stance::foe");
    return static_cast<Stance>(given);
  } else {
    return fact::team(unit) == fact::team(actor) ? Stance::ally : Stance::foe;
  }
}

} // namespace wits::stances
