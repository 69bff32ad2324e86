#include "engines/wesnoth/paths.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace wesnoth {
namespace {

using wits::board::Cell;

void insist(const wits::Status& status) {
  if (!status) {
    throw std::runtime_error{status.error().message};
  }
}

} // namespace

Paths paths_for(const Board& board, int max_moves, std::span<const int> cost_by_terrain) {
  const Cell last = board.cell(board.size() - 1);
  wits::Result<Paths> paths = Paths::make(last.x + 1, last.y + 1);
  insist(paths);
  for (Hex hex = 0; hex < board.size(); ++hex) {
    const int cost = cost_by_terrain[board.terrain[hex]];
    insist(board.is_border(hex)
               ? paths->set(board.cell(hex), wits::board::Ground::wall)
               : paths->set_cost(board.cell(hex),
                                 static_cast<float>(cost > max_moves ? impassable : cost)));
  }
  return std::move(*paths);
}

std::span<const Hex> Walker::reach_of(const Game& game, const Unit& unit, int moves,
                                      std::size_t absent) {
  foes_.clear();
  zones_.clear();
  for (const Unit& other : game.units) {
    if (other.is_ours != unit.is_ours && other.index != absent && other.health > 0) {
      foes_.push_back({game.board().cell(other.hex)});
      if (other.kind->has_zone && !unit.kind->is_skirmisher) {
        zones_.push_back(foes_.back());
      }
    }
  }
  const Paths& paths = unit.kind->paths;
  const float budget = static_cast<float>(moves) / (unit.is(slowed) ? 2.F : 1.F);
  memory_.resize(std::max(memory_.size(), reach_size(paths, budget)));
  wits::Scratch scratch{memory_};
  const auto places = reach(paths, {game.board().cell(unit.hex)}, budget,
                            {.foes = foes_, .zones = zones_}, scratch);
  insist(places);
  hexes_.clear();
  for (const wits::board::Place& place : *places) {
    hexes_.push_back(paths.index(place.cell));
  }
  return hexes_;
}

std::vector<float> turns_to(const Board& board, const Kind& kind, std::span<const Hex> goals) {
  std::vector<Cell> beside;
  for (const Hex goal : goals) {
    kind.paths.for_each_neighbour(board.cell(goal), [&](Cell cell) { beside.push_back(cell); });
  }
  wits::board::Field field;
  insist(field.update(kind.paths, beside));
  std::vector<float> turns(board.size());
  for (Hex hex = 0; hex < board.size(); ++hex) {
    if (!board.is_border(hex)) {
      turns[hex] = (field.at(board.cell(hex)) + 1) / static_cast<float>(kind.max_moves);
    }
  }
  for (const Hex goal : goals) {
    turns[goal] = 0;
  }
  return turns;
}

const std::vector<Hex>& Routes::reach_of(const Game& game, const Unit& unit, int moves) {
  const auto note = [&](auto number) { key_.push_back(static_cast<char32_t>(number)); };
  key_.clear();
  note(unit.hex);
  note(unit.kind->index << 8 | static_cast<std::size_t>(moves) << 1 | std::size_t{unit.is(slowed)});
  for (const Unit& other : game.units) {
    if (other.is_ours != unit.is_ours && other.health > 0 &&
        wits::tactician::FlatHexes<>::steps(unit.position, other.position) <=
            static_cast<float>(moves)) {
      note(other.hex << 1 | std::size_t{other.kind->has_zone});
    }
  }
  const auto [entry, is_new] = reaches_.try_emplace(key_);
  if (is_new) {
    const std::span<const Hex> hexes = walker_.reach_of(game, unit, moves);
    entry->second.assign(hexes.begin(), hexes.end());
  }
  return entry->second;
}

const std::vector<Hex>& Routes::range_of(const Game& game, const Unit& unit) {
  Game empty;
  empty.scenario = game.scenario;
  return reach_of(empty, unit, unit.kind->max_moves);
}

void Routes::trim() {
  constexpr std::size_t most = 20'000;
  if (reaches_.size() > most) {
    reaches_.clear();
  }
}

const std::vector<std::uint8_t>& Routes::to(const Board& board, const Kind& kind, Hex goal) {
  known_.resize(std::max(known_.size(), (kind.index + 1) * board.size()));
  std::vector<std::uint8_t>& moves = known_[kind.index * board.size() + goal];
  if (moves.empty()) {
    moves.reserve(board.size());
    for (const float turns : turns_to(board, kind, {&goal, 1})) {
      moves.push_back(static_cast<std::uint8_t>(
          wits::smaller(turns * static_cast<float>(kind.max_moves) + 0.5F, 255)));
    }
  }
  return moves;
}

} // namespace wesnoth
