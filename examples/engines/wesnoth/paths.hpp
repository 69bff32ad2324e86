// Wesnoth's rules of movement.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <span>

namespace wesnoth {

/// The hexes that a unit can get to with so many moves, past zones of control. The first is its
/// own, and some may hold its comrades. The unit `absent` is taken to have left.
std::vector<Hex> reach_of(const Game& game, const Unit& unit, int moves,
                          std::size_t absent = nobody);

/// For each hex, the turns that a kind of unit needs from there to the nearest goal, were no unit
/// in the way. Ground that it cannot enter counts as very slow, so that every hex has a distance.
std::vector<float> turns_to(const Board& board, const Kind& kind, std::span<const Hex> goals);

} // namespace wesnoth
