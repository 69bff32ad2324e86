// How an actor regards each unit, for the Tactician and the Planner.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/fact.hpp>
#include <wits/facts.hpp>

#include <cstdint>
#include <type_traits>

namespace wits {
namespace fact {
WITS_DEFINE_FACT(stance); ///< Of a scene: (actor, unit) gives a Stance, in place of teams.
} // namespace fact

/// Insists that the scene has `stance(actor, unit)`, which is obeyed wherever it is there.
struct SeeStances {};

namespace kit {

/// Each of the two kits offers this name in its own namespace.
enum class Stance : std::uint8_t {
  ally,
  foe,
  neutral, ///< It is never hunted or helped. It takes up room, and harm to it has its own weight.
  unseen,  ///< The actor does not know that it is there, so it changes nothing.
};

template <class Scene, class Unit>
concept HasStances = fact::stance.known<Scene, Unit, Unit>;

/// How the actor regards a unit. The caller treats the actor itself as an ally.
template <class Scene, class Unit>
WITS_INLINE Stance stance_of(const Scene& scene, const Unit& actor, const auto& unit) {
  if constexpr (HasStances<Scene, Unit>) {
    const auto given = fact::stance(scene, actor, unit);
    static_assert(std::is_same_v<decltype(given), const Stance>,
                  "wits: a scene's `stance(actor, unit)` must give a Stance, such as Stance::foe; "
                  "if it is not meant for wits, write WITS_IGNORE(stance, TheScene);");
    return static_cast<Stance>(given);
  } else {
    return fact::team(unit) == fact::team(actor) ? Stance::ally : Stance::foe;
  }
}

} // namespace kit
} // namespace wits
