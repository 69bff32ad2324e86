#include "games/shooter/ground.hpp"

#include <algorithm>
#include <cstdlib>

namespace shooter {

int steps_between(Square one, Square other) {
  const Cell way = other.corner - one.corner;
  return std::max({0, way.x - one.side + 1, -way.x - other.side + 1, way.y - one.side + 1,
                   -way.y - other.side + 1});
}

bool Ground::fits(Square body) const {
  return !body.any_cell([&](Cell cell) {
    return tile(cell) != Tile::floor || (cell.x > body.corner.x && is_steep(cell, {-1, 0})) ||
           (cell.y > body.corner.y && is_steep(cell, {0, -1}));
  });
}

bool Ground::is_steep(Cell cell, Cell step) const {
  return std::abs(height(cell + step) - height(cell)) > 1;
}

bool Ground::can_step(Square body, Cell step) const {
  const auto is_stopped = [&](Cell cell) {
    return is_steep(cell, step) || tile(cell + Cell{step.x, 0}) != Tile::floor ||
           tile(cell + Cell{0, step.y}) != Tile::floor;
  };
  return std::max(std::abs(step.x), std::abs(step.y)) == 1 &&
         fits({body.corner + step, body.side}) && !body.any_cell(is_stopped);
}

/// Follows the line between two centres. Where it runs exactly between two cells it takes the
/// higher if `tie` is 0, and the lower if it is 1.
bool Ground::is_clear(Cell from, Cell to, int tie) const {
  const Cell way = to - from;
  const int length = std::max(std::abs(way.x), std::abs(way.y));
  for (int step = 1; step < length; ++step) {
    const auto along = [&](int start, int span) {
      return (2 * (start * length + span * step) + length - tie) / (2 * length);
    };
    if (tile({along(from.x, way.x), along(from.y, way.y)}) == Tile::wall) {
      return false;
    }
  }
  return true;
}

bool Ground::sees(Square one, Square other) const {
  return one.any_cell([&](Cell from) {
    return other.any_cell([&](Cell to) { return is_clear(from, to, 0) || is_clear(from, to, 1); });
  });
}

Cover Ground::cover(Square target, Square shooter) const {
  const auto along_side = [&](bool faces, Cell first, Cell step) {
    Cover least = faces ? Cover::full : Cover::none;
    for (int index = 0; faces && index < target.side; ++index, first = first + step) {
      const Tile beside = tile(target.corner + first);
      least = std::min(least, beside == Tile::wall
                                  ? Cover::full
                                  : (beside == Tile::crate ? Cover::low : Cover::none));
    }
    return least;
  };
  const Cell way = shooter.corner - target.corner;
  return std::max({along_side(way.x <= -shooter.side, {-1, 0}, {0, 1}),
                   along_side(way.x >= target.side, {target.side, 0}, {0, 1}),
                   along_side(way.y <= -shooter.side, {0, -1}, {1, 0}),
                   along_side(way.y >= target.side, {0, target.side}, {1, 0})});
}

} // namespace shooter
