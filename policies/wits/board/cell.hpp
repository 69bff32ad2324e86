// Cells, and the bodies that stand on them.
#pragma once

#include <wits/core/config.hpp>

#include <span>

namespace wits::board {

/// x is the column and y the row.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(const Cell&, const Cell&) = default;
};

/// What a unit takes up: a square of cells.
struct Body {
  static constexpr int largest = 8;

  Cell cell = {}; ///< The middle one. For an even size, the one above and left of the middle.
  int size = 1;   ///< The cells along a side.
  int kind = 0;   ///< Its kind of mover.

  [[nodiscard]] constexpr Cell first() const {
    return {cell.x - ((size - 1) >> 1), cell.y - ((size - 1) >> 1)};
  }
  [[nodiscard]] constexpr Cell last() const { return {cell.x + (size >> 1), cell.y + (size >> 1)}; }

  /// The same body on another cell.
  [[nodiscard]] constexpr Body at(Cell other) const { return {other, size, kind}; }

  [[nodiscard]] constexpr bool contains(Cell other) const {
    return first().x <= other.x && other.x <= last().x && first().y <= other.y &&
           other.y <= last().y;
  }

  /// Whether `test(Cell)` holds for one of its cells, which are tried in reading order.
  constexpr bool any_cell(const auto& test) const {
    if (size == 1) {
      return test(cell);
    }
    for (int y = first().y; y <= last().y; ++y) {
      for (int x = first().x; x <= last().x; ++x) {
        if (test(Cell{x, y})) {
          return true;
        }
      }
    }
    return false;
  }

  constexpr void for_each_cell(const auto& visit) const {
    any_cell([&](Cell each) {
      visit(each);
      return false;
    });
  }

  friend constexpr bool operator==(const Body&, const Body&) = default;
};

/// The units that a walk must reckon with. The one that walks is not among them.
struct Others {
  std::span<const Body> foes = {};   ///< No walk enters their cells.
  std::span<const Body> allies = {}; ///< A walk may pass through them, but not end there.
  std::span<const Body> zones = {};  ///< Zones of control: a walk ends when it comes next to one.
};

/// A cell that a unit can walk to and stand on.
struct Place {
  Cell cell;
  float cost = 0;
};

/// The size of a body with this radius, in cells. It is 0 if the radius is negative or NaN.
WITS_PER_TARGET constexpr int size_of_radius(float radius) {
  if (radius < 0.75F) {
    return radius >= 0 ? 1 : 0;
  }
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is positive, and lround is not constexpr
  return radius < 1e6F ? static_cast<int>(2 * radius + 0.5F) : (radius > 0 ? 2'000'000 : 0);
}

/// No side of a map is longer.
inline constexpr int longest_side = 4096;

} // namespace wits::board
