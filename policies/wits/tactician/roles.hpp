// The jobs that a policy can have in a Tactician, each known by the name of its function.
#pragma once

#include <wits/core/role.hpp>

namespace wits::tactician {

WITS_DEFINE_ROLE(MovementRole, movement);              ///< (turn, position) gives a number.
WITS_DEFINE_ROLE(ActionRole, action);                  ///< (hit) gives a number.
WITS_DEFINE_ROLE(TargetRole, target);                  ///< (aim) gives a number.
WITS_DEFINE_ROLE(PositionFilterRole, allows_position); ///< (turn, Vec2) gives a bool.
WITS_DEFINE_ROLE(AimFilterRole, allows_aim);           ///< (aim) gives a bool.
WITS_DEFINE_ROLE(ShotFilterRole, allows_aim_from);     ///< (aim, place) gives a bool.
WITS_DEFINE_ROLE(ReachRole, reaches_from); ///< (aim, place) gives a bool, in place of the range.

} // namespace wits::tactician
