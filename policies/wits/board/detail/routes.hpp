// Following a best route back from its end, on a Graph as search.hpp describes it.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>

#include <bit>
#include <cstddef>

namespace wits::board::detail {

/// The cell before this one on a best route, given `ticks_at(cell)`. Of several it is the nearest
/// to the start, and then the first in reading order. So a route does not depend on the search.
template <class Graph>
WITS_PER_TARGET Reached previous(const Graph& graph, const auto& ticks_at, Reached here) {
  const Ticks entered = here.ticks - graph.toll(here.cell);
  Reached best{here.cell, entered};
  for (unsigned direction = 0; direction < 8; ++direction) {
    const Cell from = neighbour(here.cell, direction);
    if (const Ticks ticks = ticks_at(from);
        ticks < best.ticks && graph.step(from, opposite(direction)) == entered - ticks) {
      best = {from, ticks};
    }
  }
  graph.for_each_link_to(here.cell, [&](Cell from, Ticks step) {
    if (const Ticks ticks = ticks_at(from); ticks < best.ticks && step == entered - ticks) {
      best = {from, ticks};
    }
  });
  return best;
}

// The rest is for squares on which a step's cost depends only on its length and the cell that it
// enters, and no step cuts a corner. Such a Graph also has `has_diagonals`, `has_whole_costs`,
// `admits(cell)`, and `entering(cell)`, which gives these. The steps onto a cell that it does not
// admit are `unreached`.
struct StepsOnto {
  Ticks straight;
  Ticks diagonal;
};

/// The same as previous(), and quicker. `labels` are those of a Search.
template <class Graph>
WITS_INLINE Reached previous_on_squares(const Graph& graph, const auto& labels, Reached here) {
  const Cell to = here.cell;
  const Ticks* const middle = &labels[to];
  const std::ptrdiff_t row = labels.stride();
  const Ticks entered = here.ticks - graph.toll(to);
  const StepsOnto steps = graph.entering(to);
  if constexpr (!Graph::has_whole_costs) {
    if (steps.diagonal == steps.straight) { // The cost is so small that both are rounded alike.
      return previous(graph, [&](Cell cell) { return labels[cell]; }, here);
    }
  }
  if (Graph::has_diagonals && steps.diagonal <= lesser(entered, graph.dearest_step())) {
    const Ticks ticks = entered - steps.diagonal;
    const unsigned matches =
        unsigned{middle[-row - 1] == ticks} | unsigned{middle[-row + 1] == ticks} << 1U |
        unsigned{middle[row - 1] == ticks} << 2U | unsigned{middle[row + 1] == ticks} << 3U;
    for (unsigned left = matches; left != 0; left &= left - 1) {
      const int corner = std::countr_zero(left);
      const Cell from{to.x + 2 * (corner & 1) - 1, to.y + (corner & 2) - 1};
      if (graph.admits({from.x, to.y}) && graph.admits({to.x, from.y})) {
        return {from, ticks};
      }
    }
  }
  const Ticks ticks = entered - steps.straight;
  return {middle[-row] == ticks ? Cell{to.x, to.y - 1}
          : middle[-1] == ticks ? Cell{to.x - 1, to.y}
          : middle[1] == ticks  ? Cell{to.x + 1, to.y}
                                : Cell{to.x, to.y + 1},
          ticks};
}

/// Tries for a route with no detour, no toll and only the cheapest steps. It needs no search, as no
/// route is better, and it is the one that previous() would give. Writes it from its end to its
/// start and returns its cells, or 0 if the first try fails.
template <class Graph>
WITS_INLINE std::size_t direct_route(const Graph& graph, Cell start, Reached here, StepsOnto least,
                                     Reached* route) {
  const Cell back{start.x < here.cell.x ? -1 : 1, start.y < here.cell.y ? -1 : 1};
  int across = magnitude(start.x - here.cell.x);
  int down = magnitude(start.y - here.cell.y);
  StepsOnto onto = graph.entering(here.cell);
  const auto step_back = [&](int columns, int rows) WITS_INLINE_LAMBDA {
    const Cell from{here.cell.x + columns * back.x, here.cell.y + rows * back.y};
    const bool slants = columns == rows;
    const Ticks step = slants ? least.diagonal : least.straight;
    if ((slants ? onto.diagonal : onto.straight) != step ||
        (slants && !(graph.admits({from.x, here.cell.y}) && graph.admits({here.cell.x, from.y})))) {
      return false;
    }
    const StepsOnto next = graph.entering(from);
    if (here.ticks != step && (next.straight == unreached || graph.toll(from) != 0)) {
      return false;
    }
    onto = next;
    here = {from, here.ticks - step};
    across -= columns;
    down -= rows;
    return true;
  };
  Reached* last = route;
  for (*last = here; here.ticks > 0; *++last = here) {
    const bool has_stepped = Graph::has_diagonals ? (across > 0 && down > 0 && step_back(1, 1)) ||
                                                        (across > down && step_back(1, 0)) ||
                                                        (down > across && step_back(0, 1))
                                                  : (down > 0 && back.y < 0 && step_back(0, 1)) ||
                                                        (across > 0 && step_back(1, 0)) ||
                                                        (down > 0 && back.y > 0 && step_back(0, 1));
    if (!has_stepped) {
      return 0;
    }
  }
  return static_cast<std::size_t>(last - route) + 1;
}

} // namespace wits::board::detail
