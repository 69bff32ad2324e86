// The baseline's search: Dijkstra's algorithm, with buffers that are reused and never cleared.
#pragma once

#include "planner/workload.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace bench::planner {

class Pathfinder {
public:
  /// Calls `done(cell, cost)` from the cell nearest to a unit outward, until it returns true. No
  /// walk enters a cell of the other team. The priest may wait for its allies; a foe ignores its
  /// own team and the priest.
  void search(const Scene& scene, int walker, auto&& done) {
    ++stamp_;
    open_.clear();
    const Unit& self = scene.units[static_cast<std::size_t>(walker)];
    const auto wait = static_cast<std::uint32_t>(1.5F * self.action_points * straight);
    for (const Unit& unit : std::span{scene.units}.subspan(1)) {
      if (unit.health > 0 && unit.team != self.team) {
        nodes_[index(unit.position)] = {stamp_, 0, no_parent};
      } else if (unit.health > 0 && walker == 0) {
        nodes_[index(unit.position)] = {stamp_, ~0U, no_parent, wait};
      }
    }
    nodes_[index(self.position)] = {stamp_, 0, no_parent};
    open_.push_back(index(self.position));
    while (!open_.empty()) {
      std::pop_heap(open_.begin(), open_.end(), std::greater<>{});
      const auto at = static_cast<std::uint32_t>(open_.back());
      const bool stale = open_.back() >> 32U != nodes_[at].length;
      open_.pop_back();
      if (stale) {
        continue;
      }
      if (done(cell_at(at), cost_at(at))) {
        return;
      }
      expand(*scene.grid, at);
    }
  }

  struct Stop {
    Cell cell;
    float cost = 0; ///< From the start.
  };

  /// The way to a cell that the last search reached, without the start.
  [[nodiscard]] std::vector<Stop> route(Cell end) const {
    std::vector<Stop> stops;
    for (std::uint32_t at = index(end); nodes_[at].parent != no_parent; at = nodes_[at].parent) {
      stops.push_back({cell_at(at), cost_at(at)});
    }
    std::reverse(stops.begin(), stops.end());
    return stops;
  }

  [[nodiscard]] float first_step_cost(Cell end) const {
    float cost = 0;
    for (std::uint32_t at = index(end); nodes_[at].parent != no_parent; at = nodes_[at].parent) {
      cost = cost_at(at);
    }
    return cost;
  }

private:
  static constexpr std::uint32_t no_parent = ~0U;
  static constexpr int straight = 985;
  static constexpr int diagonal = 1393;

  struct Node {
    std::uint32_t stamp = 0;
    std::uint32_t length = 0;
    std::uint32_t parent = no_parent;
    std::uint32_t wait = 0;
  };

  static std::uint32_t index(Cell cell) {
    return static_cast<std::uint32_t>(cell.y * side + cell.x);
  }
  static Cell cell_at(std::uint32_t at) {
    return {static_cast<int>(at % side), static_cast<int>(at / side)};
  }
  [[nodiscard]] float cost_at(std::uint32_t at) const {
    return static_cast<float>(nodes_[at].length) / straight;
  }

  void expand(const wits::planner::Grid& grid, std::uint32_t at) {
    const Cell from = cell_at(at);
    const auto relax = [&](int across, int down) {
      const Cell to{from.x + across, from.y + down};
      const bool inside = to.x >= 0 && to.y >= 0 && to.x < side && to.y < side;
      const int cost = inside ? grid.walk_cost(to.x, to.y) : 0;
      if (cost == 0) {
        return false;
      }
      Node& node = nodes_[index(to)];
      const std::uint32_t wait = node.stamp == stamp_ ? node.wait : 0;
      const std::uint32_t length =
          nodes_[at].length + wait +
          static_cast<std::uint32_t>(cost * (across != 0 && down != 0 ? diagonal : straight));
      if (node.stamp != stamp_ || length < node.length) {
        node = {stamp_, length, at, wait};
        open_.push_back(std::uint64_t{length} << 32U | index(to));
        std::push_heap(open_.begin(), open_.end(), std::greater<>{});
      }
      return true;
    };
    const bool west = relax(-1, 0);
    const bool east = relax(1, 0);
    for (const int down : {-1, 1}) {
      if (relax(0, down)) {
        static_cast<void>(west && relax(-1, down));
        static_cast<void>(east && relax(1, down));
      }
    }
  }

  std::vector<Node> nodes_ = std::vector<Node>(std::size_t{side} * side);
  std::vector<std::uint64_t> open_;
  std::uint32_t stamp_ = 0;
};

} // namespace bench::planner
