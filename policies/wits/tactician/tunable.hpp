// A Tactician that data alone defines.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/target.hpp>

namespace wits {

/// Every stock modifier at 0 and every knob at its default, all tunable. It needs all their facts:
/// take out with Without<...> those that a game lacks, and add its own modifiers with With<...>.
using TunableTactician =
    Tactician<Tunables<MoveAny, MoveTowardAllies, MoveTowardEnemies, MoveAlongPath, MoveAvoidDamage,
                       MoveKeepFriendlyRange, MoveBlockDamage>,
              Tunables<ActionDamage, ActionPhysicalDamage, ActionMagicalDamage, ActionHeal,
                       ActionKill, ActionRevive, ActionBuff, ActionDebuff, ActionRemoveBuff,
                       ActionRemoveDebuff, ActionCombo, ActionPreemptTurn, ActionTargetCount>,
              Tunables<TargetBuffed, TargetDebuffed, TargetCharging, TargetSelf, TargetClosest,
                       TargetLowestHealth, TargetTaunter>,
              Tunables<MovementCategory, ActionCategory, TargetCategory, Intelligence>>;

} // namespace wits
