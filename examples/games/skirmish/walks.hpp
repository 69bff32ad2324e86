// Walking distances between points, by the tiles of a board.
#pragma once

#include "games/skirmish/terrain.hpp"

#include <wits/board.hpp>

#include <cstddef>
#include <span>
#include <stdexcept>
#include <vector>

namespace skirmish {

/// It knows only the tiles round the place of the fight, so a turn costs no more on a huge map.
class Walks {
public:
  Walks(const common::TileMap& map, Vec2 middle);

  /// Readies the next two for one unit's turn.
  void update(Vec2 actor, float farthest, std::span<const Vec2> foes);

  /// Both are infinite where there is no walk.
  [[nodiscard]] float from_actor(Vec2 point) const;
  [[nodiscard]] float to_foes(Vec2 point) const;

  /// The centres of the tiles within a walk of this length, the nearest first.
  [[nodiscard]] std::vector<Vec2> around(Vec2 start, float farthest);

private:
  using Board = wits::board::Board<wits::board::LongDiagonals>;

  [[nodiscard]] wits::board::Cell cell_of(Vec2 point) const;
  [[nodiscard]] Vec2 point_of(wits::board::Cell cell) const;
  wits::board::Reach<Board> reach_from(Vec2 start, float farthest);
  /// By the best of the point's own tile and those that are a step from it.
  [[nodiscard]] float walk_to(Vec2 point, const auto& walk_of_cell) const;

  wits::board::Cell corner_; ///< Of the board, on the map.
  Board board_;
  wits::board::Field to_foes_;
  std::vector<float> from_actor_;
  std::vector<std::byte> scratch_;
};

/// The ground of a map as a board, from this corner on. Throws std::runtime_error.
template <class Board>
Board board_of(const common::TileMap& map, wits::board::Cell corner, int columns, int rows) {
  wits::Result<Board> board = Board::make(columns, rows, [&](wits::board::Cell cell) {
    const bool is_ground = map.at(corner.x + cell.x, corner.y + cell.y) == common::Tile::ground;
    return is_ground ? wits::board::Ground::open : wits::board::Ground::wall;
  });
  if (!board) {
    throw std::runtime_error{board.error().message};
  }
  return std::move(*board);
}

} // namespace skirmish
