// The powers that a Tactician has only if it lists them. The grids are in grids.hpp.
#pragma once

#include <wits/core/weight.hpp>
#include <wits/stance.hpp>

#include <cstddef>

namespace wits::tactician {

using stances::SeeStances;
using stances::Stance;

/// With SeeStances, harm to a neutral counts as this share of the same harm to an ally.
struct NeutralWeight {
  static constexpr float by_default = 1;
};

/// The scene's `walls` block sight, and on open ground also standing and a straight walk.
struct SeeWalls {
  using Slot = SeeWalls;
};

/// A skill cannot be aimed nearer than its `least_range`.
struct SeeLeastRange {
  using Slot = SeeLeastRange;
};

/// A `blockable` skill cannot be aimed through the body of a living unit.
struct BodiesStopShots {
  using Slot = BodiesStopShots;
};

/// Rates each skill anew from each place. The scene's `simulate_from(actor, place, skill, unit)`
/// is used if there is one, and action modifiers may read `hit.place()` and `hit.from()`.
struct SeePlace {
  using Slot = SeePlace;
};

/// A simulation gives a list of outcomes, or a single one, each with a `chance`. What is left of 1
/// is the chance that nothing happens. Every action modifier then gives its expected value.
struct SeeChance {
  using Slot = SeeChance;
};

/// As SeeChance, but the scene's `chances(actor, from, skill, unit)` gives the chances, for many
/// places at once. Each outcome is then rated once, and the search can prune.
struct SeeChanceByPlace {
  using Slot = SeeChance;
};

/// An effect can change the actor too: its `on_actor` always does, and its `counter` does if the
/// unit survives.
struct SeeRetaliation {
  using Slot = SeeRetaliation;
};

/// Areas may also be aimed at points or cells between the units, which the library finds.
struct AimAtGround {
  using Slot = AimAtGround;
};

/// Areas may also be aimed at the scene's `aim_points(actor, skill)`.
struct AimAtGivenPoints {
  using Slot = AimAtGround;
};

/// After acting, the unit may move on with what is left of its move or of its action points.
struct CanMoveAfterActing {
  using Slot = CanMoveAfterActing;
};

/// With CanMoveAfterActing, the share of the movement value that comes from the place where the
/// unit acts. The rest comes from the place where it ends.
struct ActingPlaceShare {
  static constexpr float by_default = 0.125F;
  static constexpr Bounds allowed{0, 1};
};

/// Moves and skills are paid for from the actor's `action_points`. A bundle is then the first step
/// of a turn, and scores as the best turn that begins with it: one move and up to `Horizon` skills.
template <std::size_t Horizon = 3>
struct SpendActionPoints {
  static_assert(1 <= Horizon && Horizon <= 4, "wits: SpendActionPoints looks 1 to 4 skills ahead");
  using Slot = SpendActionPoints<1>;
};

} // namespace wits::tactician
