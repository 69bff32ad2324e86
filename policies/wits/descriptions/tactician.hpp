// A line on each of the Tactician's stock policies, terms and vetoes.
#pragma once

#include <wits/descriptions/description.hpp>

#include <span>

namespace wits {

template <class... Policies>
class Tactician;

namespace kit::detail {

inline constexpr kit::Description tactician_descriptions[]{
    {"MoveAny", "use the whole move"},
    {"MoveTowardAllies", "stand near the middle of its allies"},
    {"MoveTowardEnemies", "head straight for the middle of its foes"},
    {"MoveAlongPath", "walk toward the nearest foe, round walls"},
    {"MoveAvoidDamage", "step out of reach of skills being charged at it"},
    {"MoveKeepFriendlyRange", "stay in reach of help that is being charged"},
    {"MoveBlockDamage", "step into a shot that is meant for an ally"},
    {"ActionDamage", "deal damage of any kind"},
    {"ActionPhysicalDamage", "deal physical damage"},
    {"ActionMagicalDamage", "deal magical damage"},
    {"ActionHeal", "restore missing health"},
    {"ActionKill", "finish a foe"},
    {"ActionRevive", "raise a fallen ally"},
    {"ActionBuff", "give an ally a buff that it lacks"},
    {"ActionDebuff", "give a foe a debuff that it lacks"},
    {"ActionRemoveBuff", "strip a foe of a buff"},
    {"ActionRemoveDebuff", "rid an ally of a debuff"},
    {"ActionCombo", "begin or extend a combo"},
    {"ActionPreemptTurn", "land a skill before the foe can dodge"},
    {"ActionTargetCount", "touch as many as it can of the right side"},
    {"TargetBuffed", "aim at a unit with a buff"},
    {"TargetDebuffed", "aim at a unit with a debuff"},
    {"TargetCharging", "aim at a unit that is charging a skill"},
    {"TargetSelf", "aim at itself"},
    {"TargetClosest", "aim at the nearest"},
    {"TargetLowestHealth", "aim at the weakest"},
    {"TargetTaunter", "aim at whoever taunts it"},
    {"MovementCategory", "how much all the Move weights count"},
    {"ActionCategory", "how much all the Action weights count"},
    {"TargetCategory", "how much all the Target weights count"},
    {"Intelligence", "1 takes the best; less picks among the nearly best"},

    {"Occupied", "a unit or an obstacle is there"},
    {"NotWalkable", "the game says that the actor cannot walk there"},
    {"OutOfRange", "the skill does not reach its target from there"},
    {"OutOfSight", "the target cannot be seen from there"},
    {"ChangesNothing", "the skill would have no effect on anyone"},
};

} // namespace kit::detail

template <>
inline constexpr std::span<const kit::Description> kit::descriptions<Tactician>{
    kit::detail::tactician_descriptions};

} // namespace wits
