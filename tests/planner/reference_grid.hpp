// Paths and sight, the slow and obvious way.
#pragma once

#include <wits/planner/ready_made.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace reference {

using namespace wits::planner;

inline std::vector<Cell> all_cells(const Grid& grid) {
  std::vector<Cell> cells;
  for (int y = 0; y < grid.rows(); ++y) {
    for (int x = 0; x < grid.columns(); ++x) {
      cells.push_back({x, y});
    }
  }
  return cells;
}

inline double apart(Cell first, Cell second) {
  return std::sqrt((first.x - second.x) * (first.x - second.x) +
                   (first.y - second.y) * (first.y - second.y));
}

/// Tests each opaque square near the segment by which side of it the square's corners lie on.
inline bool sees(const Grid& grid, Cell from, Cell to) {
  std::map<std::pair<int, int>, int> touched_corners;
  for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
      if (!grid.blocks_sight(x, y)) {
        continue;
      }
      int left = 0;
      int right = 0;
      for (const int corner_x : {2 * x - 1, 2 * x + 1}) {
        for (const int corner_y : {2 * y - 1, 2 * y + 1}) {
          const int side =
              (to.x - from.x) * (corner_y - 2 * from.y) - (to.y - from.y) * (corner_x - 2 * from.x);
          left += side < 0 ? 1 : 0;
          right += side > 0 ? 1 : 0;
          if (side == 0 && ++touched_corners[{corner_x, corner_y}] == 2) {
            return false;
          }
        }
      }
      if (from == to || (left > 0 && right > 0)) {
        return false;
      }
    }
  }
  return true;
}

inline bool neighbours(const Grid& grid, Cell first, Cell second, int count) {
  const double distance = apart(first, second);
  return distance == 1 ||
         (count == 8 && distance > 1 && distance < 2 && grid.walk_cost(first.x, second.y) > 0 &&
          grid.walk_cost(second.x, first.y) > 0);
}

/// The manual counts costs in 985ths of an action point.
inline constexpr int ticks_a_point = 985;

inline int step_ticks(const Grid& grid, Cell from, Cell to) {
  return grid.walk_cost(to.x, to.y) * (apart(from, to) == 1 ? ticks_a_point : 1393);
}

struct Walk {
  Cell end;
  int ticks = 0;
  std::vector<Cell> route = {}; ///< Without the start.

  [[nodiscard]] auto key() const { return std::tuple{ticks, end.y, end.x}; }
};

/// Every cell that can be reached, the nearest first and then in reading order (Bellman-Ford). Each
/// is entered from the first neighbour in that order that gives its best cost. `price(from, to)`
/// gives the ticks of a step that the ground allows, or nothing to forbid it.
inline std::vector<Walk> all_walks(const Grid& grid, Cell start, int neighbour_count,
                                   const std::function<std::optional<int>(Cell, Cell)>& price) {
  const auto step = [&](Cell from, Cell to) {
    const bool is_legal = to.x >= 0 && to.y >= 0 && to.x < grid.columns() && to.y < grid.rows() &&
                          grid.walk_cost(to.x, to.y) > 0 &&
                          neighbours(grid, from, to, neighbour_count);
    return is_legal ? price(from, to) : std::nullopt;
  };
  std::vector<Walk> walks{{start}};
  std::map<std::pair<int, int>, std::size_t> places{{{start.x, start.y}, 0}};
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t index = 0; index < walks.size(); ++index) {
      for (int way = 0; way < 9; ++way) {
        const Cell to{walks[index].end.x + way % 3 - 1, walks[index].end.y + way / 3 - 1};
        if (const auto ticks = step(walks[index].end, to)) {
          const int total = walks[index].ticks + *ticks;
          const auto [place, is_new] = places.try_emplace({to.x, to.y}, walks.size());
          if (is_new) {
            walks.push_back({to, total});
          } else if (total < walks[place->second].ticks) {
            walks[place->second].ticks = total;
            changed = true;
          }
        }
      }
    }
  }
  std::sort(walks.begin(), walks.end(),
            [](const Walk& first, const Walk& second) { return first.key() < second.key(); });
  for (auto walk = walks.begin() + 1; walk != walks.end(); ++walk) {
    walk->route = std::find_if(walks.begin(), walk, [&](const Walk& from) {
                    return std::abs(from.end.y - walk->end.y) <= 1 &&
                           step(from.end, walk->end) == walk->ticks - from.ticks;
                  })->route;
    walk->route.push_back(walk->end);
  }
  return walks;
}

} // namespace reference
