// The shooter's ground as a board of wits.
#pragma once

#include "games/shooter/game.hpp"

#include <wits/board.hpp>

namespace shooter {

// [board]
using Board = wits::board::Board<wits::board::Heights>;

/// Call it for each cell at the start, and for those of a blast after a grenade.
inline wits::Status copy_cell(Board& board, const Ground& ground, Cell cell) {
  using Like = wits::board::Ground;
  constexpr std::array like_tile{Like::open, Like::water, Like::low_cover, Like::wall};
  const auto status = board.set({cell.x, cell.y}, like_tile[std::size_t(ground.tile(cell))]);
  return status ? board.set_height({cell.x, cell.y}, ground.height(cell)) : status;
}
// [/board]

/// Both throw std::runtime_error if wits refuses the ground.
Board board_of(const Ground& ground);
void update(Board& board, const Ground& ground, const Order& carried_out);

inline wits::board::Body body_of(Square square) {
  return {{square.corner.x, square.corner.y}, square.side};
}

void require(const wits::Status& status);

} // namespace shooter
