// The board's search, as the `search` of a paths policy.
#pragma once

#include <wits/board/detail/routes.hpp>
#include <wits/board/detail/search.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/crowded_graph.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// It gives out cells one by one, the nearest first and then in reading order.
template <class Ground>
class WITS_PER_TARGET GridSearch {
  using Graph = CrowdedGraph<Ground>;
  using Search = board::detail::Search<Graph, board::detail::Everywhere, Graph>;

public:
  static constexpr std::size_t scratch_size(const Box& box) {
    return Search::scratch_size(box, 0) + Scratch::padded(box.cells() * sizeof(Waypoint));
  }

  /// The start must be on the grid. Test `scratch.status()` before using the search.
  GridSearch(Ground ground, Cell start, std::span<const Piece> held, Scratch& scratch)
      : box_{ground.box()}, search_{Graph{std::move(ground), {.start = {start}, .foes = held}},
                                    box_, unreached, scratch},
        waypoints_{scratch.take<Waypoint>(box_.cells())} {
    if (scratch.status()) {
      search_.clear();
      search_.start_at(start);
    }
  }

  /// The next nearest cell, or null when there are no more. It lasts as long as the scratch space.
  const Waypoint* next() {
    if (!search_.find_arrival()) {
      return nullptr;
    }
    const auto here = search_.take_arrival();
    Waypoint& waypoint = at(here.cell) = {here.cell, points_of<Graph>(here.ticks)};
    if (here.ticks > 0) {
      const auto ticks_at = [&](Cell cell) { return search_.labels()[cell]; };
      const auto before = board::detail::previous(search_.graph(), ticks_at, here);
      waypoint.step_cost = points_of<Graph>(here.ticks - before.ticks);
      waypoint.previous = &at(before.cell);
    }
    return &waypoint;
  }

private:
  Waypoint& at(Cell cell) {
    return waypoints_[board::detail::as_size(cell.y * box_.columns() + cell.x)];
  }

  Box box_;
  Search search_;
  std::span<Waypoint> waypoints_;
};

} // namespace wits::planner::detail
