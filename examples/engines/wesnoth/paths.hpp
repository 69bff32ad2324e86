// Wesnoth's rules of movement.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <wits/board.hpp>

#include <span>
#include <unordered_map>

namespace wesnoth {

/// Ground that the kind cannot enter counts as very slow, so that every hex has a distance.
Paths paths_for(const Board& board, int max_moves, std::span<const int> cost_by_terrain);

/// Finds where units can walk, in memory that it keeps.
class Walker {
public:
  /// The hexes that a unit can get to with so many moves, past zones of control. The first is its
  /// own, and some may hold its comrades. The unit `absent` is taken to have left. The result lasts
  /// until the next call.
  std::span<const Hex> reach_of(const Game& game, const Unit& unit, int moves,
                                std::size_t absent = nobody);

private:
  std::vector<wits::board::Body> foes_;
  std::vector<wits::board::Body> zones_;
  std::vector<std::byte> memory_;
  std::vector<Hex> hexes_;
};

/// For each hex, the turns that a kind of unit needs from there to the nearest goal, were no unit
/// in the way. The step onto a goal costs 1, as it may be a foe's hex.
std::vector<float> turns_to(const Board& board, const Kind& kind, std::span<const Hex> goals);

/// Remembers ways on one map, since rollouts ask for the same ones very often.
class Routes {
public:
  /// As Walker::reach_of. The result lasts until trim().
  const std::vector<Hex>& reach_of(const Game& game, const Unit& unit, int moves);
  /// The same in a whole turn, were no unit in the way.
  const std::vector<Hex>& range_of(const Game& game, const Unit& unit);
  void trim();

  /// For each hex, the moves from there to the goal, up to 255.
  const std::vector<std::uint8_t>& to(const Board& board, const Kind& kind, Hex goal);

private:
  Walker walker_;
  std::u32string key_; ///< All that a reach depends on.
  std::unordered_map<std::u32string, std::vector<Hex>> reaches_;
  std::vector<std::vector<std::uint8_t>> known_; ///< By kind, and then by goal.
};

} // namespace wesnoth
