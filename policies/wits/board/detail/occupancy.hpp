// What other units do to a walk.
#pragma once

#include <wits/board/detail/blocks.hpp>
#include <wits/board/detail/walker.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <cstddef>

namespace wits::board::detail {

/// The cells of a block on which the walking body would meet another.
struct BlockOccupancy {
  Bits foes;
  Bits allies;
  Bits zones;
};

/// A Graph for Search that enters no foe's cell and leaves no zone of control.
template <class Listed>
struct WITS_PER_TARGET OccupiedWalker : Walker<Listed> {
  BlockWindow window;
  BlockOccupancy* blocks;

  [[nodiscard]] bool has(Bits BlockOccupancy::* who, Cell cell) const {
    return window.contains(cell) &&
           has_bit(blocks[window.slot(cell) / 64].*who, window.slot(cell) % 64);
  }

  WITS_INLINE void add(Bits BlockOccupancy::* who, Cell cell) const {
    if (window.contains(cell)) {
      const std::size_t slot = window.slot(cell);
      blocks[slot / 64].*who |= Bits{1} << slot % 64;
    }
  }
  WITS_NOINLINE void add(Bits BlockOccupancy::* who, const Box& box) const {
    box.for_each_cell([&](Cell cell) { add(who, cell); });
  }

  /// Nothing holds a unit on the cell where it starts.
  void vacate(Cell cell) const {
    const Bits rest = ~(Bits{1} << window.slot(cell) % 64);
    BlockOccupancy& block = blocks[window.slot(cell) / 64];
    block = {block.foes & rest, block.allies & rest, block.zones & rest};
  }

  WITS_INLINE unsigned steps(Cell from, std::array<Ticks, 8>& ticks) const {
    return has(&BlockOccupancy::zones, from) ? 0 : Walker<Listed>::steps(from, ticks);
  }
  [[nodiscard]] Ticks step(Cell from, unsigned direction) const {
    return has(&BlockOccupancy::zones, from) ? unreached : Walker<Listed>::step(from, direction);
  }
  [[nodiscard]] Ticks toll(Cell cell) const {
    return has(&BlockOccupancy::foes, cell) ? unreached : 0;
  }
  void for_each_link(Cell from, const auto& visit) const {
    if (Listed::template has<Links> && !has(&BlockOccupancy::zones, from)) {
      Walker<Listed>::for_each_link(from, visit);
    }
  }
  void for_each_link_to(Cell to, const auto& visit) const {
    Walker<Listed>::for_each_link(to, [&](Cell from, Ticks ticks) {
      if (!has(&BlockOccupancy::zones, from)) {
        visit(from, ticks);
      }
    });
  }
};

} // namespace wits::board::detail
