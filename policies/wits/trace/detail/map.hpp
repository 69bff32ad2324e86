// A scene's grid or board, as a trace's map.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/board/features.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/facts.hpp>
#include <wits/trace/model.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace wits::trace::detail {

/// A large map is cut to a window round the actor. It moves in strides, so decisions share it.
struct Window {
  Window(Point centre, int columns, int rows) {
    constexpr int side = 128;
    constexpr int stride = 32;
    const auto first_of = [](float middle, int length) {
      const int cell = static_cast<int>(smaller(larger(0, middle), static_cast<float>(length)));
      // The last window begins at an even cell too, so that odd rows of hexes stay odd.
      return std::clamp((cell - side / 2 + stride / 2) / stride * stride, 0,
                        length > side ? (length - side + 1) / 2 * 2 : 0);
    };
    first = {first_of(centre[0], columns), first_of(centre[1], rows)};
    end = {(std::min)(first.x + side, columns), (std::min)(first.y + side, rows)};
  }

  /// A row of text for each row of cells.
  [[nodiscard]] std::vector<std::string> letters(const auto& letter_of) const {
    std::vector<std::string> rows;
    for (int y = first.y; y < end.y; ++y) {
      std::string& row = rows.emplace_back();
      for (int x = first.x; x < end.x; ++x) {
        row += letter_of(board::Cell{x, y});
      }
    }
    return rows;
  }

  board::Cell first;
  board::Cell end;
};

/// `corner` is where cell (0, 0) begins.
Map map_of_grid(Point centre, const auto& grid, float corner) {
  const Window window{centre, static_cast<int>(fact::columns(grid)),
                      static_cast<int>(fact::rows(grid))};
  return {
      {static_cast<float>(window.first.x) + corner, static_cast<float>(window.first.y) + corner},
      window.letters([&](board::Cell cell) {
        const char floor = fact::walk_cost(grid, cell.x, cell.y) > 0 ? '.' : '~';
        return fact::blocks_sight.value_or(false, grid, cell.x, cell.y) ? '#' : floor;
      })};
}

template <class Board>
void add_edges(Map& map, const Board& board, board::Cell cell) {
  constexpr std::array kinds{"", "low cover", "fence", "door", "wall"};
  constexpr float half_side = Board::Shape::is_hex ? 0.288675F : 0.5F;
  board.for_each_neighbour(cell, [&](board::Cell other) {
    const auto [x, y] = Board::Shape::centre(cell);
    const auto [other_x, other_y] = Board::Shape::centre(other);
    const bool shares_side = Board::Shape::is_hex || other.x == cell.x || other.y == cell.y;
    if (shares_side && board.index(other) > board.index(cell) &&
        board.edge(cell, other) != board::Edge::none) {
      const Point middle{(x + other_x) / 2, (y + other_y) / 2};
      const Point along{(y - other_y) * half_side, (other_x - x) * half_side};
      map.edges.push_back({kinds[static_cast<std::size_t>(board.edge(cell, other))],
                           {middle[0] - along[0], middle[1] - along[1]},
                           {middle[0] + along[0], middle[1] + along[1]}});
    }
  });
}

/// The corner of a map of hexes is the centre of its first.
template <class Board>
Map map_of_board(Point centre, const Board& board) {
  using Shape = typename Board::Shape;
  const auto [column, row] = Shape::cell_at(centre[0], centre[1]);
  const Window window{
      {static_cast<float>(column), static_cast<float>(row)}, board.columns(), board.rows()};
  const auto [left, top] = Shape::centre(window.first);
  Map map{{left - 0.5F, top - 0.5F}, {}};
  if constexpr (Shape::is_hex) {
    const auto right = Shape::centre({1, 0});
    const auto below = Shape::centre({0, 1});
    map.corner = {left, top};
    map.hexes = {{right.x, below.y}, {below.x, right.y}};
  }
  bool is_level = true;
  map.rows = window.letters([&](board::Cell cell) {
    if constexpr (Board::template has<board::Edges>) {
      detail::add_edges(map, board, cell);
    }
    is_level = is_level && board.height(cell) == 0;
    const char letter = ".~=:#"[static_cast<std::size_t>(board.ground(cell))];
    return letter == '.' && !board.fits({cell}) ? '~' : letter;
  });
  if (!is_level) {
    map.heights = window.letters([&](board::Cell cell) {
      return static_cast<char>('0' + std::clamp(board.height(cell), 0, 9));
    });
  }
  return map;
}

} // namespace wits::trace::detail
