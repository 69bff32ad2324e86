#include "engines/showdown/rules.hpp"

namespace showdown {
namespace {

bool is_absorbed(const Use& use) {
  const Creature& target = use.target;
  const std::string type = type_of(use);
  return (type == "Ground" && target.may_have({"levitate", "eartheater"})) ||
         (type == "Water" && target.may_have({"waterabsorb", "stormdrain", "dryskin"})) ||
         (type == "Fire" && target.may_have({"flashfire", "wellbakedbody"})) ||
         (type == "Electric" && target.may_have({"voltabsorb", "lightningrod", "motordrive"})) ||
         (type == "Grass" && target.may_have({"sapsipper"})) ||
         (use.has_flag("sound") && target.has({"soundproof"})) ||
         (use.has_flag("bullet") && target.may_have({"bulletproof"})) ||
         (use.has_flag("wind") && target.may_have({"windrider"}));
}

bool is_stopped_by_ability(const Use& use) {
  const auto& [battle, user, move, target] = use;
  if (user.has({"moldbreaker", "teravolt", "turboblaze"})) {
    return false;
  }
  if (priority_of(battle, user, move) > 0 &&
      target.may_have({"queenlymajesty", "dazzling", "armortail"})) {
    return true;
  }
  if (move.category == MoveCategory::status) {
    return target.may_have({"goodasgold", "magicbounce"}) || is_absorbed(use);
  }
  return is_absorbed(use) ||
         (target.has({"wonderguard"}) && by_chart(battle, type_of(use), target) <= 1);
}

float aim_of(const Use& use) {
  const auto& [battle, user, move, target] = use;
  if (move.protects) {
    return user.protect_streak > 0 ? 0.3F / static_cast<float>(user.protect_streak) : 1;
  }
  if (use.is({"fakeout", "firstimpression"})) {
    return user.last_move.empty() ? 1 : 0;
  }
  if (use.is({"poltergeist"}) && target.item.empty() && (!target.is_foe || target.has_lost_item)) {
    return 0;
  }
  if (use.is({"suckerpunch", "thunderclap"})) {
    return 0.8F;
  }
  if (use.is({"counter", "mirrorcoat", "metalburst", "focuspunch", "upperhand", "futuresight"})) {
    return 0.3F;
  }
  if (user.has({"noguard"}) || target.has({"noguard"}) ||
      (battle.is_rainy() && use.is({"thunder", "hurricane"})) ||
      (battle.is_snowy() && use.is({"blizzard"}))) {
    return 1;
  }
  const bool is_hasty = user.has({"hustle"}) && move.category == MoveCategory::physical;
  return std::min(1.F, move.accuracy * (user.has({"compoundeyes"}) ? 1.3F : is_hasty ? 0.8F : 1));
}

} // namespace

bool is_grounded(const Creature& creature) {
  return !creature.is("Flying") && !creature.has({"levitate"}) && creature.item != "airballoon";
}

int priority_of(const Battle& battle, const Creature& user, const Technique& move) {
  const bool is_hastened =
      (user.has({"prankster"}) && move.category == MoveCategory::status) ||
      (user.has({"galewings"}) && move.type == "Flying" && user.health == user.max_health) ||
      (user.has({"triage"}) && holds(move.flags, "heal")) ||
      (move.id == "grassyglide" && holds(battle.field, "grassyterrain"));
  return move.priority + (is_hastened ? 1 : 0);
}

float accuracy_of(const Use& use) {
  const bool is_confused = holds(use.user.volatiles, "confusion");
  return aim_of(use) * (use.user.status == Ailment::paralysis ? 0.75F : 1) *
         (is_confused ? 0.75F : 1);
}

bool is_negated(const Use& use) {
  const auto& [battle, user, move, target] = use;
  if (!wits::trainer::is_for_foes(move.target)) {
    return false;
  }
  const bool is_status = move.category == MoveCategory::status;
  return holds(target.immune_to, move.id) || is_stopped_by_ability(use) ||
         (!is_status && move.type == "Ground" && target.item == "airballoon") ||
         (is_status && holds(target.volatiles, "substitute") && !use.has_flag("bypasssub")) ||
         (is_status && user.has({"prankster"}) && target.is("Dark")) ||
         (use.has_flag("powder") && (target.is("Grass") || target.has({"overcoat"}))) ||
         (priority_of(battle, user, move) > 0 && holds(battle.field, "psychicterrain") &&
          is_grounded(target));
}

bool can_inflict(const Battle& battle, const Technique& move, const Creature& target) {
  if (target.status != Ailment::none || target.has({"comatose", "purifyingsalt", "shieldsdown"}) ||
      (holds(battle.field, "mistyterrain") && is_grounded(target)) ||
      (!move.ignores_chart && by_chart(battle, move.type, target) == 0)) {
    return false;
  }
  switch (move.ailment) {
  case Ailment::burn:
    return !target.is("Fire") && !target.may_have({"waterveil", "waterbubble", "thermalexchange"});
  case Ailment::paralysis:
    return !target.is("Electric") && !target.has({"limber"});
  case Ailment::poison:
  case Ailment::toxic:
    return !target.is("Poison") && !target.is("Steel") && !target.has({"immunity"});
  case Ailment::sleep: {
    // The random formats let a side put only one foe to sleep at a time.
    const auto& team = battle.side_of(target).creatures;
    const auto sleeps = [](const Creature& one) { return one.status == Ailment::sleep; };
    return !target.may_have({"insomnia", "vitalspirit", "sweetveil"}) &&
           !(holds(battle.field, "electricterrain") && is_grounded(target)) &&
           std::none_of(team.begin(), team.end(), sleeps);
  }
  default:
    return true;
  }
}

} // namespace showdown
