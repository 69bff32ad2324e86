// Cover: what stands beside a body, on the sides that face a shooter.
#pragma once

#include <wits/board/board.hpp>

#include <cstdint>

namespace wits::board {

enum class Cover : std::uint8_t { none, low, full };

namespace detail {

/// A bit for each side of a body. On squares they are west, east, north and south.
using Sides = std::uint8_t;

struct Shelter {
  Sides low = 0; ///< With low cover or better.
  Sides full = 0;

  [[nodiscard]] constexpr Cover on(Sides sides) const {
    return static_cast<Cover>(int{(low & sides) != 0} + int{(full & sides) != 0});
  }
};

template <AnyBoard Map>
WITS_INLINE Cover cover_between(const Map& board, Cell cell, Cell beside) {
  if (!board.contains(beside)) {
    return Cover::none;
  }
  const Ground ground = board.ground(beside);
  const Edge edge = board.edge(cell, beside);
  if (ground == Ground::wall || edge == Edge::wall || edge == Edge::door) {
    return Cover::full;
  }
  const bool is_low = ground == Ground::low_cover || edge == Edge::low_cover || edge == Edge::fence;
  return is_low ? Cover::low : Cover::none;
}

/// A side of a big body has the least cover of its cells.
template <AnyBoard Map>
WITS_NOINLINE Shelter shelter_by_sides(const Map& board, Body body) {
  Shelter shelter;
  unsigned side = 1;
  const auto add_side = [&](Cell cell, Cell along, Cell outward) {
    Cover least = Cover::full;
    for (int index = 0; index < body.size; ++index, cell = {cell.x + along.x, cell.y + along.y}) {
      const Cover here =
          detail::cover_between(board, cell, {cell.x + outward.x, cell.y + outward.y});
      least = here < least ? here : least;
    }
    shelter.low |= static_cast<Sides>(least != Cover::none ? side : 0);
    shelter.full |= static_cast<Sides>(least == Cover::full ? side : 0);
    side *= 2;
  };
  if constexpr (Map::Shape::is_hex) {
    for_each_bit(Map::Shape::sides(body.cell),
                 [&](unsigned direction) { add_side(body.cell, {}, offsets[direction]); });
  } else {
    const Cell first = body.first();
    add_side(first, {0, 1}, {-1, 0});
    add_side({body.last().x, first.y}, {0, 1}, {1, 0});
    add_side(first, {1, 0}, {0, -1});
    add_side({first.x, body.last().y}, {1, 0}, {0, 1});
  }
  return shelter;
}

template <AnyBoard Map>
WITS_INLINE Shelter shelter_of(const Map& board, const Body& body) {
  if constexpr (!Map::Shape::is_hex && !Map::template has<Edges>) {
    const auto& terrain = board.layers().terrain;
    if (body.size == 1 && terrain.box().grown(-1).contains(body.cell)) {
      const Ground* const here = &terrain.grounds[terrain.index(body.cell)];
      // The west bit of `low`, and four bits up that of `full`, by the kind of ground.
      const auto bits = [](Ground ground) WITS_INLINE_LAMBDA {
        constexpr std::uint64_t table = std::uint64_t{0x01}
                                            << 8 * static_cast<int>(Ground::low_cover) |
                                        std::uint64_t{0x11} << 8 * static_cast<int>(Ground::wall);
        return static_cast<unsigned>(table >> 8 * static_cast<int>(ground));
      };
      const unsigned both = bits(here[-1]) | bits(here[1]) << 1U |
                            bits(here[-terrain.columns]) << 2U | bits(here[terrain.columns]) << 3U;
      return {static_cast<Sides>(both & 0xFU), static_cast<Sides>(both >> 4U & 0xFU)};
    }
  }
  return detail::shelter_by_sides(board, body);
}

/// The sides of a body that face one shooter. On squares a side faces a shooter that is wholly
/// beyond it, and on hexes one that it leads toward.
template <class Shape>
class Facing {
public:
  WITS_INLINE Facing(int size, const Body& shooter) : shooter_{shooter.cell} {
    const Box level = Box::of(shooter).overlapped_by(size);
    west_ = static_cast<std::int16_t>(level.first.x);
    east_ = static_cast<std::int16_t>(level.last.x);
    north_ = static_cast<std::int16_t>(level.first.y);
    south_ = static_cast<std::int16_t>(level.last.y);
  }

  /// With the body on this cell. The narrow types let a compiler take many cells at once.
  WITS_INLINE Sides operator()(std::int16_t x, std::int16_t y) const {
    if constexpr (Shape::is_hex) {
      const Cell cell{x, y};
      unsigned sides = 0;
      unsigned side = 1;
      for_each_bit(Shape::sides(cell), [&](unsigned direction) {
        sides |= Shape::steps(neighbour(cell, direction), shooter_) < Shape::steps(cell, shooter_)
                     ? side
                     : 0;
        side *= 2;
      });
      return static_cast<Sides>(sides);
    } else {
      const auto only = [](bool holds, Sides side)
                            WITS_INLINE_LAMBDA { return holds ? side : Sides{0}; };
      return only(x > east_, 1) | only(x < west_, 2) | only(y > south_, 4) | only(y < north_, 8);
    }
  }

private:
  Cell shooter_;
  std::int16_t west_, east_, north_, south_; ///< Between these the body is level with the shooter.
};

template <class Shape>
WITS_INLINE Sides sides_facing(const Body& body, const Body& shooter) {
  return Facing<Shape>{body.size, shooter}(static_cast<std::int16_t>(body.cell.x),
                                           static_cast<std::int16_t>(body.cell.y));
}

} // namespace detail

/// The best cover on a side of the body that faces the shooter. With none, the body is flanked.
template <AnyBoard Map>
Cover cover(const Map& board, const Body& body, const Body& shooter) {
  return detail::shelter_of(board, body)
      .on(detail::sides_facing<typename Map::Shape>(body, shooter));
}

} // namespace wits::board
