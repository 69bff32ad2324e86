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
    {"MoveToCatch", "walk toward the nearest foe that cannot get away"},
    {"MoveAvoidDamage", "step out of reach of skills being charged at it"},
    {"MoveKeepFriendlyRange", "stay in reach of help that is being charged"},
    {"MoveBlockDamage", "step into a shot that is meant for an ally"},
    {"MoveFromNearestFoe", "get away from the nearest foe"},
    {"MoveToIdealRange", "stand at its best range from the nearest foe"},
    {"MoveExposure", "how open it is to foes there"},
    {"MoveToCover", "stand in cover"},
    {"MoveCost", "the cost of the way there"},
    {"MoveThroughDanger", "the harm on the way there, from overwatch, strikes and the ground"},
    {"MoveIntoThreat", "the harm that foes could do to it there after moving, round walls"},
    {"MoveToGoal", "walk toward the nearest goal"},
    {"MoveHoldGoal", "stand on a goal"},
    {"MoveToScout", "with no goal and no foe in sight, search for one"},
    {"MoveToFlank", "stand where foes have no cover against it"},
    {"ActionStandWatch", "stand watch over the ground that foes will cross"},
    {"ActionHealthTaken", "take hit points, with nothing for overkill"},
    {"ActionHealthRestored", "give hit points back, with nothing for overhealing"},
    {"ActionStatus", "the hit points that a status will be worth while its bearer lives"},
    {"ActionStopThreat", "the hit points that a foe's next turns would have cost"},
    {"ActionRescue", "save an ally that could fall before the next heal"},
    {"ActionSwap", "bring in a reserve that would do more"},
    {"ActionWin", "end the fight"},
    {"ActionSelfHarm", "the hit points that it loses itself"},
    {"ActionSelfDeath", "falling by its own action"},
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
    {"TargetThreat", "aim at the most dangerous, and the next to act"},
    {"SkillPrice", "what the skill costs in mana or the like"},
    {"SkillLastUse", "spending one of a skill's last uses"},
    {"SkillCooldown", "how long the skill cannot be used again"},
    {"SkillOpportunityCost", "what the mana or the use would have earned later"},
    {"MovementCategory", "how much all the Move weights count"},
    {"ActionCategory", "how much all the Action weights count"},
    {"TargetCategory", "how much all the Target weights count"},
    {"Intelligence", "1 takes the best; less picks among the nearly best"},
    {"NeutralWeight", "how much harm to a neutral counts, against harm to an ally"},
    {"Patience", "the rounds with nobody hurt after which units give up caution"},
    {"StepLimit", "how long it may search before it takes the best so far"},
    {"ActingPlaceShare", "how much the place that it acts from counts, against where it ends"},

    {"Gain", "how much better this order scores than waiting"},
    {"FollowUp", "the gain of the best order that a comrade could follow it with"},
    {"PlaceTaken", "the most that another comrade loses by the place that it takes"},

    {"Occupied", "a unit or an obstacle is there"},
    {"BehindWall", "a wall is in the way of a straight walk there"},
    {"TooFar", "the actor's move or action points do not reach there"},
    {"NotEnoughPoints", "too few action points are left there"},
    {"NoUsesLeft", "the skill is used up"},
    {"NotEnoughMana", "the actor cannot pay the skill's price"},
    {"NeverStall", "the skill would only put off the end of the fight"},
    {"Overlooked", "the unit did not notice this skill or this foe, for want of Attention"},
    {"Taunted", "a taunt forces the actor to aim at another foe"},
    {"BehindFrontRow", "a melee skill reaches only the front row"},
    {"BodyInTheWay", "another unit would stop the shot"},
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
