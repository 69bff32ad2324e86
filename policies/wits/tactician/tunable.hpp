// A Tactician that data alone defines.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/exchange.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/positioning.hpp>
#include <wits/tactician/target.hpp>
#include <wits/tactician/threat.hpp>

namespace wits {

/// Every modifier in `wits` at 0 and every knob at its default, all tunable. It needs all their
/// facts: take out with Without<...> those that a game lacks, and add its own modifiers with
/// With<...>.
using TunableTactician =
    Tactician<Tunables<MoveAny, MoveTowardAllies, MoveTowardEnemies, MoveAlongPath, MoveAvoidDamage,
                       MoveKeepFriendlyRange, MoveBlockDamage>,
              Tunables<ActionDamage, ActionPhysicalDamage, ActionMagicalDamage, ActionHeal,
                       ActionKill, ActionRevive, ActionBuff, ActionDebuff, ActionRemoveBuff,
                       ActionRemoveDebuff, ActionCombo, ActionPreemptTurn, ActionTargetCount>,
              Tunables<TargetBuffed, TargetDebuffed, TargetCharging, TargetSelf, TargetClosest,
                       TargetLowestHealth, TargetTaunter>,
              Tunables<MovementCategory, ActionCategory, TargetCategory, Intelligence>>;

namespace tactician {

/// The stock modifiers that TunableTactician leaves out, at 0 and tunable. Add them with With<...>.
using BattlefieldTunables =
    Tunables<MoveFromNearestFoe, MoveToIdealRange, MoveExposure, MoveToCover, MoveCost,
             ActionHealthTaken, ActionSelfHarm, ActionSelfDeath, TargetThreat, SkillPrice,
             SkillLastUse, SkillCooldown>;

} // namespace tactician
} // namespace wits
