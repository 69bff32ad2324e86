// Names for the rules that a game's types can state. A rule that is stated is obeyed unasked, so
// listing one of these only insists that its fact is there. Overlook<...> takes the Judgements.
#pragma once

#include <wits/overlook.hpp>
#include <wits/stance.hpp>

namespace wits {
namespace tactician {
using kit::Stance;
} // namespace tactician

/// Harm to a neutral counts as this share of the same harm to an ally.
struct NeutralWeight {
  static constexpr float by_default = 1;
};

/// The scene's `walls` block sight, and on open ground also standing and a straight walk.
struct SeeWalls {};

/// A skill cannot be aimed nearer than its `least_range`.
struct SeeLeastRange {};

/// A `blockable` skill cannot be aimed through the body of a living unit.
struct BodiesStopShots {};

/// The scene's `simulate_from(actor, place, skill, unit)` gives each effect anew from each place.
/// Listing it also lets action modifiers read `hit.place()` in a scene that has only `simulate`.
struct SeePlace : kit::Judgement {};

/// Each outcome has a `chance`, or the scene has `chances`.
struct SeeChance : kit::Judgement {
  using Slot = SeeChance;
};

/// The scene's `chances(actor, from, skill, unit)` gives the outcomes' chances from each place.
struct SeeChanceByPlace : kit::Judgement {
  using Slot = SeeChance;
};

/// An effect answers the actor: its `on_actor` always does, and its `counter` if the unit survives.
struct SeeRetaliation : kit::Judgement {};

} // namespace wits
