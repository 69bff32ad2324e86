// Breadth-first search on bitboards, for a walk so short that it stays within 16 by 16 cells.
#pragma once

#include <wits/board/detail/blocks.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <cstddef>

namespace wits::board::detail {

/// It does what a Flood does, on four blocks that are cut out round the start. They are few enough
/// to step them all each time, which needs no list.
class WITS_PER_TARGET ShortFlood {
public:
  static constexpr int side = 16;
  using Cells = std::array<Bits, 4>;

  /// The corner must be on the map. `steps_of(block)` gives the BlockSteps of the map's own blocks.
  WITS_INLINE ShortFlood(Cell corner, const Box& map, const auto& steps_of) : corner_{corner} {
    const Cell first = block_of(corner);
    const Cell last = block_of(map.last);
    const auto across = static_cast<unsigned>(corner.x & 7);
    const auto down = static_cast<unsigned>(corner.y & 7);
    const Bits kept = left_column * (0xFFU >> across);
    std::array<std::array<BlockSteps, 2>, 3> strips; // Moved sideways, but not yet upward.
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 2; ++column) {
        const int y = lesser(first.y + row, last.y);
        const BlockSteps& left = steps_of({lesser(first.x + column, last.x), y});
        const BlockSteps& right = steps_of({lesser(first.x + column + 1, last.x), y});
        BlockSteps& strip = strips[as_size(row)][as_size(column)];
        for (std::size_t each = 0; each < 8; ++each) {
          strip[each] = (left[each] >> across & kept) | (right[each] << (8 - across) & ~kept);
        }
      }
    }
    for (std::size_t block = 0; block < 4; ++block) {
      const BlockSteps& upper = strips[block / 2][block % 2];
      const BlockSteps& lower = strips[block / 2 + 1][block % 2];
      for (std::size_t each = 0; each < 8; ++each) {
        steps_[block][each] = upper[each] >> 8 * down | lower[each] << 8U << (56 - 8 * down);
      }
    }
  }

  /// As Flood::run(). `open` has the cells that may be entered.
  WITS_INLINE void run(Cell start, Cells open, Ticks most_steps, const auto& arrive) const {
    const std::size_t slot = BlockWindow::cut_at(corner_, side).slot(start);
    Cells cells{};
    cells[slot / 64] = Bits{1} << slot % 64;
    for (Ticks steps = 0;; ++steps) {
      const auto step = [&](std::size_t block) WITS_INLINE_LAMBDA {
        const Cell first{corner_.x + static_cast<int>(block % 2 * 8),
                         corner_.y + static_cast<int>(block / 2 * 8)};
        open[block] &= ~cells[block];
        cells[block] = arrive(Block{first, block}, cells[block], steps);
      };
      step(0);
      step(1);
      step(2);
      step(3);
      if (steps == most_steps || (cells[0] | cells[1] | cells[2] | cells[3]) == 0) {
        return;
      }
      const Neighbourhood one = step_from(cells[0], steps_[0]);
      const Neighbourhood two = step_from(cells[1], steps_[1]);
      const Neighbourhood three = step_from(cells[2], steps_[2]);
      const Neighbourhood four = step_from(cells[3], steps_[3]);
      cells = {(one[1][1] | two[1][0] | three[0][1] | four[0][0]) & open[0],
               (one[1][2] | two[1][1] | three[0][2] | four[0][1]) & open[1],
               (one[2][1] | two[2][0] | three[1][1] | four[1][0]) & open[2],
               (one[2][2] | two[2][1] | three[1][2] | four[1][1]) & open[3]};
    }
  }

private:
  Cell corner_;
  std::array<BlockSteps, 4> steps_;
};

} // namespace wits::board::detail
