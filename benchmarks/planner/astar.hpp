// The baseline of planner/far and planner/pillars: plain A* to the cells beside one foe.
#pragma once

#include <wits/planner/grid_paths.hpp>
#include <wits/planner/ready_made.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <limits>
#include <vector>

namespace bench::planner {

/// It has the octile heuristic, breaks ties toward the goal, and never clears its buffers.
template <int Side>
class AStar {
public:
  /// The cost of the walk, or infinity. route() then has its cells, the last one first.
  float search(const wits::GridScene& scene, wits::planner::Cell start, wits::planner::Cell foe) {
    ++stamp_;
    open_.clear();
    route_.clear();
    foe_ = foe;
    nodes_[index(foe)] = {stamp_, 0, no_parent};
    reach(start, 0, no_parent);
    while (!open_.empty()) {
      std::pop_heap(open_.begin(), open_.end(), std::greater<>{});
      const std::uint64_t key = open_.back();
      open_.pop_back();
      const auto at = static_cast<std::uint32_t>(key & 0xFFFFU);
      const auto rest = static_cast<std::uint32_t>(key >> 16U & 0xFFFFFFU);
      if (key >> 40U != nodes_[at].length + rest) {
        continue;
      }
      if (rest == 0 && wits::GridPaths<>::adjacent(scene, cell_at(at), foe)) {
        for (std::uint32_t on = at; nodes_[on].parent != no_parent; on = nodes_[on].parent) {
          route_.push_back(cell_at(on));
        }
        return static_cast<float>(nodes_[at].length) / straight;
      }
      expand(scene.grid, at);
    }
    return std::numeric_limits<float>::infinity();
  }

  [[nodiscard]] const std::vector<wits::planner::Cell>& route() const { return route_; }

private:
  static_assert(Side * Side <= 0x10000);
  static constexpr std::uint32_t no_parent = ~0U;
  static constexpr int straight = 985;
  static constexpr int diagonal = 1393;

  struct Node {
    std::uint32_t stamp = 0;
    std::uint32_t length = 0;
    std::uint32_t parent = no_parent;
  };

  static std::uint32_t index(wits::planner::Cell cell) {
    return static_cast<std::uint32_t>(cell.y * Side + cell.x);
  }
  static wits::planner::Cell cell_at(std::uint32_t at) {
    return {static_cast<int>(at % Side), static_cast<int>(at / Side)};
  }

  void reach(wits::planner::Cell cell, std::uint32_t length, std::uint32_t parent) {
    const int across = std::max(std::abs(cell.x - foe_.x) - 1, 0);
    const int down = std::max(std::abs(cell.y - foe_.y) - 1, 0);
    const auto rest = static_cast<std::uint64_t>(
        straight * (across + down) - (2 * straight - diagonal) * std::min(across, down));
    nodes_[index(cell)] = {stamp_, length, parent};
    open_.push_back((length + rest) << 40U | rest << 16U | index(cell));
    std::push_heap(open_.begin(), open_.end(), std::greater<>{});
  }

  void expand(const wits::planner::Grid& grid, std::uint32_t at) {
    const wits::planner::Cell from = cell_at(at);
    const auto relax = [&](int across, int down) {
      const wits::planner::Cell to{from.x + across, from.y + down};
      const bool inside = to.x >= 0 && to.y >= 0 && to.x < Side && to.y < Side;
      const int cost = inside ? grid.walk_cost(to.x, to.y) : 0;
      if (cost == 0) {
        return false;
      }
      const std::uint32_t length =
          nodes_[at].length +
          static_cast<std::uint32_t>(cost * (across != 0 && down != 0 ? diagonal : straight));
      if (const Node& node = nodes_[index(to)]; node.stamp != stamp_ || length < node.length) {
        reach(to, length, at);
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

  std::vector<Node> nodes_ = std::vector<Node>(std::size_t{Side} * Side);
  std::vector<std::uint64_t> open_;
  std::vector<wits::planner::Cell> route_;
  wits::planner::Cell foe_;
  std::uint32_t stamp_ = 0;
};

} // namespace bench::planner
