// A line on each of the Trainer's stock policies, terms and vetoes.
#pragma once

#include <wits/descriptions/description.hpp>

#include <span>

namespace wits {

template <class... Policies>
class Trainer;
template <class... Policies>
class TrainerOfAnyLevel;

namespace trainer::detail {

inline constexpr kit::Description descriptions[]{
    {"level", "-1 roams, 0 is wild, and each of 1 to 11 sees or does more"},
    {"FreshScore", "a status move or a boost, on the first turn in the field"},
    {"FreshTurns", "the turns in which that score fades to about a third"},
    {"AllyHitFactor", "multiplies a spread move that would hurt an ally"},
    {"StageCap", "a stat at this stage is not boosted"},
    {"HealItemThreshold", "the share of health below which it considers healing items"},
    {"HealScore", "an item that restores all health"},
    {"CureDamageScore", "curing a burn or poison"},
    {"CureParalysisScore", "curing paralysis"},
    {"CureFreezeScore", "curing a freeze"},
    {"CureSleepScore", "curing sleep"},
    {"LifeWorth", "what being alive is worth, on top of the health left"},
    {"TempoWorth", "how much damage dealt now counts beside the race to a knock-out"},
    {"SetUpWorth", "what a doubled attack adds to the health left after the race"},
    {"SwitchCost", "by how much a switch must beat staying"},
    {"ItemCost", "by how much an item must beat attacking"},
    {"UnknownThreat", "the damage expected of a foe that has shown no attack"},
    {"AssumedChance", "the chance that a foe has an attack that is only assumed"},

    {"MoveFormula", "a move's score on one target",
     "the rules' term * SeeMoveKind, or Freshness for a status move"},
    {"PublishedRules", "the base score of a damaging move",
     "0.75 + SeePower * SeeEffectiveness / 8000"},
    {"ShippedRules", "the base score of a damaging move",
     "0.75 + SeePower * sqrt(SeeEffectiveness) / 4000"},
    {"SeePower", "the move's power"},
    {"SeeEffectiveness", "the type chart's factor, times the same-type bonus"},
    {"SeeMoveKind", "the user's attack against the target's defence", "sqrt(attack / defence)"},
    {"OwnFactor", "the move's own factor, in place of the usual one"},
    {"Freshness", "setting up is worth most on entering the field",
     "FreshScore * exp(-turns in the field / FreshTurns)"},
    {"Danger", "the best score of a foe's revealed move on the user, or else a guess"},
    {"DangerAboveBestMove", "it switches only when the danger is above the score of its best move"},
    {"CanSwitch", "the score of the newcomer's best move"},
    {"Replacement", "what the newcomer is worth in the empty slot"},
    {"CanUseItem", "an item that raises a stat"},
    {"CanHeal", "an item that heals or cures"},
    {"CanFlee", "fleeing, which outranks everything"},
    {"SwitchCooldown", "a creature that has just come in seldom leaves"},
    {"Damage dealt", "the health and the lives that the move takes now, in a crowd"},
    {"Gain in the race",
     "how much better the race to a knock-out goes than after a wasted turn, in whole healths"},
    {"Gain by the item", "how much better the race to a knock-out goes than with an attack, "
                         "counting the health left and a boost's use against later foes"},
    {"Gain on the newcomer",
     "what the move gains against the creature that is expected to come in"},
    {"Race if it stays",
     "the health and lives won, less those lost, if both trade their best attacks"},
    {"Best possible race", "the worth of knocking out the foe unharmed"},
    {"CanSwitchByMatchUp", "how well the race goes for the newcomer, less SwitchCost"},
    {"Threat", "the share of the user's health that the foe's best known attack takes"},
    {"Newcomer's attack", "the share of the foe's health that the newcomer's best attack takes"},
    {"Score of attacking instead", "the score of trading attacks with the foe"},
    {"Better match-up", "by how much the newcomer's race beats the user's"},
    {"Cost of leaving", "what the switch throws away, such as boosts"},
    {"GuessedDanger", "a random danger, as no foe's move is known"},
    {"SeeDamage", "the share of its targets' remaining health that the move takes"},
    {"SeeKnockOuts", "a move's score by the race to a knock-out"},
    {"SeeAccuracy", "the chance that the move does not miss"},
    {"SeeImmunities", "0 where an ability or an item stops the move"},
    {"AvoidFailedMoves", "0 for a move that has just failed"},
    {"CoordinateSupport", "rules out what would repeat or waste a partner's move"},
    {"ShareTargets",
     "favours a foe that falls only if partners join, and not one that falls anyway"},
    {"SpareAllies", "the harm that a spread move does to allies"},
    {"FightAsTeam", "how much better the move leaves the team, against the foes'"},
    {"PlayOutTurn", "how much better the team stands after the whole turn, with this move in it"},
    {"Share on the benches", "the share of the living creatures that FightAsTeam does not see"},
    {"ExpectSwaps", "nobody switches in answer to a foe that swaps in every turn"},
    {"PreferLastBlow", "no item is used while an attack would end the battle"},
    {"KeepAceForLast", "the ace comes in only when nobody else can"},
    {"CanUseItemsByRace", "how well the race goes after the item, less ItemCost"},
    {"SeeHazards", "a hazard's worth for the times that creatures will come in again"},
    {"PredictSwitches", "what the move gains if the foe switches, times the chance of that"},
    {"SeePivots", "what the move gains by bringing in another creature"},
    {"CanChangeForm", "the move's score in the changed form, less the cost of using that up"},
    {"FormCost", "by how much a change of form must pay"},
};

} // namespace trainer::detail

template <>
inline constexpr std::span<const kit::Description> kit::descriptions<Trainer>{
    trainer::detail::descriptions};
template <>
inline constexpr std::span<const kit::Description> kit::descriptions<TrainerOfAnyLevel>{
    trainer::detail::descriptions};

} // namespace wits
