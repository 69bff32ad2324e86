#include "engines/showdown/rules.hpp"

namespace showdown {
namespace {

using wits::CreatureChange;
using wits::MoveConsequences;

CreatureChange by_stages(const Creature& creature, const Stats& stages) {
  const float sign = creature.has({"contrary"}) ? -1.F : creature.has({"simple"}) ? 2.F : 1.F;
  const auto factor = [&](Stat stat) {
    return stage_factor(creature.boosts[stat] + sign * stages[stat]) /
           stage_factor(creature.boosts[stat]);
  };
  return {factor(atk), factor(def), factor(spa), factor(spd), factor(spe)};
}

void add_ailment(const Use& use, MoveConsequences& all) {
  const Technique& move = use.move;
  if (move.ailment == Ailment::none || !can_inflict(use.battle, move, use.target) ||
      use.target.may_have({"guts", "poisonheal", "magicguard"})) {
    return;
  }
  if (move.ailment_chance < 1) {
    all.worth += 0.15F * move.ailment_chance;
    return;
  }
  all.worth += 0.15F * use.target.health / use.target.max_health; // It outlasts this race.
  CreatureChange& change = all.target;
  switch (move.ailment) {
  case Ailment::burn:
    change.attack /= 2;
    change.wear = 1.F / 16;
    break;
  case Ailment::paralysis:
    change.speed /= 2;
    change.attack *= 0.75F;
    change.special_attack *= 0.75F;
    break;
  case Ailment::sleep:
    change.turns_lost = 2;
    all.worth += 0.1F;
    break;
  default:
    change.wear = move.ailment == Ailment::toxic ? 0.15F : 0.125F;
  }
}

float reserves_of(const Side& side) {
  return static_cast<float>(
      std::count_if(side.creatures.begin(), side.creatures.end(),
                    [](auto& one) { return one.slot < 0 && one.health > 0; }));
}

/// The share of health that hazards take from each creature that enters, on average.
float hazards_on(const Side& side) {
  return 0.09F * static_cast<float>(side.layers("stealthrock")) +
         0.05F * static_cast<float>(side.layers("spikes") + side.layers("stickyweb") +
                                    std::min(side.layers("toxicspikes"), 1));
}

/// Hazards, their removal, and screens.
void add_side_effects(const Use& use, MoveConsequences& all) {
  const Side& own = use.battle.side_of(use.user);
  const Side& foes = use.battle.side_against(use.user);
  const std::string condition = use.is({"stoneaxe"})        ? "stealthrock"
                                : use.is({"ceaselessedge"}) ? "spikes"
                                                            : use.move.side_condition;
  if (is_among(condition, {"stealthrock", "spikes", "stickyweb", "toxicspikes"})) {
    const bool has_room = foes.layers(condition) < (condition == "spikes" ? 3 : 1);
    all.hazard = has_room ? hazards_on({{}, {{condition, 1}}}) : 0;
  } else if (is_among(condition, {"reflect", "lightscreen", "auroraveil", "tailwind"})) {
    const bool works =
        own.layers(condition) == 0 && (condition != "auroraveil" || use.battle.is_snowy());
    all.worth += works ? 0.05F * (reserves_of(own) + 1) * static_cast<float>(use.battle.slots) : 0;
  } else if (use.is({"rapidspin", "mortalspin", "defog", "tidyup"})) {
    all.hazard = use.is({"defog", "tidyup"}) ? -hazards_on(foes) : 0;
    all.own_hazard = -hazards_on(own);
  }
}

/// A creature has room for one status, and a side for one of each condition.
int exclusive_group_of(const Technique& move) {
  const std::array<std::string_view, 8> conditions{"stealthrock", "spikes",  "stickyweb",
                                                   "toxicspikes", "reflect", "lightscreen",
                                                   "auroraveil",  "tailwind"};
  const auto place = static_cast<std::size_t>(
      std::find(conditions.begin(), conditions.end(), move.side_condition) - conditions.begin());
  const bool gives_status = move.ailment != Ailment::none && move.ailment_chance == 1;
  return place < conditions.size() ? 2 + static_cast<int>(place) : gives_status ? 1 : 0;
}

void add_cost_to_user(const Use& use, MoveConsequences& all) {
  const Creature& user = use.user;
  const bool is_instant = user.item == "powerherb" ||
                          (use.battle.is_rainy() && use.is({"electroshot"})) ||
                          (use.battle.is_sunny() && use.is({"solarbeam", "solarblade"}));
  all.user.turns_lost = user.has({"truant"}) ? 1 : 0;
  all.worth -= use.is({"outrage", "petaldance", "thrash", "ragingfury", "glaiverush"}) ? 0.12F : 0;
  all.charge_turns = use.has_flag("charge") && !is_instant ? 1 : 0;
  if (use.has_flag("recharge")) {
    all.user.turns_lost = 1;
    all.worth -= 0.3F;
  }
  if (user.item.starts_with("choice") && use.move.category == MoveCategory::status) {
    all.user.turns_lost = 2; // It would be locked into this move.
  }
  all.worth -= use.is({"highjumpkick", "supercellslam", "axekick"}) ? 0.05F : 0;
  all.drain = use.move.drain < 0 && user.has({"rockhead", "magicguard"}) ? 0 : use.move.drain;
  all.user.health -= use.move.self_destructs                                           ? 1
                     : use.is({"steelbeam", "mindblown", "chloroblast", "filletaway"}) ? 0.5F
                     : use.is({"clangoroussoul"})                                      ? 0.33F
                                                                                       : 0;
}

bool last_used_status_move(const Battle& battle, const Creature& creature) {
  const auto last = battle.dex->techniques.find(creature.last_move);
  return last != battle.dex->techniques.end() && last->second.category == MoveCategory::status;
}

/// The moves whose effects the dex gives as code, not as data.
void add_special_case(const Use& use, MoveConsequences& all) {
  const auto& [battle, user, move, target] = use;
  const bool is_hurt = user.health < user.max_health;
  if (use.is({"moonlight", "morningsun", "synthesis", "shoreup"}) && is_hurt) {
    all.user.health = battle.is_sunny() ? 0.66F : battle.weather.empty() ? 0.5F : 0.25F;
  } else if (use.is({"rest"}) && is_hurt && user.status != Ailment::sleep) {
    all.user.health = 1;
    all.user.turns_lost = user.item == "chestoberry" ? 0 : 2;
    all.worth -= 0.1F * all.user.turns_lost;
  } else if (use.is({"wish"}) && is_hurt && user.last_move != "wish") {
    all.user.health = 0.3F; // It is a half, but comes a turn late.
  } else if (use.is({"strengthsap"})) {
    all.target = by_stages(target, {-1});
    all.user.health = boosted(target, atk) / user.max_health;
  } else if (use.is({"painsplit"})) {
    all.user.health = (target.health - user.health) / 2 / user.max_health;
  } else if (use.is({"bellydrum"}) && user.health > user.max_health / 2) {
    all.user = by_stages(user, {12});
    all.user.health = user.item == "sitrusberry" ? -0.25F : -0.5F;
  } else if (use.is({"curse"}) && !user.is("Ghost")) {
    all.user = by_stages(user, {1, 1, 0, 0, -1});
  } else if (use.is({"tidyup"})) {
    all.user = by_stages(user, {1, 0, 0, 0, 1});
  } else if (use.is({"leechseed", "saltcure"}) && !holds(target.volatiles, move.id) &&
             !(target.is("Grass") && use.is({"leechseed"}))) {
    all.target.wear = 0.125F;
    all.user.wear = use.is({"leechseed"}) ? -0.06F : 0;
  } else if (use.is({"haze", "clearsmog", "roar", "whirlwind", "dragontail", "circlethrow"})) {
    Stats undone = target.boosts;
    for (float& stage : undone) {
      stage = -std::max(stage, 0.F);
    }
    all.target = by_stages(target, undone);
  } else if (use.is({"encore"}) && last_used_status_move(battle, target) &&
             !holds(target.volatiles, "encore") &&
             (speed_of(battle, user) > speed_of(battle, target) ||
              priority_of(battle, user, move) > 0)) {
    all.target.turns_lost = 3;
  } else if (use.is({"fakeout"})) {
    all.target.turns_lost = 1;
  } else if (use.is({"sleeptalk"}) && user.status == Ailment::sleep && user.turns_slept < 2) {
    all.worth = 2; // Nothing else would work.
  } else if (use.is({"revivalblessing"})) {
    const auto& team = battle.side_of(user).creatures;
    all.worth =
        std::any_of(team.begin(), team.end(), [](auto& one) { return one.health == 0; }) ? 0.8F : 0;
  }
}

/// Boosts and a substitute end with a switch, and so do drops and lingering ills.
float exit_cost_of(const Creature& creature) {
  const Stats& boosts = creature.boosts;
  const float offence = boosts[creature.stats[atk] > creature.stats[spa] ? atk : spa];
  const float stages = offence + 0.7F * boosts[spe] + 0.3F * (boosts[def] + boosts[spd]);
  const float health = creature.health / creature.max_health;
  float cost = 0.08F * stages * health;
  cost -= creature.has({"regenerator"}) ? std::min(1 - health, 0.33F) : 0;
  cost -= creature.has({"naturalcure"}) && creature.status != Ailment::none ? 0.2F : 0;
  for (const std::string& effect : creature.volatiles) {
    cost += effect == "substitute"                    ? 0.25F
            : is_among(effect, {"yawn", "confusion"}) ? -0.2F
            : effect == "perish1"                     ? -2
                                                      : 0;
  }
  return cost;
}

float recovery_of(const Creature& creature) {
  float most = 0;
  for (const auto* moves : {&creature.moves, &creature.assumed_moves}) {
    for (const Move& move : *moves) {
      const bool heals =
          move.technique->category == MoveCategory::status && holds(move.technique->flags, "heal");
      most = std::max(most, heals && !move.disabled ? 0.5F * move.likelihood : 0);
    }
  }
  return most;
}

} // namespace

MoveConsequences consequences_of(const Use& use) {
  const auto& [battle, user, move, target] = use;
  MoveConsequences all{by_stages(user, move.user_boosts), by_stages(target, move.target_boosts)};
  if (use.user.is_foe == target.is_foe && target.health < target.max_health) {
    (&user == &target ? all.user : all.target).health = move.healing;
  }
  all.protects = move.protects;
  all.switches_out = move.switches_out;
  all.exclusive_group = exclusive_group_of(move);
  add_side_effects(use, all);
  add_ailment(use, all);
  add_cost_to_user(use, all);
  add_special_case(use, all);
  // A raised attack also forces switches and wastes the foe's turns, which no race shows.
  if (move.category == MoveCategory::status &&
      std::max(all.user.attack, all.user.special_attack) > 1.2F) {
    all.worth += 0.2F * user.health / user.max_health;
  }
  return all;
}

wits::CreatureBurdens burdens_of(const Battle& battle, const Creature& creature) {
  wits::CreatureBurdens all;
  const Ailment status = creature.status;
  const Side& side = battle.side_of(creature);
  if (!creature.has({"magicguard"})) {
    const bool is_poisoned = status == Ailment::poison || status == Ailment::toxic;
    all.wear = is_poisoned && creature.has({"poisonheal"}) ? -0.125F
               : status == Ailment::toxic ? (static_cast<float>(creature.turns_poisoned) + 2) / 16
               : is_poisoned              ? 0.125F
               : status == Ailment::burn  ? 0.0625F
                                          : 0;
    all.wear += creature.has({"sheerforce"}) ? 0 : 0.08F * creature.chance_of("lifeorb");
    for (const std::string& effect : creature.volatiles) {
      all.wear += is_among(effect, {"leechseed", "saltcure", "curse"}) ? 0.125F : 0;
    }
    if (creature.item != "heavydutyboots") {
      const int spikes = is_grounded(creature) ? side.layers("spikes") : 0;
      all.entry_cost =
          (side.layers("stealthrock") > 0 ? by_chart(battle, "Rock", creature) / 8 : 0) +
          (spikes > 0 ? 1 / static_cast<float>(10 - 2 * std::min(spikes, 3)) : 0);
    }
  }
  all.wear -= (creature.chance_of("leftovers") + creature.chance_of("blacksludge")) / 16;
  all.exit_cost = creature.slot < 0 ? 0 : exit_cost_of(creature);
  all.recovery = recovery_of(creature);
  all.turns_lost = status == Ailment::freeze ? 3
                   : status == Ailment::sleep
                       ? std::max(2 - 0.7F * static_cast<float>(creature.turns_slept), 0.F)
                   : holds(creature.volatiles, "mustrecharge") ? 1
                                                               : 0;
  if (creature.is_foe && holds(creature.volatiles, "encore") &&
      last_used_status_move(battle, creature)) {
    all.turns_lost = std::max(all.turns_lost, 1.F);
  }
  return all;
}

} // namespace showdown
