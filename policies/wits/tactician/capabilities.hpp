// What an AI lists to change the shape of its turn. The grids are in grids.hpp.
#pragma once

#include <wits/core/weight.hpp>

#include <cstddef>

namespace wits {

/// Areas may also be aimed at points or cells between the units, which the library finds.
struct AimAtGround {
  using Slot = AimAtGround;
};

/// Areas may also be aimed at the scene's `aim_points(actor, skill)`.
struct AimAtGivenPoints {
  using Slot = AimAtGround;
};

/// After acting, the unit may move on with what is left of its move or of its action points.
struct CanMoveAfterActing {};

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

} // namespace wits
