// The scripted rival: rules of thumb, in order. It knows only what its side can see, and takes
// nothing from wits but the board's walks.
#pragma once

#include "games/shooter/board.hpp"
#include "games/shooter/game.hpp"

namespace shooter {

/// For the game's next actor.
Order scripted_order(const Game& game, const Board& board);

} // namespace shooter
