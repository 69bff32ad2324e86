// The heuristic of A*: the least that a walk from a cell into the nearest goal can cost.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/walk.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// A Goal, in the heuristic's terms.
struct WITS_PER_TARGET GoalRegion {
  Cell centre;
  Cell corner;     ///< The offset in the disc that takes the longest walk, with x >= y >= 0.
  int extent = 0;  ///< The radius, rounded down.
  int squared = 0; ///< Its square, rounded down.
  std::int64_t corner_ticks = 0;
  std::int64_t from_start = 0; ///< No route from the start into the region costs less.
  int visited = 0;             ///< How many cells of its bounding box are known to be done with.
};

/// Orders the open cells of A*. A key holds a lower bound on the cost of reaching a goal through
/// the cell and, below it, the first goal cell in reading order that could be reached for just that
/// cost. So goal cells come out in the order that Dijkstra's algorithm would give, ties included,
/// and yet only one of many equal routes is followed.
template <int Neighbours>
class WITS_PER_TARGET Heuristic {
public:
  /// Up to this radius, a disc has one `corner` in each octant.
  static constexpr float widest_goal = 900;

  Heuristic(std::span<GoalRegion> room, Cell start, int least_walk_cost)
      : room_{room}, start_{start}, scale_{least_walk_cost} {}

  WITS_INLINE static std::uint64_t cost_in(std::uint64_t key) { return key >> tie_bits; }

  /// The cost of a walk over the cheapest ground: the octile or the Manhattan distance.
  [[nodiscard]] WITS_INLINE std::int64_t least_ticks(Cell from, Cell to) const {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    constexpr int saving = Neighbours == 8 ? 2 * straight_ticks - diagonal_ticks : 0;
    return scale_ * (straight_ticks * (across + down) - saving * (std::min)(across, down));
  }

  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] std::size_t capacity() const { return room_.size(); }
  void clear() { count_ = 0; }

  WITS_NOINLINE void add(const Goal& goal) {
    if (goal.radius != last_radius_) {
      last_radius_ = goal.radius;
      shape_ = shape_of(goal.radius);
    }
    GoalRegion& region = room_[count_++] = shape_;
    region.centre = goal.centre;
    region.from_start = least_ticks(start_, goal.centre) - shape_.corner_ticks;
  }

  /// Call this after the last add().
  WITS_NOINLINE void sort() {
    if (count_ > 1) {
      std::sort(room_.data(), room_.data() + count_, [](const auto& one, const auto& other) {
        return one.from_start < other.from_start;
      });
    }
  }

  /// Drops the goals of which `is_done(cell)` holds for every cell. Returns whether there were any.
  bool drop_visited(const auto& is_done) {
    const std::size_t before = std::exchange(count_, 0);
    for (GoalRegion& region : room_.first(before)) {
      const int side = 2 * region.extent + 1;
      for (; region.visited < side * side; ++region.visited) {
        const Cell cell{region.centre.x - region.extent + region.visited % side,
                        region.centre.y - region.extent + region.visited / side};
        if (least_ticks(cell, region.centre) <= region.corner_ticks && !is_done(cell)) {
          room_[count_++] = region;
          break;
        }
      }
    }
    return count_ != before;
  }

  /// The cell of a goal that would be reached first if all the ground were the cheapest.
  [[nodiscard]] Cell nearest_to_start() const {
    Cell nearest = start_;
    std::uint64_t least = ~std::uint64_t{0};
    for (const GoalRegion& region : room_.first(count_)) {
      if (region.from_start > static_cast<std::int64_t>(cost_in(least))) {
        break;
      }
      for (int down = -region.extent; down <= region.extent; ++down) {
        const auto across =
            static_cast<int>(square_root(static_cast<float>(region.squared - down * down)));
        const Cell cell{std::clamp(start_.x, region.centre.x - across, region.centre.x + across),
                        region.centre.y + down};
        if (const std::uint64_t key = key_of(least_ticks(start_, cell), cell); key < least) {
          least = key;
          nearest = cell;
        }
      }
    }
    return nearest;
  }

  /// The key of a cell that a route of `walked` ticks has reached.
  [[nodiscard]] WITS_INLINE std::uint64_t key(Cell cell, std::uint32_t walked) const {
    std::uint64_t least = ~std::uint64_t{0};
    for (const GoalRegion& region : room_.first(count_)) {
      const auto bound = static_cast<std::int64_t>(cost_in(least));
      if (region.from_start > bound) {
        break;
      }
      const std::int64_t rest = least_ticks(cell, region.centre) - region.corner_ticks;
      if (rest <= 0) {
        return key_of(walked, cell);
      }
      if (walked + rest <= bound) {
        least = (std::min)(least, key_of(walked + rest, first_corner(region, cell)));
      }
    }
    return least;
  }

private:
  static constexpr unsigned tie_bits = 26;

  WITS_INLINE static std::uint64_t key_of(std::int64_t cost, Cell tie) {
    constexpr int margin = 1024; // A corner can lie off the grid.
    return static_cast<std::uint64_t>(cost) << tie_bits |
           static_cast<unsigned>((tie.y + margin) * 8192 + tie.x + margin);
  }

  /// Of the region's cells that lie on a straightest walk from `cell` to its centre, and are as far
  /// from the centre as any, none comes before this one in reading order.
  WITS_INLINE static Cell first_corner(const GoalRegion& region, Cell cell) {
    const Cell away{cell.x - region.centre.x, cell.y - region.centre.y};
    const auto [longer, shorter] = region.corner;
    int down = 0;
    if constexpr (Neighbours == 8) {
      down = std::abs(away.y) > std::abs(away.x) ? longer : shorter;
    } else {
      down = away.y < 0 ? (std::min)(-away.y, longer)
                        : (std::max)(longer + shorter - std::abs(away.x), shorter);
    }
    const int across = longer + shorter - down;
    return {region.centre.x + (away.x < 0 ? -across : across),
            region.centre.y + (away.y < 0 ? -down : down)};
  }

  [[nodiscard]] GoalRegion shape_of(float radius) const {
    GoalRegion shape;
    shape.squared = static_cast<int>(radius * radius * 1.00001F); // Allows for rounding.
    shape.extent = static_cast<int>(square_root(static_cast<float>(shape.squared)));
    for (Cell offset{shape.extent, 0}; offset.y <= offset.x;) {
      if (offset.x * offset.x + offset.y * offset.y > shape.squared) {
        --offset.x;
        continue;
      }
      if (const std::int64_t ticks = least_ticks(offset, {}); ticks > shape.corner_ticks) {
        shape.corner = offset;
        shape.corner_ticks = ticks;
      }
      ++offset.y;
    }
    return shape;
  }

  std::span<GoalRegion> room_;
  std::size_t count_ = 0;
  Cell start_;
  std::int64_t scale_;
  float last_radius_ = 0;
  GoalRegion shape_; ///< That of the last radius.
};

} // namespace wits::planner::detail
