// The heuristic of A*: the least that a walk from a cell to the nearest goal can cost.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/shell_sort.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::board::detail {

/// The least that each kind of step costs. With no diagonal steps, one costs two straight ones.
struct LeastSteps {
  std::int64_t straight = 1;
  std::int64_t diagonal = 1;

  /// The octile distance over so many columns and rows.
  [[nodiscard]] constexpr std::int64_t over(std::int64_t across, std::int64_t down) const {
    return straight * (across + down) + (diagonal - 2 * straight) * lesser(across, down);
  }
  [[nodiscard]] constexpr std::int64_t between(Cell cell, const Box& box) const {
    const auto gap = [](std::int64_t along, std::int64_t first, std::int64_t last) {
      return greater(first, along) - lesser(last, along);
    };
    return over(gap(cell.x, box.first.x, box.last.x), gap(cell.y, box.first.y, box.last.y));
  }
};

/// The cells within some distance of a box, in a straight line.
struct Goal {
  Box box;
  int extent = 0;              ///< That distance, rounded down.
  int squared = 0;             ///< Its square, rounded down.
  std::int64_t slack = 0;      ///< The most that a walk from such a cell to the box must cost.
  std::int64_t from_start = 0; ///< No route from the start to the goal costs less.
  int done = 0;                ///< So many cells of its bounds, in reading order, are done with.
};

/// A heuristic for Search. Until it is given goals, every cell is one.
class WITS_PER_TARGET Goals {
public:
  Goals(std::span<Goal> room, Cell start, const Box& map) : room_{room}, start_{start}, map_{map} {}

  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] std::size_t capacity() const { return room_.size(); }
  [[nodiscard]] const LeastSteps& least_steps() const { return least_; }
  [[nodiscard]] std::uint64_t from_start() const { return rest(start_, 0); }

  void clear(const LeastSteps& least) {
    least_ = least;
    count_ = 0;
    last_radius_ = -1;
  }

  WITS_NOINLINE void add(const Box& box, float radius) {
    if (radius != last_radius_) {
      last_radius_ = radius;
      shape_ = shape_of(radius);
    }
    Goal goal = shape_;
    goal.box = {{box.first.x + shape_.box.first.x, box.first.y + shape_.box.first.y},
                {box.last.x + shape_.box.last.x, box.last.y + shape_.box.last.y}};
    goal.from_start = least_.between(start_, goal.box) - goal.slack;
    room_[count_++] = goal;
  }

  /// Call this after the last add().
  WITS_NOINLINE void sort() {
    shell_sort(room_.first(count_), [](const Goal& one, const Goal& other) {
      return one.from_start < other.from_start;
    });
  }

  [[nodiscard]] WITS_INLINE std::uint64_t rest(Cell cell, Ticks walked) const {
    if (count_ == 0) {
      return 0;
    }
    const Goal* goal = room_.data();
    std::int64_t least = least_.between(cell, goal->box) - goal->slack;
    for (std::size_t left = count_; left > 1 && (++goal)->from_start < walked + least; --left) {
      least = lesser(least, least_.between(cell, goal->box) - goal->slack);
    }
    return static_cast<std::uint64_t>(greater<std::int64_t>(least, 0));
  }

  /// Drops the goals of which `is_done(cell)` holds for every cell. Returns whether there were any.
  bool drop(const auto& is_done) {
    const std::size_t before = std::exchange(count_, 0);
    for (Goal& goal : room_.first(before)) {
      const Box bounds = goal.box.grown(goal.extent).within(map_);
      for (; as_size(goal.done) < bounds.cells(); ++goal.done) {
        const Cell cell{bounds.first.x + goal.done % bounds.columns(),
                        bounds.first.y + goal.done / bounds.columns()};
        if (least_.between(cell, goal.box) <= goal.slack && !is_done(cell)) {
          room_[count_++] = goal;
          break;
        }
      }
    }
    return count_ != before;
  }

  /// The cell of a goal that would arrive first if all the ground were open and the cheapest.
  [[nodiscard]] Cell nearest() const {
    Cell nearest = start_;
    std::int64_t least = endless;
    for (const Goal& goal : room_.first(count_)) {
      const int level = goal.box.nearest_to(start_).y;
      const int toward = start_.y < level ? -1 : 1;
      const int rows = lesser(goal.extent, magnitude(start_.y - level));
      for (int down = 0; down <= rows && goal.from_start <= least; ++down) {
        const auto across =
            static_cast<int>(square_root(static_cast<float>(goal.squared - down * down)));
        const Cell cell{goal.box.grown(across).nearest_to(start_).x, level + toward * down};
        const std::int64_t ticks = least_.between(start_, {cell, cell});
        if (ticks < least || (ticks == least && packed(cell) < packed(nearest))) {
          least = ticks;
          nearest = cell;
        }
      }
    }
    return nearest;
  }

private:
  static constexpr std::int64_t endless = std::int64_t{1} << 60U;

  /// A goal round cell (0, 0). One that is a square, or covers the map, becomes a plain box.
  [[nodiscard]] Goal shape_of(float radius) const {
    const int widest = map_.columns() + map_.rows();
    if (!(radius < static_cast<float>(widest))) {
      return {Box{}.grown(widest)};
    }
    Goal shape;
    shape.squared = static_cast<int>(radius * radius * 1.00001F); // Allows for rounding.
    shape.extent = static_cast<int>(square_root(static_cast<float>(shape.squared)));
    if (2 * shape.extent * shape.extent <= shape.squared) {
      return {Box{}.grown(shape.extent)};
    }
    for (Cell offset{shape.extent, 0}; offset.y <= offset.x;) {
      if (offset.x * offset.x + offset.y * offset.y > shape.squared) {
        --offset.x;
      } else {
        shape.slack = greater(shape.slack, least_.over(offset.x, offset.y++));
      }
    }
    return shape;
  }

  std::span<Goal> room_;
  std::size_t count_ = 0;
  Cell start_;
  Box map_;
  LeastSteps least_;
  float last_radius_ = -1;
  Goal shape_; ///< That of the last radius.
};

} // namespace wits::board::detail
