// Paths and sight, the slow and obvious way.
#pragma once

#include <wits/planner/ready_made.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <tuple>
#include <vector>

namespace reference {

using namespace wits;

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

struct Walk {
  Cell end;
  int straight = 0;
  int diagonal = 0;

  [[nodiscard]] double cost() const { return straight + diagonal * std::numbers::sqrt2; }
};

/// Every cell that the actor can reach, the nearest first and then in reading order (Bellman-Ford).
inline std::vector<Walk> all_walks(const GridScene& scene, int neighbour_count) {
  std::vector<Walk> walks{{scene.units[0].position}};
  std::vector<Cell> free = all_cells(scene.grid);
  std::erase_if(free, [&](Cell cell) {
    return scene.grid.walk_cost(cell.x, cell.y) == 0 ||
           std::any_of(scene.units.begin(), scene.units.end(), [&](const Character& unit) {
             return unit.health > 0 && unit.position == cell;
           });
  });
  for (bool changed = true; changed;) {
    changed = false;
    for (std::size_t index = 0; index < walks.size(); ++index) {
      for (const Cell cell : free) {
        Walk longer = walks[index];
        if (std::abs(cell.y - longer.end.y) > 1 ||
            !neighbours(scene.grid, longer.end, cell, neighbour_count)) {
          continue;
        }
        (apart(longer.end, cell) == 1 ? longer.straight : longer.diagonal) +=
            scene.grid.walk_cost(cell.x, cell.y);
        longer.end = cell;
        const auto known = std::find_if(walks.begin(), walks.end(),
                                        [&](const Walk& walk) { return walk.end == cell; });
        if (known == walks.end()) {
          walks.push_back(longer);
        } else if (longer.cost() < known->cost()) {
          *known = longer;
          changed = true;
        }
      }
    }
  }
  std::sort(walks.begin(), walks.end(), [](const Walk& first, const Walk& second) {
    return std::tuple{first.cost(), first.end.y, first.end.x} <
           std::tuple{second.cost(), second.end.y, second.end.x};
  });
  return walks;
}

} // namespace reference
