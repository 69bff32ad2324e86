// A* over a cost field, toward goals that can change while it runs.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/directed_list.hpp>
#include <wits/planner/detail/heuristic.hpp>
#include <wits/planner/detail/walk.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::planner::detail {

template <class Field, class Costs, int Neighbours>
class WITS_PER_TARGET AStar {
public:
  AStar(Field& field, const Costs& costs, Cell start, int least_walk_cost,
        std::span<GoalRegion> goals, Scratch& scratch)
      : field_{field}, costs_{costs}, start_{start}, heuristic_{goals, start, least_walk_cost},
        open_{field.cells(), scratch} {}

  [[nodiscard]] const Heuristic<Neighbours>& heuristic() const { return heuristic_; }

  /// A search that has covered this much of the grid is likely to cover the rest, as when no path
  /// leads to a goal, and Dijkstra's algorithm does that several times faster.
  [[nodiscard]] bool is_flooding() const { return visits_ > field_.cells() / 4 + open_.size(); }

  /// New goals reorder the open cells, which must not come to cost more than the search itself.
  [[nodiscard]] bool wants_goals() const {
    return since_reordering_ >= open_.size() && !is_flooding();
  }

  /// `for_each_goal(add)` gives the goals. If they are of no use, the old ones are kept.
  bool set_goals(const auto& for_each_goal) {
    std::size_t count = 0;
    bool are_usable = true;
    for_each_goal([&](const Goal& goal) {
      are_usable = are_usable && goal.radius <= heuristic_.widest_goal &&
                   field_.contains(goal.centre) && ++count <= heuristic_.capacity();
    });
    if (are_usable) {
      heuristic_.clear();
      for_each_goal([&](const Goal& goal) { heuristic_.add(goal); });
      heuristic_.sort();
      reorder();
    }
    return are_usable;
  }

  /// Call this if the first cell to be expanded is the start.
  void begin() { open_.start_from(heuristic_.key(start_, 0)); }

  /// Opens a cell, whose ticks the field holds.
  WITS_NOINLINE void add(Cell cell, std::uint32_t walked) {
    make_room();
    push(cell, walked);
  }

  /// Goes on from `here` to the next cell of a goal, or for a few cells. False if none is left.
  bool advance(Arrival& here) {
    for (int unreported = 1;; ++unreported) {
      expand(here.cell);
      DirectedList::Entry entry{};
      do {
        if (open_.size() == 0) {
          return false;
        }
        entry = open_.pop();
      } while (is_stale(entry));
      bound_ = heuristic_.cost_in(entry.key);
      here.cell = unpacked(entry.cell);
      here.may_serve = bound_ == entry.walked;
      if (here.may_serve || unreported == cells_between_reports) {
        here.total = points_of(bound_);
        is_bound_current_ = true;
        return true;
      }
    }
  }

  /// Whether a best route to the latest arrival could pass this cell at this cost. Every cell whose
  /// bound is below the arrival's has been visited, but not all of those that tie with it.
  [[nodiscard]] WITS_INLINE bool may_have_skipped(Cell cell, std::uint32_t ticks) const {
    return is_bound_current_ && heuristic_.least_ticks(start_, cell) <= ticks &&
           heuristic_.cost_in(heuristic_.key(cell, ticks)) == bound_;
  }

  /// Gives up the open cells, to `take(packed cell, its ticks)`.
  void drain(const auto& take) {
    is_bound_current_ = false;
    open_.rebuild([&](const DirectedList::Entry& entry) {
      if (!is_stale(entry)) {
        take(entry.cell, entry.walked);
      }
      return false;
    });
  }

private:
  static constexpr int cells_between_reports = 16;
  static constexpr std::size_t cells_between_goal_checks = 64;

  [[nodiscard]] WITS_INLINE bool is_stale(const DirectedList::Entry& entry) const {
    return field_[field_.index(unpacked(entry.cell))] != entry.walked;
  }

  WITS_INLINE void push(Cell cell, std::uint32_t walked) {
    open_.push({heuristic_.key(cell, walked), packed(cell), walked});
  }

  WITS_INLINE void make_room() {
    if (open_.is_nearly_full()) {
      reorder();
    }
  }

  WITS_INLINE void expand(Cell from) {
    make_room();
    costs_.relax(field_, from,
                 [&](Cell to, std::uint32_t total, std::uint32_t /*step*/)
                     WITS_INLINE_LAMBDA { push(to, total); });
    ++visits_;
    ++since_reordering_;
    if (++since_goal_check_ > cells_between_goal_checks + open_.size()) {
      drop_visited_goals();
    }
  }

  WITS_NOINLINE void reorder() {
    open_.rebuild([&](DirectedList::Entry& entry) {
      entry.key = heuristic_.key(unpacked(entry.cell), entry.walked);
      return !heuristic_.empty() && !is_stale(entry);
    });
    since_reordering_ = 0;
    is_bound_current_ = false;
  }

  /// This ends the search where filters refuse every cell of the goals.
  WITS_NOINLINE void drop_visited_goals() {
    since_goal_check_ = 0;
    const auto is_done = [&](Cell cell) {
      if (!field_.contains(cell) || !detail::walkable(field_.walk_cost(cell))) {
        return true;
      }
      field_.prepare(cell);
      return field_[field_.index(cell)] < (std::max)(bound_, std::uint64_t{1});
    };
    if (heuristic_.drop_visited(is_done)) {
      reorder();
    }
  }

  Field& field_;
  const Costs& costs_;
  Cell start_;
  Heuristic<Neighbours> heuristic_;
  DirectedList open_;
  std::uint64_t bound_ = 0;       ///< The cost in the key of the latest cell visited.
  bool is_bound_current_ = false; ///< Whether that key was for the present goals.
  std::size_t visits_ = 0;
  std::size_t since_reordering_ = 0;
  std::size_t since_goal_check_ = 0;
};

} // namespace wits::planner::detail
