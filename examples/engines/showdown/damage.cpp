#include "engines/showdown/rules.hpp"

namespace showdown {
namespace {

float times(bool condition, float factor) { return condition ? factor : 1; }

/// What an item multiplies by, on average where it is only likely.
float with_item(const Creature& creature, std::string_view item, float factor) {
  return 1 + creature.chance_of(item) * (factor - 1);
}

/// Protosynthesis and Quark Drive name the stat that they raise.
bool is_driven(const Creature& creature, Stat stat) {
  const std::string name = std::array{"atk", "def", "spa", "spd", "spe"}[stat];
  return holds(creature.volatiles, "protosynthesis" + name) ||
         holds(creature.volatiles, "quarkdrive" + name);
}

/// The power of the first step whose bound `value` reaches.
float by_steps(float value, std::initializer_list<std::array<float, 2>> steps, float otherwise) {
  for (const auto& [bound, power] : steps) {
    if (value >= bound) {
      return power;
    }
  }
  return otherwise;
}

bool is_physical_use(const Use& use) {
  const bool takes_better_stat =
      use.is({"photongeyser"}) || (use.is({"terablast"}) && !use.user.former_types.empty());
  return takes_better_stat ? boosted(use.user, atk) > boosted(use.user, spa)
                           : use.move.category == MoveCategory::physical;
}

float attack_of(const Use& use) {
  const Creature& user = use.user;
  const bool is_physical = is_physical_use(use);
  const Stat stat = use.is({"bodypress"}) ? def : is_physical ? atk : spa;
  const Creature& source = use.is({"foulplay"}) ? use.target : user;
  const float attack = use.target.has({"unaware"}) ? source.stats[stat] : boosted(source, stat);
  if (!is_physical) {
    return attack * with_item(user, "choicespecs", 1.5F) * times(user.has({"hadronengine"}), 1.33F);
  }
  const bool has_guts = user.has({"guts"}) && user.status != Ailment::none;
  return attack * with_item(user, "choiceband", 1.5F) * with_item(user, "thickclub", 2) *
         times(user.has({"hugepower", "purepower"}), 2) *
         times(has_guts || user.has({"hustle", "gorillatactics"}), 1.5F) *
         times(user.has({"orichalcumpulse", "swordofruin"}), 1.33F) *
         times(holds(user.volatiles, "slowstart") || (user.slot < 0 && user.has({"slowstart"})),
               0.5F) *
         times(use.target.slot < 0 && use.target.has({"intimidate"}), 0.67F) *
         times(user.status == Ailment::burn && !has_guts && !use.is({"facade"}), 0.5F);
}

float defence_of(const Use& use) {
  const Creature& target = use.target;
  const bool is_physical = is_physical_use(use);
  const Stat stat = is_physical || use.is({"psyshock", "psystrike", "secretsword"}) ? def : spd;
  const Side& side = use.battle.side_of(target);
  const int screens =
      side.layers(is_physical ? "reflect" : "lightscreen") + side.layers("auroraveil");
  return (use.user.has({"unaware"}) ? target.stats[stat] : boosted(target, stat)) *
         with_item(target, "eviolite", 1.5F) *
         with_item(target, "assaultvest", stat == spd ? 1.5F : 1) *
         times(stat == spd && use.user.has({"beadsofruin"}), 0.75F) *
         times(stat == def ? target.has({"furcoat"}) : target.has({"icescales"}), 2) *
         times(target.has({stat == def ? "tabletsofruin" : "vesselofruin"}), 1.33F) *
         times(stat == spd && target.is("Rock") && use.battle.weather == "sandstorm", 1.5F) *
         times(stat == def && target.is("Ice") && use.battle.is_snowy(), 1.5F) *
         times(screens > 0 && !use.user.has({"infiltrator"}), use.battle.slots > 1 ? 1.5F : 2);
}

float from_user(const Use& use, const std::string& type, float power) {
  const Creature& user = use.user;
  const bool was_own_type = holds(user.former_types, type);
  const bool is_own_type = user.is(type) || was_own_type ||
                           (user.has({"protean", "libero"}) && user.former_types.empty() &&
                            !holds(user.volatiles, "typechange"));
  const bool is_specialist = (user.has({"strongjaw"}) && use.has_flag("bite")) ||
                             (user.has({"sharpness"}) && use.has_flag("slicing")) ||
                             (user.has({"megalauncher"}) && use.has_flag("pulse")) ||
                             (user.has({"technician"}) && power <= 60) ||
                             (user.has({"dragonsmaw"}) && type == "Dragon") ||
                             (user.has({"rockypayload"}) && type == "Rock") ||
                             (user.has({"steelworker", "steelyspirit"}) && type == "Steel");
  const bool is_keen = (user.has({"toughclaws"}) && use.has_flag("contact")) ||
                       (user.has({"sheerforce"}) && use.move.has_secondary) ||
                       (user.has({"punkrock"}) && use.has_flag("sound")) ||
                       (user.has({"transistor"}) && type == "Electric");
  const bool is_cornered =
      3 * user.health <= user.max_health &&
      ((user.has({"blaze"}) && type == "Fire") || (user.has({"torrent"}) && type == "Water") ||
       (user.has({"overgrow"}) && type == "Grass") || (user.has({"swarm"}) && type == "Bug"));
  return times(is_own_type, user.has({"adaptability"}) ? 2 : 1.5F) *
         times(was_own_type && user.is(type), user.has({"adaptability"}) ? 1.125F : 1.33F) *
         times(is_specialist, 1.5F) * times(is_keen, 1.3F) *
         times(user.has({"ironfist"}) && use.has_flag("punch"), 1.2F) *
         times(user.has({"waterbubble"}) && type == "Water", 2) *
         times(use.move.type == "Normal" && user.ability.ends_with("ate"), 1.2F) *
         with_item(user, "lifeorb", 1.3F) * with_item(user, "lightball", 2) *
         times(type == "Electric" && holds(user.volatiles, "charge"), 2) *
         times(is_cornered, 1.5F) * times(user.has({"reckless"}) && use.move.drain < 0, 1.2F) *
         times(user.has({"analytic"}) &&
                   speed_of(use.battle, user) < speed_of(use.battle, use.target),
               1.3F) *
         times(user.item.ends_with("mask") || use.is({"judgment"}), 1.2F);
}

float from_field(const Use& use, const std::string& type) {
  const Battle& battle = use.battle;
  const bool is_favoured = (type == "Electric" && holds(battle.field, "electricterrain")) ||
                           (type == "Grass" && holds(battle.field, "grassyterrain")) ||
                           (type == "Psychic" && holds(battle.field, "psychicterrain"));
  return times(battle.is_sunny() && type == "Fire", 1.5F) *
         times(battle.is_rainy() && type == "Water", 1.5F) *
         times(battle.is_sunny() && type == "Water", use.is({"hydrosteam"}) ? 1.5F : 0.5F) *
         times(battle.is_rainy() && type == "Fire", 0.5F) *
         times(is_favoured && is_grounded(use.user), 1.3F) *
         times(battle.slots > 1 && wits::trainer::is_spread(use.move.target), 0.75F);
}

float from_target(const Use& use, const std::string& type, float chart) {
  const Creature& target = use.target;
  const bool is_halved =
      (target.may_have({"thickfat"}) && is_among(type, {"Fire", "Ice"})) ||
      (target.has({"heatproof", "waterbubble"}) && type == "Fire") ||
      (target.has({"purifyingsalt"}) && type == "Ghost") ||
      (target.has({"fluffy"}) && use.has_flag("contact")) ||
      (target.may_have({"multiscale", "shadowshield"}) && target.health == target.max_health);
  if (target.has({"terashell"}) && target.health == target.max_health) {
    return 0.5F;
  }
  return chart * times(target.has({"fluffy"}) && type == "Fire", 2) * times(is_halved, 0.5F) *
         times(chart < 1 && use.user.has({"tintedlens"}), 2) *
         times(chart > 1 && target.may_have({"filter", "solidrock", "prismarmor"}), 0.75F);
}

float cell_of(const Battle& battle, const std::string& attacking, const std::string& defending) {
  const auto row = battle.dex->chart.find(attacking);
  return row != battle.dex->chart.end() && row->second.contains(defending)
             ? row->second.at(defending)
             : 1;
}

float effectiveness_of(const Use& use, const std::string& type) {
  float product = 1;
  for (const std::string& defending : use.target.types) {
    const float cell = cell_of(use.battle, type, defending);
    const bool is_reached = (defending == "Ghost" && use.user.has({"scrappy", "mindseye"})) ||
                            use.is({"thousandarrows"});
    product *= defending == "Water" && use.is({"freezedry"}) ? 2
               : cell == 0 && is_reached                     ? 1
                                                             : cell;
  }
  return product;
}

} // namespace

float stage_factor(float stage) {
  stage = std::clamp(stage, -6.F, 6.F);
  return stage >= 0 ? (2 + stage) / 2 : 2 / (2 - stage);
}

float boosted(const Creature& creature, Stat stat) {
  return creature.stats[stat] * stage_factor(creature.boosts[stat]) *
         times(is_driven(creature, stat), stat == spe ? 1.5F : 1.3F);
}

float speed_of(const Battle& battle, const Creature& creature) {
  const bool is_at_home = (battle.is_rainy() && creature.may_have({"swiftswim"})) ||
                          (battle.is_sunny() && creature.may_have({"chlorophyll"})) ||
                          (battle.is_snowy() && creature.may_have({"slushrush"})) ||
                          (battle.weather == "sandstorm" && creature.may_have({"sandrush"})) ||
                          (!creature.is_foe && creature.has({"unburden"}) && creature.item.empty());
  const float speed = boosted(creature, spe) * times(is_at_home, 2) *
                      times(creature.chance_of("choicescarf") > 0.5F, 1.5F) *
                      times(battle.side_of(creature).layers("tailwind") > 0, 2) *
                      times(holds(creature.volatiles, "slowstart"), 0.5F) *
                      times(creature.status == Ailment::paralysis, 0.5F);
  return holds(battle.field, "trickroom") ? 1e4F / std::max(speed, 1.F) : speed;
}

float by_chart(const Battle& battle, const std::string& type, const Creature& target) {
  float product = 1;
  for (const std::string& defending : target.types) {
    product *= cell_of(battle, type, defending);
  }
  return product;
}

std::string type_of(const Use& use) {
  const Creature& user = use.user;
  if (use.is({"judgment", "multiattack", "revelationdance"}) ||
      (use.is({"terablast"}) && !user.former_types.empty())) {
    return user.types.front();
  }
  if (use.is({"ivycudgel", "ragingbull"})) {
    return user.former_types.empty() ? user.types.back() : user.former_types.back();
  }
  if (use.is({"weatherball"}) && (use.battle.is_sunny() || use.battle.is_rainy())) {
    return use.battle.is_sunny() ? "Fire" : "Water";
  }
  if (user.has({"liquidvoice"}) && use.has_flag("sound")) {
    return "Water";
  }
  if (use.move.type != "Normal") {
    return use.move.type;
  }
  return user.has({"pixilate"})      ? "Fairy"
         : user.has({"aerilate"})    ? "Flying"
         : user.has({"refrigerate"}) ? "Ice"
         : user.has({"galvanize"})   ? "Electric"
                                     : "Normal";
}

float power_of(const Use& use) {
  const auto& [battle, user, move, target] = use;
  if (use.is({"lowkick", "grassknot"})) {
    return by_steps(target.weight, {{200, 120}, {100, 100}, {50, 80}, {25, 60}, {10, 40}}, 20);
  }
  if (use.is({"heavyslam", "heatcrash"})) {
    return by_steps(user.weight / target.weight, {{5, 120}, {4, 100}, {3, 80}, {2, 60}}, 40);
  }
  if (use.is({"gyroball"})) {
    return std::min(150.F, 1 + 25 * boosted(target, spe) / boosted(user, spe));
  }
  if (use.is({"eruption", "waterspout", "dragonenergy"})) {
    return move.power * user.health / user.max_health;
  }
  if (use.is({"storedpower", "powertrip"})) {
    float power = move.power;
    for (const float stage : user.boosts) {
      power += 20 * std::max(stage, 0.F);
    }
    return power;
  }
  if (use.is({"ragefist"})) {
    return 50 * static_cast<float>(1 + std::min(user.times_hit, 6));
  }
  if (move.power == 0 && move.category != MoveCategory::status) {
    return use.is({"return", "frustration"}) ? 102 : 60;
  }
  const bool is_doubled = (use.is({"facade"}) && user.status != Ailment::none) ||
                          (use.is({"hex", "infernalparade"}) && target.status != Ailment::none) ||
                          (use.is({"acrobatics"}) && user.item.empty()) ||
                          (use.is({"weatherball"}) && !battle.weather.empty()) ||
                          use.is({"tripleaxel"});
  const bool has_item = !target.item.empty() || !target.likely_items.empty();
  return move.power * times(is_doubled, 2) * times(use.is({"knockoff"}) && has_item, 1.5F) *
         times(use.is({"avalanche", "payback"}), 1.6F);
}

float expected_damage(const Use& use) {
  const auto& [battle, user, move, target] = use;
  const std::string type = type_of(use);
  const float chart = effectiveness_of(use, type);
  if (move.category == MoveCategory::status || chart == 0) {
    return 0;
  }
  if (move.deals_level) {
    return user.level;
  }
  if (use.is({"superfang", "ruination", "naturesmadness"})) {
    return target.health / 2;
  }
  if (use.is({"endeavor"})) {
    return std::max(target.health - user.health, 0.F);
  }
  const float power = power_of(use);
  const float base = 2 + (0.4F * user.level + 2) * power * attack_of(use) / defence_of(use) / 50;
  const bool hits_often =
      move.hits > 3 && (user.has({"skilllink"}) || user.chance_of("loadeddice") > 0.5F);
  constexpr float mean_roll = 0.925F;
  const float damage = base * mean_roll * move.hits * times(hits_often && move.hits < 4, 1.5F) *
                       times(move.always_crits, 1.5F) * from_user(use, type, power) *
                       from_field(use, type) * from_target(use, type, chart);
  const bool endures = target.health == target.max_health && move.hits == 1 &&
                       (target.has({"sturdy"}) || target.chance_of("focussash") > 0.5F);
  if (target.has({"disguise"}) && target.times_hit == 0) {
    return target.max_health / 8;
  }
  // A substitute has a quarter of the health, and takes all of one hit.
  if (holds(target.volatiles, "substitute") && !use.has_flag("bypasssub") && move.hits == 1 &&
      !user.has({"infiltrator"})) {
    return std::min({damage, target.max_health / 4, 0.9F * target.health});
  }
  return endures ? std::min(damage, 0.9F * target.health) : damage;
}

} // namespace showdown
