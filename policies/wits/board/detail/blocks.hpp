// Sets of cells as bitboards: a word for each block of 8 by 8 cells.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace wits::board::detail {

/// A byte for each row of a block, from the top, and in it a bit for each cell, from the left.
using Bits = std::uint64_t;
inline constexpr Bits left_column = 0x0101'0101'0101'0101;
inline constexpr Bits right_column = left_column << 7U;

constexpr unsigned bit_of(Cell cell) {
  return static_cast<unsigned>((cell.y & 7) << 3 | (cell.x & 7));
}
constexpr Cell block_of(Cell cell) { return {cell.x >> 3, cell.y >> 3}; }
constexpr Cell cell_in(Cell block, unsigned bit) {
  return {block.x * 8 + static_cast<int>(bit & 7U), block.y * 8 + static_cast<int>(bit >> 3U)};
}

/// The cells of block (0, 0), each as one word, so that one addition moves it to another block.
inline constexpr std::array<std::uint64_t, 64> cell_words = [] {
  std::array<std::uint64_t, 64> words{};
  for (unsigned bit = 0; bit < 64; ++bit) {
    words[bit] = std::bit_cast<std::uint64_t>(cell_in({}, bit));
  }
  return words;
}();

/// Gives a value to some of a block's 64 slots, of which there must be one at least. Their number
/// cannot be foreseen, so it writes ten at a time, and the last one again when there are no more.
WITS_INLINE void write_at(Bits cells, Ticks value, Ticks* slots) {
  const Bits last = std::bit_floor(cells);
  const auto write = [&]() WITS_INLINE_LAMBDA {
    slots[std::countr_zero(cells | last)] = value;
    cells &= cells - 1;
  };
  do {
    [&]<int... Each>(std::integer_sequence<int, Each...>) WITS_INLINE_LAMBDA {
      ((static_cast<void>(Each), write()), ...);
    }(std::make_integer_sequence<int, 10>{});
  } while (cells != 0);
}

/// One bit of each of a block's bytes. A multiplication gathers eight at once.
WITS_INLINE Bits gathered(const std::array<std::uint8_t, 64>& bytes, unsigned bit) {
  constexpr Bits spread =
      std::endian::native == std::endian::little ? 0x0102'0408'1020'4080 : 0x8040'2010'0804'0201;
  const auto rows = std::bit_cast<std::array<Bits, 8>>(bytes);
  Bits bits = 0;
  for (const Bits row : rows) {
    bits = bits >> 8U | ((row >> bit & left_column) * spread & Bits{0xFF} << 56U);
  }
  return bits;
}

/// For each direction, the cells of a block from which that step can be taken.
using BlockSteps = std::array<Bits, 8>;

/// Some cells of a block and of the eight round it, as [row][column].
using Neighbourhood = std::array<std::array<Bits, 3>, 3>;

/// The cells that are one step from these.
WITS_INLINE constexpr Neighbourhood step_from(Bits cells, const BlockSteps& steps) {
  const auto sideways = [](Bits westward, Bits level, Bits eastward) WITS_INLINE_LAMBDA {
    return std::array{(westward & left_column) << 7U,
                      (westward & ~left_column) >> 1U | level | (eastward & ~right_column) << 1U,
                      (eastward & right_column) >> 7U};
  };
  const auto up =
      sideways(cells & steps[north_west], cells & steps[north], cells & steps[north_east]);
  const auto level = sideways(cells & steps[west], 0, cells & steps[east]);
  const auto down =
      sideways(cells & steps[south_west], cells & steps[south], cells & steps[south_east]);
  return {{{up[0] << 56U, up[1] << 56U, up[2] << 56U},
           {up[0] >> 8U | level[0] | down[0] << 8U, up[1] >> 8U | level[1] | down[1] << 8U,
            up[2] >> 8U | level[2] | down[2] << 8U},
           {down[0] >> 56U, down[1] >> 56U, down[2] >> 56U}}};
}

/// One block of a BlockWindow.
struct Block {
  Cell corner; ///< Its first cell.
  std::size_t index;
};

/// Numbers the blocks that cover a box, and their cells.
class BlockWindow {
public:
  constexpr BlockWindow() = default;

  /// Its blocks are the map's own.
  constexpr explicit BlockWindow(const Box& cells)
      : corner_{cells.first.x & -8, cells.first.y & -8},
        columns_{(cells.last.x - corner_.x) / 8 + 1}, rows_{(cells.last.y - corner_.y) / 8 + 1} {}

  /// A square whose blocks begin at any cell.
  static constexpr BlockWindow cut_at(Cell corner, int side) {
    BlockWindow window{Box::of_size(side, side)};
    window.corner_ = corner;
    return window;
  }

  /// These two are for a window of the map's own blocks.
  [[nodiscard]] constexpr Box blocks() const {
    const Cell first = block_of(corner_);
    return {first, {first.x + columns_ - 1, first.y + rows_ - 1}};
  }
  [[nodiscard]] constexpr std::size_t index(Cell block) const {
    return slot(cell_in(block, 0)) / 64;
  }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return across(cell) < 8 * as_size(columns_) && down(cell) < 8 * as_size(rows_);
  }

  /// A cell's slot is 64 times the index of its block, and its bit in that.
  [[nodiscard]] constexpr std::size_t slots() const { return 64 * as_size(columns_ * rows_); }
  [[nodiscard]] constexpr std::size_t slot(Cell cell) const {
    return 64 * (down(cell) / 8 * as_size(columns_) + across(cell) / 8) + down(cell) % 8 * 8 +
           across(cell) % 8;
  }

private:
  [[nodiscard]] constexpr std::size_t across(Cell cell) const {
    return static_cast<unsigned>(cell.x) - static_cast<unsigned>(corner_.x);
  }
  [[nodiscard]] constexpr std::size_t down(Cell cell) const {
    return static_cast<unsigned>(cell.y) - static_cast<unsigned>(corner_.y);
  }

  Cell corner_;
  int columns_ = 0;
  int rows_ = 0;
};

} // namespace wits::board::detail
