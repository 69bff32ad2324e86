// Reading a route out of a cost field.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/directed_list.hpp>
#include <wits/planner/detail/walk.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Of several best routes it gives the one that Dijkstra's algorithm would: each cell is entered
/// from the nearest neighbour possible, and then from the first in reading order. So a plan's steps
/// do not depend on how the search was directed.
template <class Field, class Costs, int Neighbours>
class WITS_PER_TARGET GridRoute {
public:
  struct Leg {
    std::uint32_t cell;
    std::uint32_t ticks; ///< From the start.
    std::uint32_t tried; ///< How many of its neighbours.
  };

  static constexpr std::size_t scratch_size(std::size_t cells) {
    return Scratch::padded((cells + 1) * sizeof(Leg));
  }

  GridRoute(Field& field, const Costs& costs, Cell start, Scratch& scratch)
      : field_{field}, costs_{costs}, start_{start}, legs_{scratch.take<Leg>(field.cells() + 1)} {}

  [[nodiscard]] bool ends_at(Cell cell) const {
    return length_ > 0 && legs_[0].cell == packed(cell);
  }

  /// From the end back to the start.
  [[nodiscard]] std::span<const Leg> legs() const { return legs_.first(length_); }

  /// Tries the route that open ground would give, which takes `ticks`. It succeeds if every cell on
  /// it is free and of the cheapest ground, and then no route is better.
  bool go_straight(Cell end, std::uint32_t ticks) {
    length_ = 0;
    std::size_t count = 0;
    for (Cell to = end; to != start_;) {
      Cell from{to.x + (start_.x > to.x ? 1 : 0) - (start_.x < to.x ? 1 : 0),
                to.y + (start_.y > to.y ? 1 : 0) - (start_.y < to.y ? 1 : 0)};
      if (Neighbours == 4 && from.x != to.x && from.y != to.y) {
        from = from.y < to.y ? Cell{to.x, from.y} : Cell{from.x, to.y};
      }
      const bool is_diagonal = from.x != to.x && from.y != to.y;
      const int length = is_diagonal ? diagonal_ticks : straight_ticks;
      const std::uint32_t step = costs_.cheapest(length);
      const auto cost = field_.walk_cost(to);
      if (!detail::walkable(cost) || costs_.ground(cost, length) != step ||
          !costs_.fits_a_turn(step) || costs_.toll(to) != 0 || field_.is_held(to) ||
          (is_diagonal && !has_free_corners(from, to))) {
        return false;
      }
      legs_[count++] = {packed(to), ticks, 0};
      ticks -= step;
      to = from;
    }
    legs_[count] = {packed(start_), 0, 0};
    length_ = count + 1;
    return true;
  }

  /// Searches backward, depth first. A* leaves cells of equally good routes unvisited, so
  /// `may_reach(cell, ticks)` says whether such a cell could turn out to cost just that.
  void find(Cell end, const auto& may_reach) {
    legs_[0] = {packed(end), field_[field_.index(end)], 0};
    length_ = 1;
    std::size_t dead_ends = legs_.size(); // They are kept from here on, and marked as held.
    while (length_ > 0 && legs_[length_ - 1].cell != packed(start_)) {
      if (length_ == dead_ends || !step_back(may_reach)) {
        const std::uint32_t cell = legs_[--length_].cell;
        legs_[--dead_ends] = {cell, std::exchange(field_[field_.index(unpacked(cell))], 0), 0};
      }
    }
    for (const Leg& leg : legs_.subspan(dead_ends)) {
      field_[field_.index(unpacked(leg.cell))] = leg.ticks;
    }
  }

  [[nodiscard]] Walk measure() const {
    if (length_ < 2) {
      return {.exists = false};
    }
    std::uint32_t danger = 0;
    for (const Leg& leg : legs_.first(length_ - 1)) {
      danger += costs_.danger(unpacked(leg.cell));
    }
    const Leg& first = legs_[length_ - 2];
    const Cell cell = unpacked(first.cell);
    return {points_of(legs_[0].ticks - danger), points_of(danger),
            costs_.has_bystander(cell) ? infinity : points_of(first.ticks - costs_.danger(cell))};
  }

  /// Writes the steps that come before the first bystander, and that the action points pay for.
  [[nodiscard]] Progress write_steps(float action_points, std::span<Step> room) const {
    std::size_t count = 0;
    std::uint32_t spent = 0;
    std::uint32_t danger = 0;
    std::size_t safe_count = 0;
    std::uint32_t safe_spent = 0;
    for (; count + 1 < length_ && count < room.size(); ++count) {
      const Leg& leg = legs_[length_ - count - 2];
      const Cell cell = unpacked(leg.cell);
      const std::uint32_t its_danger = costs_.danger(cell);
      const std::uint32_t step = leg.ticks - legs_[length_ - count - 1].ticks - its_danger;
      if (points_of(spent + step) > action_points || costs_.has_bystander(cell)) {
        break;
      }
      room[count] = {Step::Kind::walk, cell, points_of(step)};
      spent += step;
      danger = its_danger;
      if (danger == 0) {
        safe_count = count + 1;
        safe_spent = spent;
      }
    }
    const bool arrived = count + 1 >= length_;
    // A walk that is cut short stops before danger, unless that wastes more than it saves.
    if (!arrived && safe_count > 0 && spent - safe_spent <= danger) {
      return {safe_count, points_of(safe_spent), false};
    }
    return {count, points_of(spent), arrived};
  }

private:
  /// Adds the next neighbour from which the last leg could be entered, if there is one.
  WITS_INLINE bool step_back(const auto& may_reach) {
    Leg& leg = legs_[length_ - 1];
    const Cell to = unpacked(leg.cell);
    const auto cost = field_.walk_cost(to);
    if (!detail::walkable(cost)) {
      return false;
    }
    field_.prepare_neighbours(to);
    const std::int64_t entered = std::int64_t{leg.ticks} - costs_.toll(to);
    for (std::uint32_t way = leg.tried + (8 - Neighbours); way < 8;) {
      const bool is_diagonal = way < 4;
      const std::uint32_t step = costs_.ground(cost, is_diagonal ? diagonal_ticks : straight_ticks);
      const std::uint32_t last_way = is_diagonal ? 4 : 8;
      if (step > entered || !costs_.fits_a_turn(step)) {
        way = last_way;
        continue;
      }
      const auto ticks = static_cast<std::uint32_t>(entered - step);
      for (; way < last_way; ++way) {
        const Cell from{to.x + ways[way].x, to.y + ways[way].y};
        if (field_.contains(from) && could_cost(from, ticks, may_reach) &&
            (!is_diagonal || has_free_corners(from, to))) {
          leg.tried = way + 1 - (8 - Neighbours);
          legs_[length_++] = {packed(from), ticks, 0};
          return true;
        }
      }
    }
    return false;
  }

  WITS_INLINE bool could_cost(Cell cell, std::uint32_t ticks, const auto& may_reach) {
    if (ticks == 0) {
      return cell == start_;
    }
    const std::uint32_t known = field_[field_.index(cell)];
    return known == ticks || (known > ticks && may_reach(cell, ticks));
  }

  [[nodiscard]] WITS_INLINE bool has_free_corners(Cell from, Cell to) const {
    return detail::walkable(field_.walk_cost({from.x, to.y})) &&
           detail::walkable(field_.walk_cost({to.x, from.y}));
  }

  static constexpr std::array<Cell, 8> ways{
      {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

  Field& field_;
  const Costs& costs_;
  Cell start_;
  std::span<Leg> legs_;
  std::size_t length_ = 0;
};

} // namespace wits::planner::detail
