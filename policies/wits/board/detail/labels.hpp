// The cost of the best known route to each cell of a search.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <utility>

namespace wits::board::detail {

/// The memory is cleared a block at a time, as the search nears it, so the size of the box does not
/// matter. A border lets a search read the neighbours of any cell.
class WITS_PER_TARGET Labels {
public:
  static constexpr std::size_t scratch_size(const Box& box) {
    return Scratch::padded(64 * blocks_in(box).cells() * sizeof(Ticks)) +
           Scratch::padded(flag_words(box) * sizeof(std::uint64_t));
  }

  Labels(const Box& box, Scratch& scratch)
      : origin_{box.grown(8).first}, blocks_wide_{as_size(blocks_in(box).columns())},
        ticks_{scratch.take<Ticks>(64 * blocks_in(box).cells())},
        flags_{scratch.take<std::uint64_t>(flag_words(box))} {}

  void clear() { std::memset(flags_.data(), 0, flags_.size_bytes()); }

  /// Makes a cell and its neighbours safe to use.
  WITS_INLINE void prepare(Cell cell) {
    if (!has(block_index(cell), has_neighbours)) {
      prepare_round(cell);
    }
  }

  [[nodiscard]] std::ptrdiff_t stride() const {
    return static_cast<std::ptrdiff_t>(8 * blocks_wide_);
  }

  /// The cell must have been prepared.
  [[nodiscard]] Ticks& operator[](Cell cell) const {
    return ticks_[as_size(cell.y - origin_.y) * 8 * blocks_wide_ + as_size(cell.x - origin_.x)];
  }

  /// Any cell of the box or beside it.
  [[nodiscard]] Ticks at(Cell cell) const {
    return has(block_index(cell), is_cleared) ? (*this)[cell] : unreached;
  }

private:
  // Each block has two flags.
  static constexpr unsigned is_cleared = 0;
  static constexpr unsigned has_neighbours = 1;

  static constexpr Box blocks_in(const Box& box) {
    return Box::of_size((box.columns() + 7) / 8 + 2, (box.rows() + 7) / 8 + 2);
  }
  static constexpr std::size_t flag_words(const Box& box) {
    return blocks_in(box).cells() / 32 + 1;
  }

  [[nodiscard]] std::size_t block_index(Cell cell) const {
    return as_size(cell.y - origin_.y) / 8 * blocks_wide_ + as_size(cell.x - origin_.x) / 8;
  }
  [[nodiscard]] bool has(std::size_t block, unsigned flag) const {
    return (flags_[block / 32] >> (block % 32 * 2 + flag) & 1U) != 0;
  }
  void raise(std::size_t block, unsigned flag) {
    flags_[block / 32] |= std::uint64_t{1} << (block % 32 * 2 + flag);
  }

  WITS_NOINLINE void prepare_round(Cell cell) {
    const std::size_t middle = block_index(cell);
    const std::size_t wide = blocks_wide_;
    const Cell offset{(cell.x - origin_.x) & -8, (cell.y - origin_.y) & -8};
    Ticks* corner = &(*this)[{origin_.x + offset.x - 8, origin_.y + offset.y - 8}];
    raise(middle, has_neighbours);
    for (std::size_t first = middle - wide - 1; first <= middle + wide; first += wide) {
      for (std::size_t column = 0; column < 3; ++column) {
        if (!has(first + column, is_cleared)) {
          raise(first + column, is_cleared);
          [&]<std::size_t... Line>(std::index_sequence<Line...>) WITS_INLINE_LAMBDA {
            (std::memset(corner + 8 * (column + Line * wide), 0xFF, 8 * sizeof(Ticks)), ...);
          }(std::make_index_sequence<8>{});
        }
      }
      corner += 64 * wide;
    }
  }

  Cell origin_;
  std::size_t blocks_wide_;
  std::span<Ticks> ticks_;
  std::span<std::uint64_t> flags_;
};

} // namespace wits::board::detail
