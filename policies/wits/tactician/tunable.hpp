// A Tactician that data alone defines.
#pragma once

#include <wits/core/knobs.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/ai.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/ending.hpp>
#include <wits/tactician/exchange.hpp>
#include <wits/tactician/manoeuvres.hpp>
#include <wits/tactician/movement.hpp>
#include <wits/tactician/party.hpp>
#include <wits/tactician/positioning.hpp>
#include <wits/tactician/target.hpp>
#include <wits/tactician/threat.hpp>

namespace wits {

/// The modifiers for open ground at 0 and every knob at its default, all tunable. It needs all
/// their facts: take out with Without<...> those that a game lacks, and add its own modifiers with
/// With<...>.
using TunableTactician =
    Tactician<Tunables<MoveAny, MoveTowardAllies, MoveTowardEnemies, MoveAlongPath, MoveAvoidDamage,
                       MoveKeepFriendlyRange, MoveBlockDamage>,
              Tunables<ActionDamage, ActionPhysicalDamage, ActionMagicalDamage, ActionHeal,
                       ActionKill, ActionRevive, ActionBuff, ActionDebuff, ActionRemoveBuff,
                       ActionRemoveDebuff, ActionCombo, ActionPreemptTurn, ActionTargetCount>,
              Tunables<TargetBuffed, TargetDebuffed, TargetCharging, TargetSelf, TargetClosest,
                       TargetLowestHealth, TargetTaunter>,
              Tunables<MovementCategory, ActionCategory, TargetCategory, Intelligence, Attention>>;

/// More stock modifiers, at 0 and tunable. Add them with With<...>.
using BattlefieldTunables =
    Tunables<MoveFromNearestFoe, MoveToIdealRange, MoveExposure, MoveToCover, MoveCost,
             ActionHealthTaken, ActionSelfHarm, ActionSelfDeath, TargetThreat, SkillPrice,
             SkillLastUse, SkillCooldown>;

/// The same for those that read the facts of a board's places.
using BoardTunables = Tunables<MoveThroughDanger, MoveIntoThreat, MoveToGoal, MoveHoldGoal,
                               MoveToScout, MoveToFlank, ActionStandWatch>;

/// A player for a party battle, which counts everything in hit points. It has no movement
/// modifier, so add some for a map.
using PartyTactician =
    Tactician<Tunable<ActionHealthTaken, 1>, Tunable<ActionHealthRestored, 1>,
              Tunable<ActionStatus, 1>, Tunable<ActionStopThreat, 1>, Tunable<ActionRescue, 1>,
              Tunable<ActionSwap, 1>, Tunable<ActionWin, 3>, Tunable<SkillOpportunityCost, -1>,
              NeverStall, Tunable<Attention, 1>>;

} // namespace wits
