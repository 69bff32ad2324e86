// Fills a Reach, by the quickest search that its ground allows.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/board/detail/flood.hpp>
#include <wits/board/detail/occupancy.hpp>
#include <wits/board/detail/search.hpp>
#include <wits/board/detail/short_flood.hpp>
#include <wits/core/config.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace wits::board::detail {

template <class Listed>
class WITS_PER_TARGET ReachFinder {
  using Graph = OccupiedWalker<Listed>;

public:
  /// No reach with this budget has a larger window, wherever it starts.
  static BlockWindow largest_window(const Layers<Listed>& layers, float budget) {
    const int side = widest_side(layers, budget) + 7;
    return BlockWindow{Box::of_size(side, side)
                           .within(layers.terrain.box())
                           .joined(Box::of_size(ShortFlood::side, ShortFlood::side))};
  }

  static std::size_t scratch_size(const Layers<Listed>& layers, float budget) {
    const int side = widest_side(layers, budget);
    const Box box = Box::of_size(side, side).within(layers.terrain.box());
    const BlockWindow window = largest_window(layers, budget);
    return Scratch::alignment + Scratch::padded(window.slots() / 64 * sizeof(BlockOccupancy)) +
           Scratch::padded(window.slots() * sizeof(Ticks)) +
           Scratch::padded(box.cells() * sizeof(Place)) +
           greater(Flood::scratch_size(window),
                   Search<Graph>::scratch_size(box, layers.links().size()));
  }

  static Status find(auto& reach, const auto& board, const Body& body, float budget,
                     const Others& others, Scratch& scratch) {
    if (!(budget >= 0)) {
      return Error{Problem::bad_input, "the budget of a walk is negative or NaN"};
    }
    if (!board.fits(body)) {
      return board.validate(body, -1);
    }
    const Walker<Listed> walker{board.layers(), body};
    const Ticks limit = ticks_within(budget);
    bool meets_link = false;
    const Box box = bounds(board.layers(), body.cell, radius(walker, limit), meets_link);
    const bool floods = walker.is_even() && !meets_link;
    const bool is_short = floods && greater(box.columns(), box.rows()) <= ShortFlood::side;
    const BlockWindow window =
        is_short ? BlockWindow::cut_at(box.first, ShortFlood::side) : BlockWindow{box};
    const auto blocks = scratch.take<BlockOccupancy>(window.slots() / 64);
    reach.ticks_ = scratch.take<Ticks>(window.slots());
    reach.places_ = scratch.take<Place>(box.cells());
    if (!scratch.status()) {
      return scratch.status();
    }
    std::memset(blocks.data(), 0, blocks.size_bytes());
    std::memset(reach.ticks_.data(), 0xFF, reach.ticks_.size_bytes());
    reach.walker_ = {walker, window, blocks.data()};
    if (const Status placed = place_others(reach.walker_, board, body, others); !placed) {
      return placed;
    }
    if constexpr (Listed::diagonal == Listed::point) {
      if (floods) {
        const Ticks steps = limit / Listed::point;
        return is_short ? flood_nearby(reach, body.cell, box.first, steps)
                        : flood(reach, body.cell, steps, scratch);
      }
    }
    return search(reach, body.cell, box, limit, scratch);
  }

  /// It allows for the rounding of a budget such as 0.7.
  static Ticks ticks_within(float budget) {
    const double ticks = (static_cast<double>(budget) + 1e-4) * Listed::point;
    return ticks > 0 ? static_cast<Ticks>(lesser<double>(ticks, most_ticks)) : 0;
  }

  /// The most steps that these ticks pay for.
  static int radius(const Walker<Listed>& walker, Ticks limit) {
    const Ticks step = Listed::template has<Costs> ? walker.least_step() : Listed::point;
    return static_cast<int>(lesser<Ticks>(limit / step, longest_side));
  }

private:
  static int widest_side(const Layers<Listed>& layers, float budget) {
    int widest = layers.links().empty() ? 0 : longest_side;
    for (int kind = 0; kind < Listed::kinds; ++kind) {
      widest = greater(widest, radius({layers, {.kind = kind}}, ticks_within(budget)));
    }
    return 2 * widest + 1;
  }

  /// A box that no walk of so many steps leaves.
  static Box bounds(const Layers<Listed>& layers, Cell start, int steps, bool& meets_link) {
    const auto round = [&](Cell cell) {
      return Box{cell, cell}.grown(steps).within(layers.terrain.box());
    };
    Box box = round(start);
    for (Box before{{}, {-1, -1}}; Listed::template has<Links> && box != before;) {
      before = box;
      for (const LinkList::Link& link : layers.links()) {
        if (box.contains(unpacked(link.from))) {
          meets_link = true;
          box = box.joined(round(unpacked(link.to)));
        }
      }
    }
    return box;
  }

  /// The error's number is the unit's place in its list.
  static Status place_others(const Graph& graph, const auto& board, const Body& body,
                             const Others& others) {
    Status status;
    const auto for_each = [&](std::span<const Body> units, const auto& place) WITS_INLINE_LAMBDA {
      for (const Body& unit : units) {
        if (!board.fits(unit)) {
          status = board.validate(unit, static_cast<int>(&unit - units.data()));
          return;
        }
        place(unit);
      }
    };
    const auto cover = [&](Bits BlockOccupancy::* who, const Body& unit) WITS_INLINE_LAMBDA {
      if ((unit.size | body.size) == 1) {
        graph.add(who, unit.cell);
      } else {
        graph.add(who, Box::of(unit).overlapped_by(body.size));
      }
    };
    for_each(others.foes, [&](const Body& unit) { cover(&BlockOccupancy::foes, unit); });
    for_each(others.allies, [&](const Body& unit) { cover(&BlockOccupancy::allies, unit); });
    for_each(others.zones, [&](const Body& unit) { place_zone(graph, board, body, unit); });
    graph.vacate(body.cell);
    return status;
  }

  WITS_NOINLINE static void place_zone(const Graph& graph, const auto& board, const Body& body,
                                       const Body& unit) {
    Box::of(unit).grown(1).overlapped_by(body.size).for_each_cell([&](Cell cell) {
      if (graph.window.contains(cell) && board.adjacent(body.at(cell), unit)) {
        graph.add(&BlockOccupancy::zones, cell);
      }
    });
  }

  /// Notes the cells at which a flood arrives, and gives those from which it goes on.
  struct Arrivals {
    const BlockOccupancy* blocks;
    Ticks* all_ticks;
    Place*& next;

    WITS_INLINE Bits operator()(const Block& block, Bits cells, Ticks steps) const {
      const BlockOccupancy& occupancy = blocks[block.index];
      Ticks* const ticks = all_ticks + 64 * block.index;
      const auto corner = std::bit_cast<std::uint64_t>(block.corner);
      const auto cost = static_cast<float>(steps);
      for_each_bit(cells & ~occupancy.allies, [&](unsigned bit) WITS_INLINE_LAMBDA {
        ticks[bit] = steps * Listed::point;
        *next++ = {std::bit_cast<Cell>(corner + cell_words[bit]), cost};
      });
      for_each_bit(cells & occupancy.allies,
                   [&](unsigned bit) { ticks[bit] = steps * Listed::point; });
      return cells & ~occupancy.zones;
    }
  };

  static Status flood_nearby(auto& reach, Cell start, Cell corner, Ticks steps) {
    const BlockOccupancy* const blocks = reach.walker_.blocks;
    Place* next = reach.places_.data();
    ShortFlood{corner, reach.walker_.box(), reach.walker_.block_steps()}.run(
        start, {~blocks[0].foes, ~blocks[1].foes, ~blocks[2].foes, ~blocks[3].foes}, steps,
        Arrivals{blocks, reach.ticks_.data(), next});
    reach.places_ = {reach.places_.data(), next};
    return {};
  }

  WITS_NOINLINE static Status flood(auto& reach, Cell start, Ticks steps, Scratch work) {
    const BlockWindow window = reach.walker_.window;
    const BlockOccupancy* const blocks = reach.walker_.blocks;
    Flood flood{window, work};
    if (work.status()) {
      window.blocks().for_each_cell(
          [&](Cell block) { flood.close(block, blocks[window.index(block)].foes); });
      flood.start_at(start);
      Place* next = reach.places_.data();
      flood.run(steps, reach.walker_.block_steps(), Arrivals{blocks, reach.ticks_.data(), next});
      reach.places_ = {reach.places_.data(), next};
    }
    return work.status();
  }

  WITS_NOINLINE static Status search(auto& reach, Cell start, const Box& box, Ticks limit,
                                     Scratch work) {
    Search<Graph> search{reach.walker_, box, limit, work};
    if (work.status()) {
      search.clear();
      std::size_t count = 0;
      for (search.start_at(start); search.find_arrival();) {
        const auto [cell, ticks] = search.take_arrival();
        reach.ticks_[reach.slot(cell)] = ticks;
        if (!reach.walker_.has(&BlockOccupancy::allies, cell)) {
          reach.places_[count++] = {cell, points_of<Listed>(ticks)};
        }
      }
      reach.places_ = reach.places_.first(count);
    }
    return work.status();
  }
};

} // namespace wits::board::detail
