// Symmetric shadowcasting, after Albert Ford, in whole numbers and a run of cells at a time.
#pragma once

#include <wits/board/detail/bit_rows.hpp>
#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/layers.hpp>
#include <wits/board/detail/sight_line.hpp>
#include <wits/core/config.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::board::detail {

/// A bit for each cell of a box. A word holds the same columns as on the board.
struct WITS_PER_TARGET CellBits {
  Box box{{}, {-1, -1}};
  std::uint64_t* words = nullptr;

  static constexpr std::size_t stride_of(const Box& box) {
    return as_size((box.last.x >> 6) - (box.first.x >> 6) + 1);
  }
  [[nodiscard]] std::size_t size() const { return stride_of(box) * as_size(box.rows()); }

  /// The column of the first bit of each row.
  [[nodiscard]] int left() const { return box.first.x & -64; }
  [[nodiscard]] std::uint64_t* row(int y) const {
    return words + stride_of(box) * as_size(y - box.first.y);
  }

  [[nodiscard]] bool contains(Cell cell) const {
    return box.contains(cell) && bit_in(row(cell.y), cell.x - left());
  }
  void add(Cell cell) const {
    row(cell.y)[as_size(cell.x - left()) / 64] |= std::uint64_t{1} << as_size(cell.x) % 64;
  }
};

/// Columns over depths. The edge between two cells of a row is at an odd number over an even one.
struct Slope {
  int rise;
  int run;

  static constexpr Slope before(int depth, int column) { return {2 * column - 1, 2 * depth}; }

  friend constexpr bool operator<(Slope one, Slope other) {
    return one.rise * other.run < other.rise * one.run;
  }
};

/// The rays between two slopes, which are clear up to this depth.
struct Sector {
  Slope low;
  Slope high;
  int depth;
};

/// At most two sectors wait at each depth.
constexpr std::size_t most_sectors(int depths) { return 2 * as_size(depths) + 2; }

/// The rows of a quarter of the squares, which are rows of the board or else columns.
template <class Listed, bool InColumns>
struct WITS_PER_TARGET SquareRows {
  static constexpr Slope lowest{-1, 1};

  const Layers<Listed>& layers;
  CellBits seen;
  Cell eye;
  int ahead; ///< 1 or -1.

  /// The rays that meet a box. There are none unless `low < high`.
  [[nodiscard]] Sector sector_toward(const Box& box) const {
    const Cell low{box.first.x - eye.x, box.first.y - eye.y};
    const Cell high{box.last.x - eye.x, box.last.y - eye.y};
    const int one_end = ahead * (InColumns ? low.x : low.y);
    const int other_end = ahead * (InColumns ? high.x : high.y);
    const int nearest = greater(lesser(one_end, other_end), 1);
    const int farthest = greater(one_end, other_end);
    const int first = InColumns ? low.y : low.x;
    const int last = InColumns ? high.y : high.x;
    if (farthest < 1) {
      return {lowest, lowest, 1};
    }
    return {greater(lowest, Slope::before(first > 0 ? farthest : nearest, first)),
            lesser(Slope{1, 1}, Slope::before(last < 0 ? farthest : nearest, last + 1)), 1};
  }

  [[nodiscard]] int line(int depth) const { return (InColumns ? eye.x : eye.y) + ahead * depth; }
  [[nodiscard]] int middle() const { return InColumns ? eye.y : eye.x; }
  [[nodiscard]] Cell cell(int depth, int column) const {
    return InColumns ? Cell{line(depth), eye.y + column} : Cell{eye.x + column, line(depth)};
  }

  [[nodiscard]] int depths() const {
    const Cell end = ahead > 0 ? seen.box.last : seen.box.first;
    return magnitude(InColumns ? end.x - eye.x : end.y - eye.y);
  }
  [[nodiscard]] int first_column() const {
    return (InColumns ? seen.box.first.y : seen.box.first.x) - middle();
  }
  [[nodiscard]] int last_column() const {
    return (InColumns ? seen.box.last.y : seen.box.last.x) - middle();
  }

  /// The first of these columns that blocks sight, or that does not. Past `last` if there is none.
  [[nodiscard]] WITS_INLINE int find(int depth, int first, int last, bool is_opaque) const {
    return find_in(layers.sight.opaque, depth, first, last, is_opaque);
  }
  [[nodiscard]] WITS_INLINE int find_screened(int depth, int first, int last) const {
    return find_in(layers.sight.screened, depth, first, last, true);
  }
  [[nodiscard]] WITS_INLINE int find_in(const auto& plane, int depth, int first, int last,
                                        bool value) const {
    return find_bit(plane.line(InColumns, line(depth)), middle() + first, middle() + last, value) -
           middle();
  }

  WITS_INLINE void mark(int depth, int first, int last) const {
    if constexpr (InColumns) {
      for (int column = first; column <= last; ++column) {
        seen.add(cell(depth, column));
      }
    } else if (first <= last) {
      set_bits(seen.row(line(depth)), eye.x + first - seen.left(), eye.x + last - seen.left());
    }
  }
};

/// The same for a sixth of the hexes, a cell at a time.
template <class Listed>
struct WITS_PER_TARGET HexRings : Wedge<typename Listed::Shape> {
  static constexpr Slope lowest{0, 1};

  const Layers<Listed>& layers;
  CellBits seen;
  int range;

  static Sector sector_toward(const Box& /*box*/) { return {lowest, {1, 1}, 1}; }
  [[nodiscard]] int depths() const { return range; }
  static int first_column() { return 0; }
  [[nodiscard]] int last_column() const { return range; }

  [[nodiscard]] int find(int depth, int first, int last, bool is_opaque) const {
    while (first <= last && layers.terrain.blocks_sight(this->cell(depth, first)) != is_opaque) {
      ++first;
    }
    return first;
  }
  static int find_screened(int /*depth*/, int first, int /*last*/) { return first; }

  void mark(int depth, int first, int last) const {
    for (; first <= last; ++first) {
      if (const Cell each = this->cell(depth, first); seen.box.contains(each)) {
        seen.add(each);
      }
    }
  }
};

/// Finds the first rays of a sector that an edge blocks as they enter its row.
WITS_INLINE bool find_screen(const auto& rows, const Sector& sector, int first, int last,
                             Sector& blocked) {
  const int depth = sector.depth;
  for (; first <= last && (first = rows.find_screened(depth, first, last)) <= last; ++first) {
    const Cell cell = rows.cell(depth, first);
    const int step = rows.lowest.rise < 0 ? 1 : 0; // A hex has two cells before it, a square three.
    for (int column = greater(first - 1, (depth - 1) * rows.lowest.rise);
         column <= lesser(first + step, depth - 1); ++column) {
      const Cell before = rows.cell(depth - 1, column);
      if (rows.layers.terrain.contains(cell) && is_screened(rows.layers, before, cell)) {
        blocked = {greater(sector.low, Slope::before(depth, first)),
                   lesser(sector.high, Slope::before(depth, first + 1)), depth};
        if (depth > 1) {
          blocked.low = greater(blocked.low, Slope::before(depth - 1, column));
          blocked.high = lesser(blocked.high, Slope::before(depth - 1, column + 1));
        }
        if (blocked.low < blocked.high) {
          return true;
        }
      }
    }
  }
  return false;
}

/// Marks the cells of a wedge whose centres are seen. It follows the lowest sector outward, and
/// keeps the rest of each that is split for later.
template <class Listed, class Rows>
WITS_PER_TARGET void cast_shadows(const Rows rows, const Box& wanted, std::span<Sector> waiting) {
  // Whole parts of depth * slope, and of that + 1/2, with a shift that keeps the sums positive.
  struct Crossing {
    int whole;
    int rest;
  };
  const auto crossing = [](int depth, Slope slope) WITS_INLINE_LAMBDA {
    const auto rise = static_cast<unsigned>(depth * (slope.rise + slope.run));
    const auto run = static_cast<unsigned>(slope.run);
    return Crossing{static_cast<int>(rise / run) - depth, static_cast<int>(rise % run)};
  };
  const int depths = rows.depths();
  waiting[0] = rows.sector_toward(wanted);
  for (std::size_t count = waiting[0].low < waiting[0].high ? 1 : 0; count > 0;) {
    for (Sector sector = waiting[--count]; sector.depth <= depths;) {
      const int depth = sector.depth;
      const Crossing low = crossing(depth, sector.low);
      const Crossing high = crossing(depth, sector.high);
      const int first =
          greater(low.whole + (2 * low.rest >= sector.low.run ? 1 : 0), rows.first_column());
      const int last =
          lesser(high.whole + (2 * high.rest > sector.high.run ? 1 : 0), rows.last_column());
      if (first > last) {
        break;
      }
      if constexpr (Listed::template has<Edges>) {
        if (Sector blocked{}; find_screen(rows, sector, first, last, blocked)) {
          if (blocked.high < sector.high) {
            waiting[count++] = {blocked.high, sector.high, depth};
          }
          if (!(sector.low < blocked.low)) {
            break;
          }
          sector.high = blocked.low;
          continue;
        }
      }
      rows.mark(depth, greater(low.whole + (low.rest > 0 ? 1 : 0), first),
                lesser(high.whole, last));
      if (const int wall = rows.find(depth, first, last, true); wall <= last) {
        const int gap = rows.find(depth, wall, last, false);
        waiting[count] = {Slope::before(depth, gap), sector.high, depth};
        count += gap <= last ? 1U : 0U;
        if (wall == first) {
          break;
        }
        sector.high = Slope::before(depth, wall);
      }
      ++sector.depth;
    }
  }
}

/// Adds what an eye sees of the wanted cells, and perhaps some more. The box of `seen` must hold
/// the eye and those cells. On hexes it looks no more steps away than `range`.
template <class Listed>
WITS_PER_TARGET void add_field_of_view(const Layers<Listed>& layers, Cell eye, const Box& wanted,
                                       [[maybe_unused]] int range, const CellBits& seen,
                                       std::span<Sector> waiting) {
  using Shape = typename Listed::Shape;
  seen.add(eye);
  if constexpr (Shape::is_hex) {
    for (unsigned sixth = 0; sixth < 6; ++sixth) {
      const HexRings<Listed> rings{Wedge<Shape>::of_hexes(eye, sixth), layers, seen, range};
      cast_shadows<Listed>(rings, wanted, waiting);
    }
  } else {
    for (const int ahead : {-1, 1}) {
      cast_shadows<Listed>(SquareRows<Listed, false>{layers, seen, eye, ahead}, wanted, waiting);
      cast_shadows<Listed>(SquareRows<Listed, true>{layers, seen, eye, ahead}, wanted, waiting);
    }
  }
}

} // namespace wits::board::detail
