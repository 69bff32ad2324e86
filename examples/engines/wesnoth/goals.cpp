#include "engines/wesnoth/goals.hpp"

#include "engines/wesnoth/paths.hpp"

#include <algorithm>
#include <tuple>

namespace wesnoth {
namespace {

constexpr float longest_errand = 4; ///< In turns.

std::vector<Hex> hexes_where(const Board& board, const auto& holds) {
  std::vector<Hex> hexes;
  for (Hex hex = 0; hex < board.size(); ++hex) {
    if (holds(hex, board.at(hex))) {
      hexes.push_back(hex);
    }
  }
  return hexes;
}

} // namespace

const Distances& Goals::to_foes(const Game& game, const Unit& unit) {
  return *to(game, unit, game.last_seen);
}

const Distances* Goals::to_healing(const Game& game, const Unit& unit) {
  return to(game, unit, hexes_where(game.board(), [&](Hex hex, const Terrain& terrain) {
              return terrain.healing > 0 && game.has_room(unit, hex);
            }));
}

const Distances* Goals::to_keep(const Game& game, const Unit& unit) {
  const auto is_castle = [&](Hex hex) { return game.board().at(hex).is_castle; };
  return to(game, unit, hexes_where(game.board(), [&](Hex hex, const Terrain& terrain) {
              return terrain.is_keep && std::ranges::any_of(game.board().around(hex), is_castle);
            }));
}

std::vector<const Distances*> Goals::errands(const Game& game) {
  std::vector<const Distances*> errands(game.units.size());
  if (!game.scenario->is_full) {
    return errands;
  }
  const std::vector<Hex> villages = hexes_where(game.board(), [&](Hex hex, const Terrain& terrain) {
    return terrain.is_village && game.owner[hex] != Owner::us && game.unit_at(hex) == nullptr;
  });
  std::vector<std::tuple<float, std::size_t, Hex>> pairs;
  for (const Unit& unit : game.units) {
    if (unit.is_ours && !unit.is_leader) {
      for (const Hex village : villages) {
        const float turns = (*to(game, unit, {village}))[unit.hex];
        if (turns <= longest_errand) {
          pairs.emplace_back(turns + (unit.is_ready ? 0.F : 1.F), unit.index, village);
        }
      }
    }
  }
  std::ranges::sort(pairs);
  std::vector<bool> is_claimed(game.board().size());
  for (const auto& [turns, index, village] : pairs) {
    if (errands[index] == nullptr && !is_claimed[village]) {
      errands[index] = to(game, game.units[index], {village});
      is_claimed[village] = true;
    }
  }
  return errands;
}

void Goals::trim() {
  constexpr std::size_t most_distances = 4'000'000;
  if (!known_.empty() && known_.size() * known_.begin()->second.size() > most_distances) {
    known_.clear();
  }
}

const Distances* Goals::to(const Game& game, const Unit& unit, std::vector<Hex> goals) {
  if (goals.empty()) {
    return nullptr;
  }
  const auto [entry, is_new] = known_.try_emplace({unit.kind->name, std::move(goals)});
  if (is_new) {
    entry->second = turns_to(game.board(), *unit.kind, entry->first.second);
  }
  return &entry->second;
}

} // namespace wesnoth
