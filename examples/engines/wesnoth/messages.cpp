#include "engines/wesnoth/messages.hpp"

#include "engines/wesnoth/paths.hpp"

#include <algorithm>
#include <stdexcept>

namespace wesnoth {
namespace {

using nlohmann::json;

void require(bool holds, const char* problem) {
  if (!holds) {
    throw std::runtime_error{problem};
  }
}

Hex read_hex(const json& x, const json& y, const Board& board) {
  const Hex hex = y.get<std::size_t>() * board.stride + x.get<std::size_t>();
  require(x < board.stride && hex < board.size() && !board.is_border(hex), "a hex is off the map");
  return hex;
}

std::vector<int> read_by_terrain(const json& numbers, const Board& board, int for_border) {
  auto read = numbers.get<std::vector<int>>();
  read.push_back(for_border);
  require(read.size() == board.terrains.size(), "a list needs one number for each terrain");
  return read;
}

Weapon read_weapon(const json& weapon) {
  const json& specials = weapon.at("specials");
  const auto type = std::ranges::find(damage_types, weapon.at("type").get<std::string>());
  require(type != damage_types.end(), "a weapon has an unknown type of damage");
  return {.name = weapon.at("name"),
          .damage = weapon.at("damage"),
          .strikes = weapon.at("strikes"),
          .type = static_cast<std::size_t>(type - damage_types.begin()),
          .is_ranged = weapon.at("is_ranged"),
          .backstabs = lists(specials, "backstab"),
          .is_berserk = lists(specials, "berserk"),
          .charges = lists(specials, "charge"),
          .drains = lists(specials, "drains"),
          .strikes_first = lists(specials, "firststrike"),
          .is_magical = lists(specials, "magical"),
          .is_marksman = lists(specials, "marksman"),
          .poisons = lists(specials, "poison"),
          .slows = lists(specials, "slow")};
}

void read_features(const json& features, Kind& kind) {
  if (lists(features, "healing")) {
    kind.heals = lists(features, "curing") ? 8 : 4;
  }
  kind.is_fearless = lists(features, "fearless");
  kind.is_healthy = lists(features, "healthy");
  kind.is_skirmisher = lists(features, "skirmisher");
  kind.leads = lists(features, "leadership");
  kind.illuminates = lists(features, "illumination");
  kind.regenerates = lists(features, "regenerates");
  kind.is_unpoisonable = lists(features, "unpoisonable");
  kind.is_undrainable = lists(features, "undrainable");
}

Unit read_unit(const json& fields, const Game& game) {
  const Hex hex = read_hex(fields.at(1), fields.at(2), game.board());
  const Unit unit{.kind = &game.scenario->kinds.at(fields.at(0)),
                  .index = game.units.size(),
                  .hex = hex,
                  .position = game.board().position(hex),
                  .health = fields.at(3),
                  .max_health = fields.at(4),
                  .moves = std::clamp(fields.at(5).get<int>(), 0, impassable - 1),
                  .experience_needed = fields.at(6),
                  .is_ours = fields.at(7),
                  .is_ready = fields.at(8),
                  .is_leader = fields.at(9),
                  .is_resting = fields.at(12),
                  .debuffs = (fields.at(10).get<bool>() ? unsigned{poisoned} : 0U) |
                             (fields.at(11).get<bool>() ? unsigned{slowed} : 0U)};
  require(unit.health > 0 && unit.health < 1000 && unit.max_health > 0,
          "a unit's health is not from 1 to 999");
  return unit;
}

} // namespace

Game read_board(const json& message, Scenario& scenario) {
  scenario = {};
  Board& board = scenario.board;
  for (const json& terrain : message.at("terrains")) {
    board.terrains.push_back({terrain.at("healing"), terrain.at("is_village"),
                              terrain.at("is_castle"), terrain.at("is_keep")});
  }
  const std::size_t border = board.terrains.size();
  board.terrains.emplace_back();

  const auto width = message.at("width").get<std::size_t>();
  const auto hexes = message.at("hexes").get<std::vector<std::size_t>>();
  require(width > 0 && !hexes.empty() && hexes.size() % width == 0, "the map is no rectangle");
  board.stride = width + 2 + width % 2;
  board.terrain.assign(board.stride * (hexes.size() / width + 2), border);
  for (std::size_t index = 0; index < hexes.size(); ++index) {
    require(hexes[index] < border, "a hex has an unknown terrain");
    board.terrain[(index / width + 1) * board.stride + index % width + 1] = hexes[index];
  }
  for (Hex hex = 0; hex < board.size(); ++hex) {
    const auto [column, row] = board.cell(hex);
    board.positions.push_back(
        wits::tactician::FlatHexes<>::centre(column, row - (column + 1) / 2 + 1));
  }

  for (const json& light : message.at("light")) {
    scenario.light.push_back(read_by_terrain(light, board, 0));
  }
  require(!scenario.light.empty(), "there is no time of day");
  scenario.is_full = message.at("is_full");
  scenario.we_move_first = message.at("side") == 1;
  scenario.last_turn = message.at("last_turn");

  Game game;
  game.scenario = &scenario;
  const json& start = message.at("foe_start");
  game.last_seen = {read_hex(start.at(0), start.at(1), board)};
  return game;
}

void read_kind(const json& message, Scenario& scenario) {
  require(scenario.board.size() > 0, "a kind came before the board");
  Kind kind;
  kind.index = scenario.kinds.size();
  kind.name = message.at("name");
  kind.level = message.at("level");
  kind.cost = message.at("cost");
  const json& alignment = message.at("alignment");
  kind.alignment = int{alignment == "lawful"} - int{alignment == "chaotic"};
  kind.max_moves = std::clamp(message.at("max_moves").get<int>(), 1, impassable - 1);
  kind.has_zone = message.at("has_zone");
  read_features(message.at("features"), kind);
  for (const json& weapon : message.at("weapons")) {
    kind.weapons.push_back(read_weapon(weapon));
  }
  kind.defense = read_by_terrain(message.at("defense"), scenario.board, 0);
  kind.paths = paths_for(scenario.board, kind.max_moves,
                         read_by_terrain(message.at("move_cost"), scenario.board, impassable));
  for (std::size_t type = 0; type < damage_types.size(); ++type) {
    kind.resistance_attacking[type] = message.at("attacking").at(damage_types[type]);
    kind.resistance_defending[type] = message.at("defending").at(damage_types[type]);
  }
  scenario.kinds.push_back(std::move(kind));
}

void read_turn(const json& message, Game& game) {
  require(game.scenario != nullptr, "a turn came before the board");
  game.turn = message.at("number");
  require(game.turn > 0, "a turn's number is below 1");
  game.gold = message.at("gold");
  game.owner.assign(game.board().size(), Owner::none);
  for (const json& village : message.at("villages")) {
    game.owner[read_hex(village.at(0), village.at(1), game.board())] =
        village.at(2).get<bool>() ? Owner::us : Owner::them;
  }
}

void read_units(const json& message, Game& game) {
  require(!game.owner.empty(), "the units came before the turn");
  require(message.size() < Game::vacant, "there are too many units");
  game.units.clear();
  game.occupant.assign(game.board().size(), Game::vacant);
  std::vector<Hex> foes;
  for (const json& fields : message) {
    const Unit& unit = game.units.emplace_back(read_unit(fields, game));
    game.occupant[unit.hex] = static_cast<std::uint16_t>(unit.index);
    if (!unit.is_ours) {
      foes.push_back(unit.hex);
    }
  }
  if (!foes.empty()) {
    game.last_seen = std::move(foes);
  }
}

} // namespace wesnoth
