#include "games/shooter/board.hpp"

#include <stdexcept>

namespace shooter {

void require(const wits::Status& status) {
  if (!status) {
    throw std::runtime_error{status.error().message};
  }
}

Board board_of(const Ground& ground) {
  wits::Result<Board> board = Board::make(ground.columns, ground.rows);
  require(board);
  for (int index = 0; index < ground.columns * ground.rows; ++index) {
    require(copy_cell(*board, ground, {index % ground.columns, index / ground.columns}));
  }
  return std::move(*board);
}

void update(Board& board, const Ground& ground, const Order& carried_out) {
  for (const Cell cell : blast_at(carried_out.aim).cells()) {
    if (carried_out.action == Action::throw_grenade && ground.contains(cell)) {
      require(copy_cell(board, ground, cell));
    }
  }
}

} // namespace shooter
