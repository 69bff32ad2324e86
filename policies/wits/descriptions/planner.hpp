// A line on each of the Planner's stock policies, terms and vetoes.
#pragma once

#include <wits/descriptions/description.hpp>

#include <span>

namespace wits {

template <class... Policies>
class Planner;

namespace planner::detail {

inline constexpr kit::Description descriptions[]{
    {"Attack", "strike from beside a foe"},
    {"RangedAttack", "shoot from a distance"},
    {"Heal", "heal itself or an ally"},
    {"Buff", "buff itself or an ally"},
    {"Nuke", "cast a spell of damage"},
    {"Flee", "run from a threat, and stay away"},
    {"KeepDistance", "step out of the reach of melee"},
    {"HealThreshold", "the share of health below which a unit is healed"},
    {"FleeThreshold", "the share of health below which it may flee"},
    {"PanicThreshold", "the share of health below which fleeing comes first"},
    {"MostCost", "the most action points that a plan may cost"},
    {"WaitTurns", "the turns for which an ally is expected to stay in the way"},
    {"Patience", "the rounds with nobody hurt after which units give up caution"},
    {"AvoidDanger", "the action points that a unit of danger is worth"},

    {"NeutralPenalty", "the hits on foes that a neutral in a blast cancels"},
    {"ScarceUses", "the number of uses left at which an ability is saved"},

    {"Cost",
     "the action points of the whole action, with any waiting, danger and weakness counted in"},
    {"Weight", "how much the action is wanted, from 0 to 100"},
    {"Averaged", "takes the mean of the weight so far and this value"},
    {"AtLeast", "raises the weight so far to this value"},
    {"MissingHealth", "how hurt the unit is, from 0 to 100", "100 - 100 * health / max health"},
    {"Panic", "100 below PanicThreshold, and otherwise 0"},
    {"ByCostAndWeight", "the cheapest plan wins, and a high weight makes a plan count as cheaper",
     "Cost * (100 - Weight)"},
    {"ByWeight", "the plan with the highest weight wins", "100 - Weight"},
    {"ByCost", "the cheapest plan wins", "Cost"},
    {"StayOnTask", "late in a turn, refuses a plan that cannot be finished in it"},
    {"EndsFight", "it would fell the last foes in this turn, and so beats any other plan"},
    {"Overlooked", "the unit all but forgot this action, for want of Attention"},
    {"LastResort", "it is done only if nothing else can be"},
    {"SpreadOut", "keeps apart from allies where a foe's blast could catch both"},
    {"AvoidLongChases", "goes after a foe that cannot outrun it"},
    {"CostLimit", "refuses a plan that costs more than MostCost"},
    {"ClearShot", "refuses a shot through another unit"},
    {"TooNear", "the aim is inside the ability's least range"},
    {"BodyInTheWay", "another unit would stop it"},
    {"NoEffect", "it would do nothing, by the game's estimate"},
    {"SaveLastUses", "refuses to waste most of a scarce use"},
};

} // namespace planner::detail

template <>
inline constexpr std::span<const kit::Description> kit::descriptions<Planner>{
    planner::detail::descriptions};

} // namespace wits
