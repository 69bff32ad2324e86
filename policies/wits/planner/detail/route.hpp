// One route of the actor, and the part of it that is walked in this turn.
#pragma once

#include <wits/board/detail/routes.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/crowded_graph.hpp>
#include <wits/planner/detail/walk.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace wits::planner::detail {

template <class Graph>
class WITS_PER_TARGET Route {
  using Leg = board::detail::Reached;

public:
  static constexpr std::size_t scratch_size(const Box& box) {
    return Scratch::padded(box.cells() * sizeof(Leg));
  }

  Route(const Graph& graph, Scratch& scratch)
      : graph_{graph}, legs_{scratch.take<Leg>(graph.box().cells())} {}

  [[nodiscard]] bool ends_at(Cell cell) const { return length_ > 0 && legs_[0].cell == cell; }
  [[nodiscard]] float total() const { return points(legs_[0].ticks); }

  /// Tries for a route that needs no search.
  WITS_NOINLINE bool go_direct(Cell start, Cell end) {
    const auto least = graph_.least_steps();
    const std::int64_t ticks = least.between(start, {end, end});
    // Where a diagonal costs as much as one straight step or two, other routes tie with this one.
    const bool is_octile = least.straight < least.diagonal && least.diagonal < 2 * least.straight;
    const std::int64_t dearest = Graph::has_diagonals ? least.diagonal : least.straight;
    length_ = 0;
    danger_ = 0;
    if (is_octile == Graph::has_diagonals && ticks < unreached &&
        dearest <= graph_.dearest_step() && graph_.admits(end) && graph_.toll(end) == 0) {
      length_ = board::detail::direct_route(
          graph_, start, {end, static_cast<Ticks>(ticks)},
          {static_cast<Ticks>(least.straight), static_cast<Ticks>(least.diagonal)}, legs_.data());
    }
    return length_ > 0;
  }

  /// The search must have come to the end.
  WITS_NOINLINE void follow(const auto& labels, Cell end) {
    Leg* last = legs_.data();
    danger_ = 0;
    for (Leg here = *last = {end, labels[end]}; here.ticks > 0; *++last = here) {
      danger_ += graph_.danger(here.cell);
      if constexpr (Graph::is_grid) {
        here = board::detail::previous_on_squares(graph_, labels, here);
      } else {
        here = board::detail::previous(graph_, [&](Cell cell) { return labels[cell]; }, here);
      }
    }
    length_ = static_cast<std::size_t>(last - legs_.data()) + 1;
  }

  [[nodiscard]] Walk measure() const {
    return {points(legs_[0].ticks - danger_), points(danger_),
            graph_.has_bystander(legs_[length_ - 2].cell) ? infinity : points(ground_of(0))};
  }

  /// Writes the steps that come before the first bystander, and that the action points pay for.
  [[nodiscard]] Progress write_steps(float action_points, std::span<Step> room) const {
    const std::size_t most = (std::min)(length_ - 1, room.size());
    std::size_t count = 0;
    Ticks spent = 0;
    for (; count < most; ++count) {
      const Cell cell = legs_[length_ - count - 2].cell;
      const Ticks step = ground_of(count);
      if (points(spent + step) > action_points || graph_.has_bystander(cell)) {
        break;
      }
      room[count] = {Step::Kind::walk, cell, points(step)};
      spent += step;
    }
    const bool arrived = count + 1 >= length_;
    if (!arrived && count > 0 && has_danger()) {
      return stop_before_danger(room.first(count), spent);
    }
    return {count, points(spent), arrived};
  }

private:
  static float points(Ticks ticks) { return points_of<Graph>(ticks); }

  [[nodiscard]] bool has_danger() const { return Graph::has_danger && danger_ > 0; }

  /// What the step with this number pays for its ground. Only on a route that has some danger is
  /// the game asked about it again.
  [[nodiscard]] Ticks ground_of(std::size_t step) const {
    const Leg& leg = legs_[length_ - step - 2];
    const Ticks ticks = leg.ticks - legs_[length_ - step - 1].ticks;
    return has_danger() ? ticks - graph_.danger(leg.cell) : ticks;
  }

  /// A walk that is cut short stops before danger, unless that wastes more than it saves.
  [[nodiscard]] Progress stop_before_danger(std::span<const Step> steps, Ticks spent) const {
    std::size_t safe = steps.size();
    Ticks wasted = 0;
    while (safe > 0 && graph_.danger(steps[safe - 1].cell) > 0) {
      wasted += ground_of(--safe);
    }
    if (safe > 0 && wasted <= graph_.danger(steps.back().cell)) {
      return {safe, points(spent - wasted), false};
    }
    return {steps.size(), points(spent), false};
  }

  const Graph& graph_;
  std::span<Leg> legs_; ///< From the end back to the start.
  std::size_t length_ = 0;
  Ticks danger_ = 0; ///< Of the whole route.
};

} // namespace wits::planner::detail
