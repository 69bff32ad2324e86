// Sight between two units, and all that one sees. It is the same from both ends.
#pragma once

#include <wits/board/board.hpp>
#include <wits/board/detail/shadowcast.hpp>
#include <wits/board/detail/sight_line.hpp>
#include <wits/core/config.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace wits::board {

/// Whether two cells see each other. Their own ground never blocks. Nothing off the board is seen.
template <AnyBoard Map>
WITS_PER_TARGET bool sees(const Map& board, Cell one, Cell other) {
  const auto& layers = board.layers();
  return board.contains(one) && board.contains(other) &&
         detail::any_eye(layers, one, [&](Cell from) {
           return detail::any_eye(layers, other,
                                  [&](Cell to) { return detail::is_line_clear(layers, from, to); });
         });
}

/// Whether a cell of one body sees a cell of the other.
template <AnyBoard Map>
WITS_PER_TARGET bool sees(const Map& board, const Body& one, const Body& other) {
  return one.any_cell([&](Cell from) {
    return other.any_cell([&](Cell to) { return board::sees(board, from, to); });
  });
}

/// A field of view. It lives in the scratch space.
class WITS_PER_TARGET View {
public:
  View() = default;
  View(const detail::CellBits& seen, const detail::Box& wanted) : seen_{seen}, wanted_{wanted} {}

  [[nodiscard]] bool contains(Cell cell) const {
    return wanted_.contains(cell) && detail::bit_in(seen_.row(cell.y), cell.x - seen_.left());
  }
  [[nodiscard]] bool contains(const Body& body) const {
    return body.any_cell([&](Cell cell) { return contains(cell); });
  }

  /// A bit for each of the 64 cells of a row from this one on, the lowest first.
  [[nodiscard]] std::uint64_t row(Cell first) const {
    const detail::Box part = wanted_.within({first, {first.x + 63, first.y}});
    if (part.columns() < 1 || part.rows() < 1) {
      return 0;
    }
    const std::uint64_t* const words = seen_.row(first.y) + (part.first.x - seen_.left()) / 64;
    const int shift = part.first.x & 63;
    const std::uint64_t bits =
        words[0] >> shift | (shift + part.columns() > 64 ? words[1] << (64 - shift) : 0);
    return (bits & ~std::uint64_t{0} >> (64 - part.columns())) << (part.first.x - first.x);
  }

  /// Calls `visit(Cell)` for each cell that is seen, in reading order.
  void for_each(const auto& visit) const {
    for_each_row([&](Cell first) {
      detail::for_each_bit(
          row(first), [&](unsigned bit) { visit(Cell{first.x + static_cast<int>(bit), first.y}); });
    });
  }

  [[nodiscard]] int count() const {
    int total = 0;
    for_each_row([&](Cell first) { total += std::popcount(row(first)); });
    return total;
  }

private:
  void for_each_row(const auto& visit) const {
    for (int y = wanted_.first.y; y <= wanted_.last.y; ++y) {
      for (int x = wanted_.first.x; x <= wanted_.last.x; x += 64) {
        visit(Cell{x, y});
      }
    }
  }

  detail::CellBits seen_;
  detail::Box wanted_{{}, {-1, -1}};
};

namespace detail {

/// Even on hexes, no two cells of the board are more steps apart than its two sides together.
constexpr int useful_range(const Box& map, int range) {
  return lesser(greater(range, 0), map.columns() + map.rows());
}

WITS_PER_TARGET inline CellBits take_bits(const Box& box, Scratch& scratch) {
  CellBits bits{box};
  if (const auto words = scratch.take<std::uint64_t>(bits.size()); !words.empty()) {
    bits.words = words.data();
    std::memset(words.data(), 0, words.size_bytes());
  }
  return bits;
}

/// Gives `seen` the wanted cells that are seen directly, or from which a unit can lean into sight.
template <class Listed>
WITS_PER_TARGET void add_leaning(const Layers<Listed>& layers, const CellBits& direct,
                                 const Box& wanted, const auto& is_in_range, const CellBits& seen) {
  for (int y = wanted.first.y; y <= wanted.last.y; ++y) {
    for (int x = wanted.first.x & -64; x <= wanted.last.x; x += 64) {
      std::uint64_t inside = 0;
      set_bits(&inside, greater(wanted.first.x - x, 0), lesser(wanted.last.x - x, 63));
      std::uint64_t bits = direct.row(y)[(x - direct.left()) / 64] & inside;
      const auto flip_if = [&](std::uint64_t cells, const auto& test) {
        for_each_bit(cells, [&](unsigned bit) {
          bits ^= std::uint64_t{test(Cell{x + static_cast<int>(bit), y})} << bit;
        });
      };
      flip_if(layers.sight.leaning.line(false, y)[x / 64] & inside & ~bits, [&](Cell cell) {
        return any_eye(layers, cell, [&](Cell out) { return direct.contains(out); });
      });
      flip_if(Listed::Shape::is_hex ? bits : 0, [&](Cell cell) { return !is_in_range(cell); });
      seen.row(y)[(x - seen.left()) / 64] = bits;
    }
  }
}

/// `range` limits the steps on hexes.
template <class Map>
WITS_PER_TARGET Result<View> find_view(const Map& board, const Body& body, Box wanted, int range,
                                       Scratch& scratch) {
  constexpr bool leans = Map::template has<Leaning>;
  const auto& layers = board.layers();
  const Box map = layers.terrain.box();
  wanted = wanted.within(map);
  if (wanted.columns() < 1 || wanted.rows() < 1) {
    return View{};
  }
  const Box whole = wanted.joined(Box::of(body)).grown(leans ? 1 : 0).within(map);
  const CellBits seen = take_bits(leans ? wanted : whole, scratch);
  Scratch work = scratch;
  const CellBits direct = leans ? take_bits(whole, work) : seen;
  const int depths = Map::Shape::is_hex
                         ? lesser(range + (leans ? 2 : 0), whole.columns() + whole.rows())
                         : greater(whole.columns(), whole.rows());
  const auto waiting = work.take<Sector>(most_sectors(depths));
  if (!work.status()) {
    return work.status().error();
  }
  body.for_each_cell([&](Cell cell) {
    any_eye(layers, cell, [&](Cell eye) {
      if (eye == cell || !body.contains(eye)) {
        add_field_of_view(layers, eye, wanted.grown(leans ? 1 : 0), depths, direct, waiting);
      }
      return false;
    });
  });
  if constexpr (leans) {
    const auto is_in_range = [&](Cell cell) { return Map::Shape::steps(body.cell, cell) <= range; };
    add_leaning(layers, direct, wanted, is_in_range, seen);
  }
  return View{seen, wanted};
}

WITS_PER_TARGET bool can_look(const auto& board, const Body& body) {
  return board.validate_form(body) && board.contains(body.cell) && board.contains(body.first()) &&
         board.contains(body.last());
}

} // namespace detail

/// The bytes of scratch space that a view needs, of cells within this range of any body.
template <AnyBoard Map>
WITS_PER_TARGET std::size_t view_size(const Map& board, int range = 2 * longest_side) {
  using namespace detail;
  const Box map = board.layers().terrain.box();
  const int side = 2 * useful_range(map, range) + 2 + Body::largest;
  const Box box = Box::of_size(side + 63, side).within(map);
  const std::size_t bits = Scratch::padded(CellBits{box}.size() * sizeof(std::uint64_t));
  const int depths = lesser(2 * side, map.columns() + map.rows());
  return Scratch::alignment + (Map::template has<Leaning> ? 2 : 1) * bits +
         Scratch::padded(most_sectors(depths) * sizeof(Sector));
}

/// The cells that a body sees, within so many rows and columns of it, or on hexes so many steps.
/// The body may be on any ground, as a camera on a wall is.
template <AnyBoard Map>
WITS_PER_TARGET Result<View> view(const Map& board, const Body& body, int range, Scratch& scratch) {
  if (!detail::can_look(board, body)) {
    return board.validate(body).error();
  }
  if (range < 0) {
    return Error{Problem::bad_input, "the range of sight is negative", range};
  }
  range = detail::useful_range(board.layers().terrain.box(), range);
  return detail::find_view(board, body, detail::Box::of(body).grown(range), range, scratch);
}

/// The cells that a body sees in the rectangle with these corners. Only the rays that meet it are
/// followed.
template <AnyBoard Map>
WITS_PER_TARGET Result<View> view(const Map& board, const Body& body, Cell first, Cell last,
                                  Scratch& scratch) {
  if (!detail::can_look(board, body)) {
    return board.validate(body).error();
  }
  return detail::find_view(board, body, {first, last}, 2 * longest_side, scratch);
}

} // namespace wits::board
