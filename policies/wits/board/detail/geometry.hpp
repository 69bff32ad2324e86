// Directions, rectangles and costs, as every part of the board counts them.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace wits::board::detail {

/// A cost as a whole number, so that equal routes are exactly equal.
using Ticks = std::uint32_t;
inline constexpr Ticks unreached = ~Ticks{0};
/// No route costs more, so one more step cannot make a sum wrap round.
inline constexpr Ticks most_ticks = 4'000'000'000;

/// A direction is an index into these offsets, which are in reading order. A set of directions has
/// a bit for each. Hexes use six of the eight, depending on the row or the column.
inline constexpr std::array<Cell, 8> offsets{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
enum Direction : unsigned {
  north_west,
  north,
  north_east,
  west,
  east,
  south_west,
  south,
  south_east
};
inline constexpr unsigned straight_directions = 0b0101'1010;

constexpr unsigned opposite(unsigned direction) { return 7 - direction; }
constexpr bool has_bit(std::uint64_t bits, std::size_t bit) { return (bits >> bit & 1U) != 0; }
constexpr bool is_straight(unsigned direction) { return has_bit(straight_directions, direction); }

constexpr Cell neighbour(Cell cell, unsigned direction) {
  return {cell.x + offsets[direction].x, cell.y + offsets[direction].y};
}

/// The cells must touch.
constexpr unsigned direction_of(Cell from, Cell to) {
  const int place = 3 * (to.y - from.y + 1) + to.x - from.x + 1;
  return static_cast<unsigned>(place > 4 ? place - 1 : place);
}

/// Calls `visit(index)` for each bit that is set, from the lowest.
template <class Bits>
WITS_INLINE constexpr void for_each_bit(Bits bits, const auto& visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(static_cast<unsigned>(std::countr_zero(bits)));
  }
}

template <class Number>
constexpr Number lesser(Number one, Number other) {
  return other < one ? other : one;
}
template <class Number>
constexpr Number greater(Number one, Number other) {
  return one < other ? other : one;
}
constexpr int magnitude(int number) { return number < 0 ? -number : number; }
constexpr std::size_t as_size(int number) { return static_cast<unsigned>(number); }

/// A rectangle of cells, with both its corners.
struct Box {
  Cell first;
  Cell last;

  static constexpr Box of(const Body& body) { return {body.first(), body.last()}; }
  static constexpr Box of_size(int columns, int rows) { return {{}, {columns - 1, rows - 1}}; }

  [[nodiscard]] constexpr int columns() const { return last.x - first.x + 1; }
  [[nodiscard]] constexpr int rows() const { return last.y - first.y + 1; }
  [[nodiscard]] constexpr std::size_t cells() const { return as_size(columns()) * as_size(rows()); }

  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return first.x <= cell.x && cell.x <= last.x && first.y <= cell.y && cell.y <= last.y;
  }
  [[nodiscard]] constexpr Cell nearest_to(Cell cell) const {
    return {lesser(greater(cell.x, first.x), last.x), lesser(greater(cell.y, first.y), last.y)};
  }

  [[nodiscard]] constexpr Box grown(int margin) const {
    return {{first.x - margin, first.y - margin}, {last.x + margin, last.y + margin}};
  }
  [[nodiscard]] constexpr Box within(const Box& other) const {
    return {{greater(first.x, other.first.x), greater(first.y, other.first.y)},
            {lesser(last.x, other.last.x), lesser(last.y, other.last.y)}};
  }
  [[nodiscard]] constexpr Box joined(const Box& other) const {
    return {{lesser(first.x, other.first.x), lesser(first.y, other.first.y)},
            {greater(last.x, other.last.x), greater(last.y, other.last.y)}};
  }

  /// The cells on which a body of this size overlaps the box.
  [[nodiscard]] constexpr Box overlapped_by(int size) const {
    return {{first.x - (size >> 1), first.y - (size >> 1)},
            {last.x + ((size - 1) >> 1), last.y + ((size - 1) >> 1)}};
  }

  WITS_INLINE constexpr void for_each_cell(const auto& visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        visit(Cell{x, y});
      }
    }
  }

  friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// A cell, with the cost of a best route to it.
struct Reached {
  Cell cell;
  Ticks ticks;
};

/// A cell in one word. The order of the words is reading order.
constexpr std::uint32_t packed(Cell cell) {
  return static_cast<std::uint32_t>(cell.y << 16 | cell.x);
}
constexpr Cell unpacked(std::uint32_t word) {
  return {static_cast<int>(word & 0xFFFFU), static_cast<int>(word >> 16U)};
}

} // namespace wits::board::detail
