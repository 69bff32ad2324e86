#include "games/shooter/muster.hpp"

#include "games/common/text.hpp"
#include "games/shooter/board.hpp"

#include <algorithm>
#include <vector>

namespace shooter {
namespace {

constexpr int objective_side = 4;
constexpr std::array<std::string_view, squad_size> squad_names{"Ash", "Bo", "Cy", "Di", "Walker"};

/// Each piece is laid twice, half a turn apart. Walls and crates leave gaps that a walker can pass.
Ground seeded_ground(Dice& dice) {
  Ground ground;
  ground.columns = 30;
  ground.rows = 18;
  ground.objective = {{(ground.columns - objective_side) / 2, (ground.rows - objective_side) / 2},
                      objective_side};
  const auto twin = [&](Cell cell) { return Cell{ground.columns - 1, ground.rows - 1} - cell; };
  const auto spot = [&] {
    return Cell{3 + dice.below(ground.columns / 2 - 3), dice.below(ground.rows)};
  };
  for (int hills = 0; hills < 3; ++hills) {
    const Square hill{spot(), 3 + dice.below(2)};
    for (const Cell cell : hill.cells()) {
      if (ground.contains(cell)) {
        const int level = std::min(ground.height(cell) + 1, 2);
        ground.set_height(cell, level);
        ground.set_height(twin(cell), level);
      }
    }
  }
  for (int tries = 0; tries < 60; ++tries) {
    const Cell first = spot();
    const Cell step = dice.below(3) == 0 ? Cell{1, 0} : Cell{0, 1};
    const Tile tile = dice.below(5) < 2 ? Tile::wall : Tile::crate;
    std::vector<Cell> cells{first};
    for (int more = dice.below(tile == Tile::wall ? 4 : 3); more > 0; --more) {
      cells.push_back(cells.back() + step);
    }
    const auto has_room = [&](Cell cell) {
      const auto is_built = [&](Cell near) {
        return ground.tile(near) >= Tile::crate || near == twin(cell);
      };
      return ground.contains(cell) && !Square{cell - Cell{2, 2}, 5}.any_cell(is_built) &&
             (tile == Tile::crate || steps_between({cell}, ground.objective) > 0);
    };
    if (std::all_of(cells.begin(), cells.end(), has_room)) {
      for (const Cell cell : cells) {
        ground.set(cell, tile);
        ground.set(twin(cell), tile);
      }
    }
  }
  return ground;
}

/// The corners at which a body of this side can stand and walk to some cells, from west to east.
std::vector<Cell> ground_joined_to(const Board& board, const auto& targets, int side) {
  std::vector<wits::board::Cell> goals;
  for (const Cell cell : targets) {
    goals.push_back({cell.x, cell.y});
  }
  wits::board::Field field;
  require(field.update(board, goals, {.size = side}));
  std::vector<Cell> corners;
  for (int index = 0; index < board.columns() * board.rows(); ++index) {
    const Cell cell{index / board.rows(), index % board.rows()};
    if (field.at({cell.x, cell.y}) < wits::infinity) {
      corners.push_back(cell);
    }
  }
  return corners;
}

/// Red forms up on the west edge and blue on the east, off the objective. False if there is no
/// room.
bool deploy(Game& game, int row) {
  const Ground& ground = game.ground;
  const Board board = board_of(ground);
  std::vector<Square> taken{ground.objective};
  for (const Kind* kind : {&walker, &trooper}) {
    const std::vector<Cell> corners = ground_joined_to(board, ground.objective.cells(), kind->side);
    for (std::size_t index = 0; index < game.soldiers.size(); ++index) {
      const std::size_t rank = index % squad_size;
      const int team = index < squad_size ? 0 : 1;
      if ((rank == squad_size - 1) != (kind == &walker)) {
        continue;
      }
      const Cell post{0, row + std::array{-6, -3, 4, 7, 0}[rank]};
      const auto cost = [&](Cell corner) {
        const bool is_taken = std::any_of(taken.begin(), taken.end(), [&](Square other) {
          return steps_between(other, {corner, kind->side}) == 0;
        });
        const Cell way =
            (team == 0 ? corner
                       : Cell{ground.columns - kind->side, ground.rows - kind->side} - corner) -
            post;
        return std::pair{is_taken, 4 * way.x * way.x + way.y * way.y};
      };
      const auto best = std::min_element(corners.begin(), corners.end(),
                                         [&](Cell a, Cell b) { return cost(a) < cost(b); });
      if (best == corners.end() || cost(*best).first) {
        return false;
      }
      game.soldiers[index] = {
          .name = squad_names[rank], .team = team, .kind = kind, .corner = *best};
      taken.push_back({*best, kind->side});
    }
  }
  return true;
}

Ground window_of(const common::TileMap& map, Cell corner) {
  Ground ground;
  ground.columns = std::min(map.width, Ground::most_columns);
  ground.rows = std::min(map.height, Ground::most_rows);
  for (int index = 0; index < ground.columns * ground.rows; ++index) {
    const Cell cell{index % ground.columns, index / ground.columns};
    const auto tile_at = [&](Cell step) {
      return map.at((corner + cell + step).x, (corner + cell + step).y);
    };
    const auto is_wall = [&](Cell step) {
      return step != Cell{} && tile_at(step) == common::Tile::wall;
    };
    ground.set(cell, tile_at({}) == common::Tile::ground     ? Tile::floor
                     : tile_at({}) != common::Tile::wall     ? Tile::pit
                     : Square{{-1, -1}, 3}.any_cell(is_wall) ? Tile::wall
                                                             : Tile::crate);
  }
  return ground;
}

Cell best_window(const common::TileMap& map) {
  const int columns = std::min(map.width, Ground::most_columns);
  const int rows = std::min(map.height, Ground::most_rows);
  Cell best;
  int most = 0;
  for (int top = 0; top + rows <= map.height; top += 8) {
    for (int left = 0; left + columns <= map.width; left += 8) {
      int open = 0;
      for (int index = 0; index < columns * rows; ++index) {
        open +=
            map.at(left + index % columns, top + index / columns) == common::Tile::ground ? 1 : 0;
      }
      // Ground that is all open has no cover.
      open = std::min(open, 7 * (columns * rows - open));
      best = open > most ? Cell{left, top} : best;
      most = std::max(most, open);
    }
  }
  return best;
}

} // namespace

Ground ground_from(const common::TileMap& map) {
  Game game{window_of(map, best_window(map)), {}, {}};
  Ground& ground = game.ground;
  std::vector<Cell> corners;
  for (int index = 0; index < ground.columns * ground.rows; ++index) {
    if (const Cell cell{index % ground.columns, index / ground.columns};
        ground.fits({cell, walker.side})) {
      corners.push_back(cell);
    }
  }
  std::stable_sort(corners.begin(), corners.end(), [&](Cell a, Cell b) {
    const auto off_centre = [&](Cell cell) {
      const Cell way = cell + cell + Cell{2 - ground.columns, 2 - ground.rows};
      return way.x * way.x + way.y * way.y;
    };
    return off_centre(a) < off_centre(b);
  });
  for (const Cell corner : corners) {
    ground.objective = {corner, walker.side};
    if (deploy(game, ground.rows / 2)) {
      return ground;
    }
  }
  throw common::InputError{"the map has no room for two squads of four soldiers and a 2 x 2 "
                           "walker, joined to an objective of 2 x 2 tiles"};
}

Game muster(const std::optional<Ground>& ground, std::uint64_t seed) {
  Game game{{}, {}, {seed}};
  for (;;) {
    game.ground = ground ? *ground : seeded_ground(game.dice);
    if (deploy(game, game.ground.rows / 2 - 3 + game.dice.below(5)) ||
        (ground && deploy(game, ground->rows / 2))) {
      return game;
    }
  }
}

} // namespace shooter
