#include "lab/score/states.hpp"

#include "lab/score/json_field.hpp"

#include <wits/trainer/action.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

namespace score {
namespace {

using namespace std::string_view_literals;
using Names = std::vector<std::string_view>;

constexpr int largest_number = 1'000'000;
constexpr std::size_t longest_list = wits::trainer::most_on_bank;
constexpr std::size_t most_cases = 100'000;

// Each is in the order of its enumeration.
constexpr std::array categories{"physical"sv, "special"sv, "status"sv};
constexpr std::array targets{"self"sv,      "one_ally"sv,  "self_or_ally"sv,  "own_bank"sv,
                             "one_foe"sv,   "one_other"sv, "one_other_far"sv, "random_foe"sv,
                             "near_foes"sv, "all_foes"sv,  "near_others"sv,   "all_others"sv};
constexpr std::array statuses{"none"sv,      "burn"sv,   "poison"sv, "toxic"sv,
                              "paralysis"sv, "freeze"sv, "sleep"sv,  "other"sv};
constexpr std::array cures{"all"sv,       "burn"sv,   "poison"sv, "toxic"sv,
                           "paralysis"sv, "freeze"sv, "sleep"sv};
constexpr std::array item_kinds{"boost"sv, "heal_hp"sv, "heal_fraction"sv, "cure"sv};
constexpr std::array stats{"atk"sv, "def"sv, "spa"sv, "spd"sv, "spe"sv, "acc"sv, "eva"sv};
constexpr std::array formats{"singles"sv, "doubles"sv, "triples"sv};

/// Scores are printed by id, so no two things in one list may share one.
class Ids {
public:
  std::string claim(const Field& field) {
    std::string id = field.text();
    if (!taken_.insert(id).second) {
      field.fail(fmt::format("repeats \"{:.60}\"", id));
    }
    return id;
  }

private:
  std::set<std::string> taken_;
};

std::vector<wits::trainer::Move> read_moves(const Field& list, const Names& types) {
  std::vector<wits::trainer::Move> moves;
  Ids ids;
  for (const Field& field : list.elements(longest_list)) {
    moves.push_back({
        .name = ids.claim(field["id"]),
        .type = static_cast<int>(field["type"].one_of(types)),
        .power = field["power"].whole(0, largest_number),
        .category = static_cast<wits::MoveCategory>(field["category"].one_of(categories)),
        .target = static_cast<wits::MoveTarget>(field["target"].one_of(targets)),
        .pp = field["pp"].whole(0, largest_number),
    });
  }
  return moves;
}

std::vector<int> read_stages(const Field& field) {
  std::vector<int> stages(stats.size());
  for (const std::string& key : field.keys()) {
    const auto stat = std::find(stats.begin(), stats.end(), key);
    if (stat == stats.end()) {
      field[key].fail(fmt::format("is not one of the stats {}", fmt::join(stats, ", ")));
    }
    stages[static_cast<std::size_t>(stat - stats.begin())] = field[key].whole(-6, 6);
  }
  return stages;
}

void reveal(const Field& list, std::vector<wits::trainer::Move>& moves) {
  Names names;
  for (const wits::trainer::Move& move : moves) {
    names.emplace_back(move.name);
  }
  for (const Field& id : list.elements(longest_list)) {
    moves[id.one_of(names)].revealed = true;
  }
}

wits::trainer::Creature read_creature(const Field& field, const Names& types, int slots, Ids& ids) {
  wits::trainer::Creature creature;
  creature.name = ids.claim(field["id"]);
  creature.slot = field["slot"].whole(-1, slots - 1);
  for (const Field& type : field["types"].elements(4)) {
    creature.types.push_back(static_cast<int>(type.one_of(types)));
  }
  creature.health = field["hp"].whole(0, largest_number);
  creature.max_health = field["max_hp"].whole(0, largest_number);
  creature.attack = field["atk"].whole(0, largest_number);
  creature.defence = field["def"].whole(0, largest_number);
  creature.special_attack = field["spa"].whole(0, largest_number);
  creature.special_defence = field["spd"].whole(0, largest_number);
  creature.status = static_cast<wits::trainer::Ailment>(field["status"].one_of(statuses));
  creature.last_sent_turn = field["last_sent_turn"].whole(-1, largest_number);
  creature.moves = read_moves(field["moves"], types);
  creature.trapped = field.has("trapped") && field["trapped"].flag();
  if (field.has("stages")) {
    creature.stages = read_stages(field["stages"]);
  }
  return creature;
}

std::vector<wits::trainer::Creature> read_bank(const Field& list, const Names& types, int slots,
                                               bool are_foes, Ids& ids) {
  std::vector<wits::trainer::Creature> creatures;
  std::set<int> taken;
  for (const Field& field : list.elements(longest_list)) {
    wits::trainer::Creature& creature =
        creatures.emplace_back(read_creature(field, types, slots, ids));
    if (creature.slot >= 0 && creature.health > 0 && !taken.insert(creature.slot).second) {
      field["slot"].fail(fmt::format("is {}, where another creature stands", creature.slot));
    }
    if (are_foes) {
      reveal(field["revealed"], creature.moves);
    }
  }
  return creatures;
}

std::vector<wits::trainer::Item> read_bag(const Field& list) {
  std::vector<wits::trainer::Item> bag;
  Ids ids;
  for (const Field& field : list.elements(longest_list)) {
    wits::trainer::Item& item = bag.emplace_back();
    item.name = ids.claim(field["id"]);
    item.count = field["count"].whole(0, largest_number);
    item.kind = static_cast<wits::ItemKind>(field["kind"].one_of(item_kinds));
    if (item.kind == wits::ItemKind::boost) {
      item.stat = field["stat"].one_of(stats);
    } else if (item.kind == wits::ItemKind::cure) {
      item.cure = static_cast<wits::trainer::Ailment>(field["cures"].one_of(cures));
    } else {
      item.amount = field["amount"].number(0, largest_number);
    }
  }
  return bag;
}

Case read_case(const Field& entry, const Names& types) {
  Case read;
  read.id = entry["id"].text();
  const Field field = entry.as_case(read.id);
  read.level = field["level"].whole(-1, 7);
  read.battle.turn = field["turn"].whole(1, largest_number);
  const int slots = static_cast<int>(field["format"].one_of(formats)) + 1;
  Ids ids;
  read.battle.banks[0].creatures = read_bank(field["own"], types, slots, false, ids);
  read.battle.banks[1].creatures = read_bank(field["foes"], types, slots, true, ids);
  read.battle.banks[0].bags = {read_bag(field["bag"])};
  return read;
}

std::vector<Field> one_for_each_type(const Field& list, std::size_t type_count) {
  std::vector<Field> elements = list.elements(longest_list);
  if (elements.size() != type_count) {
    list.fail(fmt::format("has {} entries for {} types", elements.size(), type_count));
  }
  return elements;
}

} // namespace

States parse_states(std::string_view text) {
  const nlohmann::json document = parse_json(text);
  const Field file{document};
  if (const int version = file["version"].whole(0, largest_number); version != 1) {
    file["version"].fail(fmt::format("is {}, and this program reads version 1", version));
  }

  std::vector<std::string> type_names;
  Ids ids;
  for (const Field& type : file["types"].elements(longest_list)) {
    type_names.push_back(ids.claim(type));
  }
  const Names types{type_names.begin(), type_names.end()};

  States states;
  for (const Field& row : one_for_each_type(file["chart"], types.size())) {
    states.chart.emplace_back();
    for (const Field& cell : one_for_each_type(row, types.size())) {
      states.chart.back().push_back(cell.number(0, 1000));
    }
  }
  for (const Field& entry : file["cases"].elements(most_cases)) {
    states.cases.push_back(read_case(entry, types));
  }
  return states;
}

} // namespace score
