#include "lab/designer/glossary.hpp"

#include <map>

namespace designer {

std::string_view describe(std::string_view name) {
  static const std::map<std::string_view, std::string_view> words{
      {"MoveAny", "use the whole move"},
      {"MoveTowardAllies", "stand near the middle of its allies"},
      {"MoveTowardEnemies", "head straight for the middle of its foes"},
      {"MoveAlongPath", "walk toward the nearest foe, round walls"},
      {"MoveAvoidDamage", "step out of reach of skills being charged at it"},
      {"MoveKeepFriendlyRange", "stay in reach of help that is being charged"},
      {"MoveBlockDamage", "step into a shot that is meant for an ally"},
      {"KeepDistance", "stay five paces from the nearest foe"},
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

      {"Attack", "strike from beside a foe"},
      {"RangedAttack", "shoot from a distance"},
      {"Heal", "heal itself or an ally"},
      {"Buff", "buff itself or an ally"},
      {"Nuke", "cast a spell of damage"},
      {"Flee", "run from a threat"},
      {"HealThreshold", "the share of health below which a unit is healed"},
      {"FleeThreshold", "the share of health below which it may flee"},
      {"PanicThreshold", "the share of health below which fleeing comes first"},

      {"level", "-1 roams, 0 is wild, and each of 1 to 10 sees or does more"},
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
  };
  const auto found = words.find(name);
  return found != words.end() ? found->second : "";
}

} // namespace designer
