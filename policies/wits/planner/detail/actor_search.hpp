// The search that a decision makes from the actor, on the stock grid.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/a_star.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/grid_route.hpp>
#include <wits/planner/detail/open_list.hpp>
#include <wits/planner/detail/step_costs.hpp>
#include <wits/planner/detail/walk.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

/// It starts as Dijkstra's algorithm, and becomes A* once it is given goals. Either way the cells
/// of the goals arrive in the same order and by the same routes.
template <class Grid, int Neighbours, class Danger>
class WITS_PER_TARGET ActorSearch {
  using Field = CostField<Grid, Neighbours>;
  using Route = GridRoute<Field, StepCosts<Danger>, Neighbours>;

public:
  static constexpr std::size_t scratch_size(Cell size) {
    const std::size_t cells = Field::cells_in(size);
    return Field::scratch_size(size) + OpenList::scratch_size(cells) +
           DirectedList::scratch_size(cells) + Route::scratch_size(cells);
  }

  WITS_NOINLINE ActorSearch(Grid grid, const WalkRules& rules, const Danger& danger,
                            std::span<GoalRegion> goals, Scratch& scratch)
      : field_{std::forward<Grid>(grid), rules.foes, scratch},
        least_cost_{(std::max)(rules.least_walk_cost, has_whole_costs ? 1 : 0)},
        costs_{rules, least_cost_, danger}, undirected_{field_.cells(), scratch},
        a_star_{field_, costs_, rules.start, least_cost_, goals, scratch},
        route_{field_, costs_, rules.start, scratch}, start_{rules.start},
        action_points_{rules.action_points}, here_{.cell = rules.start, .is_start = true} {}

  ActorSearch(const ActorSearch&) = delete;
  ActorSearch& operator=(const ActorSearch&) = delete;

  /// The arrival at the start, which comes before any from next().
  [[nodiscard]] const Arrival& first() const { return here_; }

  /// Null when no cell is left that could serve.
  WITS_NOINLINE const Arrival* next() {
    if (!has_left_start_) {
      if (std::exchange(here_.is_start, false) && is_directed_ && try_straight_line()) {
        return &here_;
      }
      if (!leave_start()) {
        return nullptr;
      }
    }
    if (is_directed_ && a_star_.is_flooding()) {
      stop_directing();
    }
    return (is_directed_ ? a_star_.advance(here_) : advance_undirected()) ? &here_ : nullptr;
  }

  /// Whether the search ended because the action points pay for no step at all.
  [[nodiscard]] bool is_stuck() const { return is_stuck_; }

  [[nodiscard]] bool wants_goals() const { return least_cost_ > 0 && a_star_.wants_goals(); }

  /// Says that only cells in these goals can serve from now on. `for_each_goal(add)` gives them.
  void direct(const auto& for_each_goal) {
    if (a_star_.set_goals(for_each_goal)) {
      is_directed_ = true;
      for (Cell cell; pop_undirected(cell);) {
        a_star_.add(cell, field_[field_.index(cell)]);
      }
    }
  }

  /// Measures the route to the latest arrival, or to one that came before any goals did.
  WITS_NOINLINE Walk measure(const Arrival& arrival) {
    if (arrival.is_start) {
      return {.danger = points_of(costs_.danger(start_))};
    }
    find_route(arrival.cell);
    return route_.measure();
  }

  /// The arrival must have been measured.
  WITS_NOINLINE Progress write_steps(const Arrival& arrival, std::span<Step> room) {
    if (arrival.is_start) {
      return {.arrived = true};
    }
    find_route(arrival.cell);
    return route_.write_steps(action_points_, room);
  }

private:
  static constexpr bool has_whole_costs =
      std::is_integral_v<decltype(std::declval<Field>().walk_cost({}))>;

  bool go_straight(Cell end) {
    const std::int64_t ticks = a_star_.heuristic().least_ticks(start_, end);
    return ticks < Field::unreached && route_.go_straight(end, static_cast<std::uint32_t>(ticks));
  }

  /// Where nothing lies between the start and the nearest cell of a goal, that cell arrives without
  /// a search. If more cells are asked for, it arrives once more.
  bool try_straight_line() {
    const Cell end = a_star_.heuristic().nearest_to_start();
    if (end == start_ || !go_straight(end)) {
      return false;
    }
    straight_end_ = here_.cell = end;
    here_.total = points_of(route_.legs()[0].ticks);
    return true;
  }

  /// False if no first step can be taken, and so no walk could be offered.
  WITS_NOINLINE bool leave_start() {
    has_left_start_ = true;
    here_.cell = start_;
    field_.start_at(start_);
    if (is_directed_) {
      a_star_.begin();
    }
    std::uint32_t cheapest = Field::unreached;
    field_.for_each_step(start_, [&](Cell to, std::size_t at, auto cost, int length) {
      if (field_[at] != 0 && !costs_.has_bystander(to)) {
        cheapest = (std::min)(cheapest, costs_.ground(cost, length));
      }
    });
    is_stuck_ = cheapest != Field::unreached && points_of(cheapest) > action_points_;
    return cheapest != Field::unreached && !is_stuck_;
  }

  WITS_NOINLINE void stop_directing() {
    is_directed_ = false;
    here_.may_serve = true;
    undirected_.clear();
    a_star_.drain(
        [&](std::uint32_t cell, std::uint64_t ticks) { undirected_.push(ticks << 32U | cell); });
  }

  bool advance_undirected() {
    costs_.relax(field_, here_.cell,
                 [&](Cell to, std::uint64_t total, std::uint32_t step) WITS_INLINE_LAMBDA {
                   undirected_.push_step(step, total << 32U | packed(to));
                 });
    if (!pop_undirected(here_.cell)) {
      return false;
    }
    here_.total = points_of(field_[field_.index(here_.cell)]);
    return true;
  }

  WITS_INLINE bool pop_undirected(Cell& cell) {
    for (auto key = undirected_.pop(); key != OpenList::nothing; key = undirected_.pop()) {
      cell = unpacked(static_cast<std::uint32_t>(key));
      if (field_[field_.index(cell)] == key >> 32U) {
        return true;
      }
    }
    return false;
  }

  WITS_NOINLINE void find_route(Cell end) {
    if (route_.ends_at(end) || (end == straight_end_ && go_straight(end))) {
      return;
    }
    const bool is_latest = end == here_.cell;
    route_.find(end, [&](Cell cell, std::uint32_t ticks) WITS_INLINE_LAMBDA {
      return is_latest && a_star_.may_have_skipped(cell, ticks);
    });
    // Once the field holds the whole route, it can be found again whatever the goals have become.
    for (const auto& leg : route_.legs()) {
      const Cell cell = unpacked(leg.cell);
      if (std::exchange(field_[field_.index(cell)], leg.ticks) != leg.ticks) {
        a_star_.add(cell, leg.ticks);
      }
    }
  }

  Field field_;
  int least_cost_; ///< No cell's walk_cost is lower. At 0 the search cannot be directed.
  StepCosts<Danger> costs_;
  OpenList undirected_;
  AStar<Field, StepCosts<Danger>, Neighbours> a_star_;
  Route route_;
  Cell start_;
  float action_points_;
  Arrival here_;
  Cell straight_end_ = start_;
  bool has_left_start_ = false;
  bool is_directed_ = false;
  bool is_stuck_ = false;
};

} // namespace wits::planner::detail
