// A map and its rules of walking and sight, the slow and obvious way.
#pragma once

#include <wits/board.hpp>
#include <wits/core/generator.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <utility>
#include <vector>

namespace board_reference {

using namespace wits::board;

inline constexpr double never = std::numeric_limits<double>::infinity();

enum class Layout { eight, four, odd_rows, even_columns };

struct Rules {
  Layout layout = Layout::eight;
  int corners = 0;
  bool long_diagonals = false;
  bool leaning = false;
};

struct Step {
  Cell to;
  double cost;
};

class Map {
public:
  struct Tile {
    Ground ground = Ground::open;
    std::array<float, 2> costs{1, 1};
    int height = 0;
  };

  Map(int width, int height, Rules given)
      : columns{width}, rows{height}, rules{given}, tiles(index({0, height})) {}

  int columns;
  int rows;
  Rules rules;
  std::vector<Tile> tiles;
  std::array<Mover, 2> movers;
  std::map<std::pair<std::size_t, std::size_t>, Edge> edges; ///< In both directions, as links are.
  std::map<std::pair<std::size_t, std::size_t>, float> links;

  [[nodiscard]] std::size_t index(Cell cell) const {
    const int number = cell.y * columns + cell.x;
    return static_cast<std::size_t>(number);
  }
  [[nodiscard]] Cell cell_at(std::size_t at) const {
    return {static_cast<int>(at) % columns, static_cast<int>(at) / columns};
  }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows;
  }
  [[nodiscard]] bool is_hex() const { return rules.layout >= Layout::odd_rows; }
  [[nodiscard]] Tile tile(Cell cell) const {
    return contains(cell) ? tiles[index(cell)] : Tile{Ground::wall};
  }
  [[nodiscard]] Edge edge(Cell one, Cell other) const {
    const auto found = edges.find({index(one), index(other)});
    return contains(one) && contains(other) && found != edges.end() ? found->second : Edge::none;
  }

  [[nodiscard]] std::pair<double, double> centre(Cell cell) const {
    const double pitch = std::numbers::sqrt3 / 2;
    if (rules.layout == Layout::odd_rows) {
      return {cell.x + (cell.y % 2 != 0 ? 0.5 : 0), cell.y * pitch};
    }
    if (rules.layout == Layout::even_columns) {
      return {cell.x * pitch, cell.y - (cell.x % 2 != 0 ? 0.5 : 0)};
    }
    return {cell.x, cell.y};
  }
  [[nodiscard]] double apart(Cell one, Cell other) const {
    return std::hypot(centre(one).first - centre(other).first,
                      centre(one).second - centre(other).second);
  }
  [[nodiscard]] bool share_a_side(Cell one, Cell other) const {
    return std::abs(apart(one, other) - 1) < 1e-6;
  }
  static std::vector<Cell> round(Cell cell) {
    std::vector<Cell> cells;
    cells.reserve(9);
    for (int each = 0; each < 9; ++each) {
      cells.push_back({cell.x + each % 3 - 1, cell.y + each / 3 - 1});
    }
    return cells;
  }
  static std::vector<Cell> cells_of(const Body& body) {
    std::vector<Cell> cells;
    const int back = (body.size - 1) / 2;
    const int count = body.size * body.size;
    cells.reserve(static_cast<std::size_t>(count));
    for (int each = 0; each < count; ++each) {
      cells.push_back(
          {body.cell.x - back + each % body.size, body.cell.y - back + each / body.size});
    }
    return cells;
  }

  [[nodiscard]] float cost(Cell cell, int kind) const {
    return tile(cell).costs[static_cast<std::size_t>(kind)];
  }
  [[nodiscard]] bool admits(Cell cell, int kind) const {
    const Ground ground = tile(cell).ground;
    const bool is_low = ground == Ground::water || ground == Ground::low_cover;
    return ground != Ground::wall && cost(cell, kind) < wits::infinity &&
           (!is_low || movers[static_cast<std::size_t>(kind)].flies);
  }

  [[nodiscard]] bool can_step(Cell from, Cell to, int kind) const {
    const Mover& mover = movers[static_cast<std::size_t>(kind)];
    const int rise = tile(to).height - tile(from).height;
    if (!admits(from, kind) || !admits(to, kind) ||
        (!mover.flies && (rise > mover.climb || (-rise > mover.climb && !mover.drops)))) {
      return false;
    }
    const auto stops = [&](Edge it) {
      return it == Edge::wall || (it == Edge::fence && !mover.flies) ||
             (it == Edge::door && !mover.opens_doors);
    };
    return gets_by(from, to, stops, [&](Cell corner) {
      const int higher = std::max(tile(from).height, tile(to).height);
      return !admits(corner, kind) || (!mover.flies && tile(corner).height > higher + mover.climb);
    });
  }

  [[nodiscard]] bool adjacent(Cell from, Cell to) const {
    const auto stops = [](Edge it) { return it != Edge::none && it != Edge::low_cover; };
    return gets_by(from, to, stops, [&](Cell corner) {
      return tile(corner).ground != Ground::open && tile(corner).ground != Ground::smoke;
    });
  }

  [[nodiscard]] bool fits(const Body& body) const {
    const std::vector<Cell> cells = cells_of(body);
    return std::ranges::all_of(cells, [&](Cell one) {
      return admits(one, body.kind) && std::ranges::all_of(cells, [&](Cell other) {
               return !share_a_side(one, other) || can_step(one, other, body.kind);
             });
    });
  }

  [[nodiscard]] std::vector<Step> steps(const Body& body) const {
    std::vector<Step> found;
    if (!fits(body)) {
      return found;
    }
    for (const Cell to : round(body.cell)) {
      bool is_open = fits(body.at(to));
      double dearest = 0;
      for (const Cell cell : cells_of(body)) {
        const Cell next{cell.x + to.x - body.cell.x, cell.y + to.y - body.cell.y};
        is_open = is_open && can_step(cell, next, body.kind);
        dearest = std::max<double>(dearest, cost(next, body.kind));
      }
      if (is_open) {
        found.push_back({to, dearest * (rules.long_diagonals ? apart(body.cell, to) : 1)});
      }
    }
    for (const auto& [ends, price] : links) {
      if (ends.first == index(body.cell) && price < wits::infinity &&
          fits(body.at(cell_at(ends.second)))) {
        found.push_back({cell_at(ends.second), price});
      }
    }
    return found;
  }

  /// Dijkstra's algorithm. `next(cell)` gives the steps.
  [[nodiscard]] std::vector<double> costs_from(const std::vector<Cell>& starts,
                                               const auto& next) const {
    std::vector<double> costs(tiles.size(), never);
    std::set<std::pair<double, std::size_t>> open;
    for (const Cell start : starts) {
      open.emplace(costs[index(start)] = 0, index(start));
    }
    for (; !open.empty(); open.erase(open.begin())) {
      const auto [walked, at] = *open.begin();
      for (const Step& step : next(cell_at(at))) {
        if (walked + step.cost < costs[index(step.to)]) {
          open.emplace(costs[index(step.to)] = walked + step.cost, index(step.to));
        }
      }
    }
    return costs;
  }

  [[nodiscard]] bool is_opaque(Cell cell) const {
    return tile(cell).ground == Ground::wall || tile(cell).ground == Ground::smoke;
  }
  [[nodiscard]] bool is_opaque(Cell one, Cell other) const {
    return edge(one, other) == Edge::wall || edge(one, other) == Edge::door;
  }

  [[nodiscard]] bool sees(Cell one, Cell other) const {
    return std::ranges::any_of(eyes(one), [&](Cell from) {
      return std::ranges::any_of(eyes(other), [&](Cell to) {
        return is_line_clear(from, to, 1e-6) || is_line_clear(from, to, -1e-6);
      });
    });
  }

  /// The steps between two cells on open ground, or for squares the rows or columns.
  [[nodiscard]] int depth(Cell from, Cell to) const {
    double across = std::abs(centre(from).first - centre(to).first);
    double down = std::abs(centre(from).second - centre(to).second);
    if (rules.layout == Layout::even_columns) {
      std::swap(across, down);
    }
    if (is_hex()) {
      down /= std::numbers::sqrt3 / 2;
      across += down / 2;
    }
    return static_cast<int>(std::lround(std::max(across, down)));
  }

  /// Takes the nearest cell to a point of the line at each depth, with the line moved to one side.
  [[nodiscard]] bool is_line_clear(Cell from, Cell to, double aside) const {
    const auto [x, y] = centre(from);
    const double across = centre(to).first - x;
    const double down = centre(to).second - y;
    const int count = depth(from, to);
    Cell before = from;
    for (int each = 1; each <= count; ++each) {
      const auto away = [&, at_x = x + across * each / count + aside * down,
                         at_y = y + down * each / count - aside * across](Cell cell) {
        return std::hypot(centre(cell).first - at_x, centre(cell).second - at_y);
      };
      const Cell cell = std::ranges::min(round(before), {}, away);
      if ((each < count && is_opaque(cell)) || is_screened(before, cell)) {
        return false;
      }
      before = cell;
    }
    return true;
  }

private:
  [[nodiscard]] bool gets_by(Cell from, Cell to, const auto& stops, const auto& is_blocked) const {
    if (share_a_side(from, to)) {
      return !stops(edge(from, to));
    }
    if (rules.layout != Layout::eight || depth(from, to) != 1) {
      return false;
    }
    int ways = 0;
    for (const Cell corner : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
      const bool is_walled = stops(edge(from, corner)) || stops(edge(corner, to));
      ways += is_walled || (rules.corners < 2 && is_blocked(corner)) ? 0 : 1;
    }
    return ways >= (rules.corners == 0 ? 2 : 1);
  }

  [[nodiscard]] bool is_screened(Cell from, Cell to) const {
    if (share_a_side(from, to)) {
      return is_opaque(from, to);
    }
    int walled = 0;
    int shut = 0;
    for (const Cell corner : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
      const bool has_wall = is_opaque(from, corner) || is_opaque(corner, to);
      walled += has_wall ? 1 : 0;
      shut += has_wall || is_opaque(corner) ? 1 : 0;
    }
    return walled > 0 && shut == 2;
  }

  [[nodiscard]] std::vector<Cell> eyes(Cell cell) const {
    std::vector<Cell> found{cell};
    const auto is_shut = [&](Cell from, Cell to) { return is_opaque(to) || is_opaque(from, to); };
    if (!rules.leaning || is_opaque(cell)) {
      return found;
    }
    for (const Cell cover : round(cell)) {
      if (!contains(cover) || !share_a_side(cell, cover) || !is_shut(cell, cover)) {
        continue;
      }
      for (const Cell out : round(cell)) {
        const Cell past{out.x + cover.x - cell.x, out.y + cover.y - cell.y};
        if (share_a_side(cell, out) && !is_shut(cell, out) && depth(out, cover) == 1 &&
            (is_hex() || !is_shut(out, past))) {
          found.push_back(out);
        }
      }
    }
    return found;
  }
};

} // namespace board_reference
