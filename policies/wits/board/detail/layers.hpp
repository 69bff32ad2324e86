// What a board works out from its terrain and keeps, so that a question only has to read bits.
#pragma once

#include <wits/board/detail/bit_rows.hpp>
#include <wits/board/detail/blocks.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/regions.hpp>
#include <wits/board/detail/terrain.hpp>
#include <wits/core/config.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace wits::board::detail {

/// The memory that some members hold.
template <class First, class... Rest>
std::size_t bytes_in(const First& first, const Rest&... rest) {
  std::size_t total = 0;
  if constexpr (requires { first.bytes(); }) {
    total = first.bytes();
  } else if constexpr (requires { first.capacity(); }) {
    total = first.capacity() * sizeof(first[0]);
  } else if constexpr (!std::is_same_v<First, Absent>) {
    for (const auto& each : first) {
      total += bytes_in(each);
    }
  }
  return (total + ... + bytes_in(rest));
}

/// A set of directions for each cell, kept both by cell and by block.
struct WITS_PER_TARGET StepTable {
  std::vector<std::uint8_t> by_cell;
  std::vector<BlockSteps> by_block;

  void resize(const Box& map) {
    by_cell.resize(map.cells());
    by_block.resize(BlockWindow{map}.blocks().cells());
  }

  [[nodiscard]] std::size_t bytes() const { return bytes_in(by_cell, by_block); }

  void flip(const Box& map, Cell cell, unsigned direction) {
    by_cell[as_size(cell.y * map.columns() + cell.x)] ^= static_cast<std::uint8_t>(1U << direction);
    by_block[BlockWindow{map}.index(block_of(cell))][direction] ^= Bits{1} << bit_of(cell);
  }
};

/// The steps of one kind of mover.
template <class Listed>
struct WITS_PER_TARGET StepLayer {
  static constexpr bool has_drops = Listed::template has<Heights>;

  StepTable forward;
  IfListed<has_drops, StepTable> reversed; ///< Only a drop cannot be taken in both directions.
  IfListed<Listed::template has<Connectivity>, Regions> regions;
  std::size_t uneven_cells = 0; ///< Those with a finite cost that is not 1.
  float least_cost = 1;         ///< No cell has ever cost less.

  template <bool Backward>
  [[nodiscard]] const StepTable& table() const {
    if constexpr (Backward && has_drops) {
      return reversed;
    } else {
      return forward;
    }
  }

  void resize(const Box& map) {
    forward.resize(map);
    if constexpr (has_drops) {
      reversed.resize(map);
    }
  }

  void refresh(const Terrain<Listed>& terrain, int kind, const Box& cells) {
    cells.for_each_cell([&](Cell cell) {
      const unsigned changed =
          forward.by_cell[terrain.index(cell)] ^ terrain.steps_from(cell, kind);
      for_each_bit(changed, [&](unsigned direction) {
        forward.flip(terrain.box(), cell, direction);
        if constexpr (has_drops) {
          reversed.flip(terrain.box(), neighbour(cell, direction), opposite(direction));
        }
      });
    });
  }
};

template <class Listed>
struct WITS_PER_TARGET SightLayer {
  static constexpr bool has_edges = Listed::template has<Edges>;
  static constexpr bool has_leaning = Listed::template has<Leaning>;

  /// Bits for each row of the map, and again for each column.
  struct Plane {
    std::array<std::vector<std::uint64_t>, 2> words;
    std::array<std::size_t, 2> strides = {};

    void resize(const Box& map) {
      strides = {words_for(map.columns()), words_for(map.rows())};
      words[0].resize(strides[0] * as_size(map.rows()));
      words[1].resize(strides[1] * as_size(map.columns()));
    }
    [[nodiscard]] std::size_t bytes() const { return bytes_in(words); }
    void put(Cell cell, bool value) {
      put_bit(&words[0][strides[0] * as_size(cell.y)], cell.x, value);
      put_bit(&words[1][strides[1] * as_size(cell.x)], cell.y, value);
    }
    [[nodiscard]] const std::uint64_t* line(bool is_column, int number) const {
      return words[is_column].data() + strides[is_column] * as_size(number);
    }
  };

  Plane opaque;
  /// For each cell, the directions in which an edge blocks sight, and the cells that have any.
  IfListed<has_edges, std::vector<std::uint8_t>> screens;
  IfListed<has_edges, Plane> screened;
  /// For each cell, the directions in which a unit can lean, and the cells that have any.
  IfListed<has_leaning, std::vector<std::uint8_t>> leans;
  IfListed<has_leaning, Plane> leaning;

  void resize(const Box& map) {
    opaque.resize(map);
    if constexpr (has_edges) {
      screens.resize(map.cells());
      screened.resize(map);
    }
    if constexpr (has_leaning) {
      leans.resize(map.cells());
      leaning.resize(map);
    }
  }

  void refresh(const Terrain<Listed>& terrain, const Box& cells) {
    cells.for_each_cell([&](Cell cell) {
      opaque.put(cell, terrain.blocks_sight(cell));
      if constexpr (has_edges) {
        unsigned blocked = 0;
        for_each_bit(
            Listed::Shape::is_hex ? Listed::Shape::sides(cell) : 0xFFU, [&](unsigned each) {
              const Cell to = neighbour(cell, each);
              blocked |= unsigned{terrain.contains(to) && terrain.edge_blocks_sight(cell, to)}
                         << each;
            });
        screens[terrain.index(cell)] = static_cast<std::uint8_t>(blocked);
        screened.put(cell, blocked != 0);
      }
      if constexpr (has_leaning) {
        leans[terrain.index(cell)] = static_cast<std::uint8_t>(terrain.leans_from(cell));
        leaning.put(cell, leans[terrain.index(cell)] != 0);
      }
    });
  }
};

/// Each link in both directions, sorted by its ends.
class WITS_PER_TARGET LinkList {
public:
  struct Link {
    std::uint32_t from; ///< Packed.
    std::uint32_t to;
    Ticks ticks;
  };

  [[nodiscard]] std::span<const Link> all() const { return links_; }

  [[nodiscard]] std::span<const Link> from(Cell cell) const {
    const std::size_t first = place_of(packed(cell), 0);
    std::size_t end = first;
    for (; end < links_.size() && links_[end].from == packed(cell); ++end) {
    }
    return all().subspan(first, end - first);
  }

  /// A cost of `unreached` removes the link. Returns the cost that it had.
  Ticks put(Cell from, Cell to, Ticks ticks) {
    auto place = links_.begin() + static_cast<std::ptrdiff_t>(place_of(packed(from), packed(to)));
    Ticks before = unreached;
    if (place != links_.end() && place->from == packed(from) && place->to == packed(to)) {
      before = place->ticks;
      place = links_.erase(place);
    }
    if (ticks != unreached) {
      links_.insert(place, {packed(from), packed(to), ticks});
    }
    return before;
  }

private:
  [[nodiscard]] std::size_t place_of(std::uint32_t from, std::uint32_t to) const {
    const auto place = std::partition_point(links_.begin(), links_.end(), [&](const Link& link) {
      return link.from != from ? link.from < from : link.to < to;
    });
    return static_cast<std::size_t>(place - links_.begin());
  }

  std::vector<Link> links_;
};

/// All that a board holds.
template <class Listed>
struct WITS_PER_TARGET Layers {
  template <class Policy>
  static constexpr bool has = Listed::template has<Policy>;

  Terrain<Listed> terrain;
  std::array<StepLayer<Listed>, Listed::kinds> steps;
  SightLayer<Listed> sight;
  IfListed<has<Links>, LinkList> link_list;

  [[nodiscard]] std::span<const LinkList::Link> links() const {
    if constexpr (has<Links>) {
      return link_list.all();
    } else {
      return {};
    }
  }

  [[nodiscard]] std::size_t bytes() const {
    std::size_t total =
        bytes_in(terrain.grounds, terrain.costs, terrain.heights, terrain.harms, terrain.edges,
                 sight.opaque, sight.screens, sight.screened, sight.leans, sight.leaning) +
        links().size_bytes();
    for (const StepLayer<Listed>& layer : steps) {
      total += bytes_in(layer.forward, layer.reversed, layer.regions);
    }
    return total;
  }

  /// Whether each cell of a body admits it, and no wall or cliff runs through it.
  [[nodiscard]] WITS_INLINE bool fits(const Body& body) const {
    return body.size == 1 ? terrain.admits(body.cell, body.kind) : fits_large(body);
  }
  [[nodiscard]] WITS_NOINLINE bool fits_large(const Body& body) const {
    const Box box = Box::of(body);
    return box.within(terrain.box()) == box && !body.any_cell([&](Cell cell) {
      const unsigned inward =
          (cell.y > box.first.y ? 1U << north : 0) | (cell.x > box.first.x ? 1U << west : 0) |
          (cell.x < box.last.x ? 1U << east : 0) | (cell.y < box.last.y ? 1U << south : 0);
      return (steps[as_size(body.kind)].forward.by_cell[terrain.index(cell)] & inward) != inward;
    });
  }

  /// Brings the steps round a changed cell up to date.
  void refresh_steps(Cell cell, int kind) {
    const Box round = Box{cell, cell}.grown(1).within(terrain.box());
    steps[as_size(kind)].refresh(terrain, kind, round);
    if constexpr (has<Connectivity>) {
      std::vector<Regions::Index> changed;
      round.for_each_cell([&](Cell each) { changed.push_back(region_index(each)); });
      if constexpr (has<Links>) {
        for (const LinkList::Link& link : link_list.from(cell)) {
          changed.push_back(region_index(unpacked(link.to)));
        }
      }
      steps[as_size(kind)].regions.mend(changed, joins(kind));
    }
  }

  void refresh(Cell cell) {
    for (int kind = 0; kind < Listed::kinds; ++kind) {
      refresh_steps(cell, kind);
    }
    sight.refresh(terrain, Box{cell, cell}.grown(1).within(terrain.box()));
  }

  void refresh_link([[maybe_unused]] Cell one, [[maybe_unused]] Cell other) {
    if constexpr (has<Connectivity>) {
      for (int kind = 0; kind < Listed::kinds; ++kind) {
        steps[as_size(kind)].regions.mend(std::array{region_index(one), region_index(other)},
                                          joins(kind));
      }
    }
  }

  void refresh_all_steps(int kind) {
    steps[as_size(kind)].resize(terrain.box());
    steps[as_size(kind)].refresh(terrain, kind, terrain.box());
    if constexpr (has<Connectivity>) {
      steps[as_size(kind)].regions.find_all(terrain.grounds.size(), joins(kind));
    }
  }

private:
  [[nodiscard]] Regions::Index region_index(Cell cell) const {
    return static_cast<Regions::Index>(terrain.index(cell));
  }

  [[nodiscard]] auto joins(int kind) const {
    return [this, kind](Regions::Index index, const auto& visit) {
      const StepLayer<Listed>& layer = steps[as_size(kind)];
      const Cell cell{static_cast<int>(index) % terrain.columns,
                      static_cast<int>(index) / terrain.columns};
      const unsigned directions =
          unsigned{layer.forward.by_cell[index]} | layer.template table<true>().by_cell[index];
      for_each_bit(directions, [&](unsigned each) { visit(region_index(neighbour(cell, each))); });
      if constexpr (has<Links>) {
        for (const LinkList::Link& link : link_list.from(cell)) {
          if (terrain.admits(cell, kind) && terrain.admits(unpacked(link.to), kind)) {
            visit(region_index(unpacked(link.to)));
          }
        }
      }
    };
  }
};

} // namespace wits::board::detail
