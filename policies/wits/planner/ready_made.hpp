// Plain types with every fact that the Planner reads, for a game that has none of its own yet.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace wits {

struct GridTile {
  std::uint8_t walk_cost = 1; ///< 0 forbids walking.
  bool blocks_sight = false;
  std::uint8_t danger = 0;
};

namespace planner {

class Grid {
public:
  static constexpr GridTile wall{0, true};
  static constexpr GridTile water{0, false};

  Grid() = default;

  /// All open ground. A negative side counts as 0.
  Grid(int columns, int rows)
      : columns_{columns < 0 ? 0 : columns}, rows_{rows < 0 ? 0 : rows}, tiles_(index({0, rows_})) {
  }

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int walk_cost(int x, int y) const { return tiles_[index({x, y})].walk_cost; }
  [[nodiscard]] bool blocks_sight(int x, int y) const { return tiles_[index({x, y})].blocks_sight; }
  [[nodiscard]] int danger(int x, int y) const { return tiles_[index({x, y})].danger; }

  void set(Cell cell, GridTile tile) {
    WITS_ASSERT(cell.x >= 0 && cell.y >= 0 && cell.x < columns_ && cell.y < rows_,
                "wits: this cell is outside the grid");
    tiles_[index(cell)] = tile;
  }

private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(columns_) +
           static_cast<std::size_t>(cell.x);
  }

  int columns_ = 0;
  int rows_ = 0;
  std::vector<GridTile> tiles_;
};

} // namespace planner

/// A weapon, a spell or an item.
struct GridAbility {
  Purpose purpose = Purpose::strike;
  float cost = 1;
  float range = 1;
  float blast_radius = 0;
  std::uint32_t buffs = 0;
  int uses_left = (std::numeric_limits<int>::max)();
  float power = 10; ///< The health that it takes or gives: what GridScene estimates.
  float least_range = 0;
  float cooldown = 0;
  bool blockable = false;
  bool ends_turn = false;
};

namespace planner {

struct Character {
  int team = 0;
  Cell position = {};
  int health = 100;
  int max_health = 100;
  float action_points = 6;
  std::uint32_t buffs = 0;
  std::vector<GridAbility> abilities = {};
  float radius = 0.5F; ///< At 1 it takes up 2 by 2 cells.
};

} // namespace planner

struct GridScene {
  planner::Grid grid;
  std::vector<planner::Character> units = {};
  int quiet_rounds = 0;

  [[nodiscard]] int danger(const planner::Character& /*actor*/, planner::Cell cell) const {
    return grid.danger(cell.x, cell.y);
  }
  /// A buff is worth giving even if it has no power.
  static float estimate(const planner::Character& /*actor*/, const GridAbility& ability,
                        const planner::Character& /*target*/) {
    return ability.purpose == Purpose::buff && !(ability.power > 0) ? 1 : ability.power;
  }
};

} // namespace wits
