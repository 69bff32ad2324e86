#include "engines/showdown/question.hpp"

#include "engines/showdown/rules.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>
#include <utility>

namespace showdown {
namespace {

using Json = nlohmann::json;

/// Null where there is no such member.
const Json& member(const Json& object, const char* key) {
  static const Json absent;
  return object.contains(key) ? object.at(key) : absent;
}

/// By JavaScript's rule, near enough: the dex often gives a word in place of `true`.
bool is_set(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return !value.is_null() && !(value.is_boolean() && !value.get<bool>());
}

std::string text(const Json& object, const char* key) {
  return member(object, key).is_string() ? object.at(key).get<std::string>() : "";
}

float number(const Json& object, const char* key, float otherwise = 0) {
  return member(object, key).is_number() ? object.at(key).get<float>() : otherwise;
}

float fraction(const Json& object, const char* key) {
  const Json& pair = member(object, key);
  return pair.is_array() ? pair.at(0).get<float>() / pair.at(1).get<float>() : 0;
}

void add_stats(Stats& stats, const Json& object) {
  std::size_t stat = 0;
  for (const char* name : {"atk", "def", "spa", "spd", "spe"}) {
    stats[stat++] += number(object, name);
  }
}

Ailment ailment_named(const std::string& name) {
  constexpr std::array<std::string_view, 7> names{"", "brn", "psn", "tox", "par", "frz", "slp"};
  return static_cast<Ailment>(std::find(names.begin(), names.end(), name) - names.begin());
}

/// A move on a side or on the whole field counts as one on the user.
MoveTarget target_named(const std::string& name) {
  using enum MoveTarget;
  return name == "normal"                               ? one_other
         : name == "any"                                ? one_other_far
         : name == "adjacentFoe"                        ? one_foe
         : name == "allAdjacentFoes"                    ? near_foes
         : name == "allAdjacent"                        ? near_others
         : name == "adjacentAlly"                       ? one_ally
         : name == "adjacentAllyOrSelf"                 ? self_or_ally
         : is_among(name, {"randomNormal", "scripted"}) ? random_foe
                                                        : self;
}

Technique read_technique(const std::string& id, const Json& entry) {
  const std::string category = text(entry, "category");
  Technique move{.id = id,
                 .type = id == "struggle" ? "" : text(entry, "type"),
                 .category = category == "Physical"  ? MoveCategory::physical
                             : category == "Special" ? MoveCategory::special
                                                     : MoveCategory::status,
                 .target = target_named(text(entry, "target")),
                 .power = number(entry, "basePower"),
                 .accuracy = number(entry, "accuracy", 100) / 100,
                 .hits = member(entry, "multihit").is_array() ? 3.1F : number(entry, "multihit", 1),
                 .priority = static_cast<int>(number(entry, "priority")),
                 .ailment = ailment_named(text(entry, "status")),
                 .ailment_chance = 1,
                 .side_condition = text(entry, "sideCondition"),
                 .healing = fraction(entry, "heal"),
                 .drain = fraction(entry, "drain") - fraction(entry, "recoil"),
                 .ignores_chart = is_set(entry, "ignoreImmunity"),
                 .deals_level = text(entry, "damage") == "level",
                 .always_crits = is_set(entry, "willCrit"),
                 .protects = is_set(entry, "stallingMove"),
                 .self_destructs = is_set(entry, "selfdestruct"),
                 .switches_out = is_set(entry, "selfSwitch") && id != "revivalblessing"};
  for (const auto& flag : member(entry, "flags").items()) {
    move.flags.push_back(flag.key());
  }
  add_stats(move.target == MoveTarget::self ? move.user_boosts : move.target_boosts,
            member(entry, "boosts"));
  add_stats(move.user_boosts, member(member(entry, "self"), "boosts"));
  add_stats(move.user_boosts, member(member(entry, "selfBoost"), "boosts"));
  for (const Json& secondary : member(entry, "secondaries")) {
    move.has_secondary = true;
    const float chance = number(secondary, "chance", 100) / 100;
    if (is_set(secondary, "status")) {
      move.ailment = ailment_named(text(secondary, "status"));
      move.ailment_chance = chance;
    }
    if (chance == 1) {
      add_stats(move.target_boosts, member(secondary, "boosts"));
      add_stats(move.user_boosts, member(member(secondary, "self"), "boosts"));
    }
  }
  return move;
}

/// Random teams give each stat 31 IVs and about 85 EVs.
float grown(float base_stat, float level) { return (2 * base_stat + 52) * level / 100; }

/// Stats that the player is not told are estimated.
Stats stats_of(const Json& given) {
  Stats stats{};
  const bool is_told = is_set(given, "stats");
  add_stats(stats, given.at(is_told ? "stats" : "baseStats"));
  for (float& stat : stats) {
    stat = is_told ? stat : grown(stat, given.at("statLevel")) + 5;
  }
  return stats;
}

/// A foe's health is shown only as a percentage.
void estimate_health(Creature& foe, float base_stat) {
  const float share = foe.health / foe.max_health;
  foe.max_health = base_stat == 1 ? 1 : grown(base_stat, foe.level) + foe.level + 10;
  foe.health = share * foe.max_health;
}

Move read_move(const Json& given, const Dex& dex) {
  const auto found = dex.techniques.find(given.at("id"));
  if (found == dex.techniques.end()) {
    throw std::runtime_error{"no dex entry was given for the move " + given.at("id").dump()};
  }
  return {&found->second, is_set(given, "disabled"), text(given, "target"),
          number(given, "likelihood", 1)};
}

/// Where the format lists no sets, a foe is taken to have a good attack of each of its own types.
void assume_moves(Creature& foe, Dex& dex) {
  const bool is_physical = foe.stats[atk] * stage_factor(foe.boosts[atk]) >
                           foe.stats[spa] * stage_factor(foe.boosts[spa]);
  for (const std::string& type : foe.types) {
    const auto is_such = [&](const Move& move) {
      return move.technique->type == type && move.technique->power >= 60;
    };
    if (foe.moves.size() < 4 && std::none_of(foe.moves.begin(), foe.moves.end(), is_such)) {
      const Technique guess{.id = type + (is_physical ? " blow" : " beam"),
                            .type = type,
                            .category =
                                is_physical ? MoveCategory::physical : MoveCategory::special,
                            .power = 85};
      foe.assumed_moves.push_back(
          {&dex.techniques.emplace(guess.id, guess).first->second, false, "", 0.8F});
    }
  }
}

/// A foe that has outrun its own speed holds a Choice Scarf, and any choice item repeats a move.
void deduce_item(Creature& foe, const Json& given) {
  if (foe.item.empty() && !foe.has_lost_item) {
    given.at("likelyItems").get_to(foe.likely_items);
    if (number(given, "outran") > foe.stats[spe] + 3) {
      foe.likely_items = {{"choicescarf", 1}};
    }
  }
  const auto is_other = [&](const Move& move) { return move.technique->id != foe.last_move; };
  if (foe.chance_of("choiceband") + foe.chance_of("choicespecs") + foe.chance_of("choicescarf") >
          0.7F &&
      !std::all_of(foe.moves.begin(), foe.moves.end(), is_other)) {
    for (Move& move : foe.moves) {
      move.disabled = is_other(move);
    }
    foe.assumed_moves.clear();
  }
}

Creature read_creature(const Json& given, bool is_foe, Dex& dex) {
  Creature creature{.slot = given.at("slot"),
                    .level = given.at("level"),
                    .weight = given.at("weight"),
                    .health = given.at("health"),
                    .max_health = given.at("maxHealth"),
                    .types = given.at("types"),
                    .former_types = given.at("formerTypes"),
                    .tera_type = text(given, "teraType"),
                    .stats = stats_of(given),
                    .status = ailment_named(given.at("status")),
                    .turns_slept = given.at("turnsSlept"),
                    .turns_poisoned = given.at("turnsPoisoned"),
                    .times_hit = given.at("timesHit"),
                    .ability = given.at("ability"),
                    .possible_abilities = given.at("abilities"),
                    .item = given.at("item"),
                    .volatiles = given.at("volatiles"),
                    .immune_to = given.at("immuneTo"),
                    .last_move = given.at("lastMove"),
                    .last_move_failed = given.at("lastMoveFailed"),
                    .last_sent_turn = given.at("sentTurn"),
                    .protect_streak = given.at("protectStreak"),
                    .has_lost_item = is_set(given, "hasLostItem"),
                    .is_foe = is_foe,
                    .trapped = is_set(given, "trapped"),
                    .can_mega_evolve = is_set(given, "canMegaEvolve"),
                    .must_leave = is_set(given, "mustLeave"),
                    .is_reviving = is_set(given, "reviving"),
                    .is_commanding = is_set(given, "commanding")};
  if (creature.types.empty() || !(creature.max_health > 0) || creature.slot > 1) {
    throw std::runtime_error{"a creature needs a type, a maxHealth above 0 and a slot below 2"};
  }
  add_stats(creature.boosts, given.at("boosts"));
  for (const Json& move : given.at("moves")) {
    creature.moves.push_back(read_move(move, dex));
    creature.forced = move.contains("target") && creature.moves.back().aim.empty();
  }
  if (creature.ability.empty() && creature.possible_abilities.size() == 1) {
    creature.ability = creature.possible_abilities.front();
  }
  if (is_foe) {
    estimate_health(creature, number(given.at("baseStats"), "hp"));
    for (const Json& move : member(given, "likelyMoves")) {
      creature.assumed_moves.push_back(read_move(move, dex));
    }
    if (creature.assumed_moves.empty()) {
      assume_moves(creature, dex);
    }
    deduce_item(creature, given);
  }
  return creature;
}

Side read_side(const Json& given, bool is_foe, Dex& dex) {
  Side side;
  given.at("conditions").get_to(side.conditions);
  for (const Json& creature : given.at("creatures")) {
    side.creatures.push_back(read_creature(creature, is_foe, dex));
  }
  // Of the foes that have not yet come in, only the number is known.
  for (int left = std::min(given.at("reserves").get<int>(), 24); left > 0; --left) {
    side.creatures.push_back({.is_foe = is_foe});
  }
  return side;
}

} // namespace

Question read_question(const std::string& line, Dex& dex) {
  const Json given = Json::parse(line, [](int depth, Json::parse_event_t, const Json&) {
    return depth <= 32 ? true : throw std::runtime_error{"it is nested more than 32 deep"};
  });
  if (given.contains("chart")) {
    given.at("chart").get_to(dex.chart);
  }
  for (const auto& entry : given.at("dex").items()) {
    dex.techniques[entry.key()] = read_technique(entry.key(), entry.value());
  }
  Question question{given.at("level"), given.at("seed"), {}};
  Battle& battle = question.battle;
  battle.dex = &dex;
  battle.sides[0] = read_side(given.at("sides").at(0), false, dex);
  battle.sides[1] = read_side(given.at("sides").at(1), true, dex);
  const auto& team = battle.sides[0].creatures;
  battle.slots = static_cast<int>(
      std::count_if(team.begin(), team.end(), [](auto& one) { return one.slot >= 0; }));
  for (const Creature& member : team) {
    // A Stellar creature keeps its types, so its change is never worth the while.
    if (!member.tera_type.empty() && member.tera_type != "Stellar") {
      Creature& form = battle.tera_forms[member.slot] = member;
      form.former_types = std::exchange(form.types, {member.tera_type});
    }
  }
  battle.turn = given.at("turn");
  battle.weather = given.at("weather");
  given.at("field").get_to(battle.field);
  return question;
}

} // namespace showdown
