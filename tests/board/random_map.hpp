// Seeded boards of each shape, each beside a plain copy of what it was told.
#pragma once

#include "board/reference.hpp"
#include "support/catch.hpp"

#include <tuple>

namespace board_reference {

using Everything = wits::Set<Costs, Movers<2>, Heights, Harm, Edges, Links, Leaning, Connectivity>;

template <Rules Given, class... Policies>
struct Kind {
  using Type = Board<Policies...>;
  static constexpr Rules rules = Given;
};

struct Plain : Kind<Rules{}> {};
struct Storeys : Kind<Rules{.leaning = true}, Everything> {};
struct Octile : Kind<Rules{.corners = 1, .long_diagonals = true}, LongDiagonals, CutCorners<1>,
                     Costs, Edges, Connectivity> {};
struct Squeezing : Kind<Rules{.corners = 2}, CutCorners<2>, Heights, Connectivity> {};
struct Rooms : Kind<Rules{Layout::four}, FourNeighbours, Edges, Connectivity> {};
struct PointyHexes
    : Kind<Rules{.layout = Layout::odd_rows, .leaning = true}, HexRows<>, Everything> {};
struct FlatHexes : Kind<Rules{Layout::even_columns}, HexColumns<Shifted::even>, Connectivity> {};

using Kinds = std::tuple<Plain, Storeys, Octile, Squeezing, Rooms, PointyHexes, FlatHexes>;

/// An odd seed leaves out costs and links, so that the flood fill on bits is used.
template <class Kind>
class RandomMap {
public:
  using Type = typename Kind::Type;

  explicit RandomMap(std::uint64_t seed)
      : random{seed}, map{std::array{1, 7, 13, 21, 67, 130}[seed / 2 % 6],
                          std::array{9, 70, 17, 19, 11, 5}[seed / 2 % 6], Kind::rules},
        is_even_{seed % 2 == 1} {
    for (Map::Tile& tile : map.tiles) {
      tile.ground = any_ground(0.06F * static_cast<float>(seed % 5));
    }
    board = *Type::make(map.columns, map.rows, [&](Cell cell) { return map.tile(cell).ground; });
    map.movers = {{{.drops = seed % 3 == 0, .opens_doors = seed % 4 < 2}, {.flies = true}}};
    for (int kind = 0; kind < Type::kinds; ++kind) {
      REQUIRE(board.set_mover(kind, map.movers[static_cast<std::size_t>(kind)]));
    }
    for (std::size_t count = 0; count < map.tiles.size() / 2; ++count) {
      change();
    }
  }

  wits::Generator random;
  Map map;
  Type board;

  int below(int count) { return static_cast<int>(random.below(static_cast<unsigned>(count))); }
  Cell any_cell() { return {below(map.columns), below(map.rows)}; }
  Body any_body() {
    return {any_cell(), map.is_hex() || random.chance(0.7F) ? 1 : 2 + below(2), below(Type::kinds)};
  }

  std::vector<Body> bodies_that_fit(int tries) {
    std::vector<Body> bodies;
    for (; tries > 0; --tries) {
      if (const Body body = any_body(); map.fits(body)) {
        bodies.push_back(body);
      }
    }
    return bodies;
  }

  /// Makes one change, of a kind that the board can take, or none.
  void change() {
    const Cell cell = any_cell();
    Map::Tile& tile = map.tiles[map.index(cell)];
    const int what = below(50);
    if (what < 10) {
      REQUIRE(board.set(cell, tile.ground = any_ground(0.4F)));
    }
    if constexpr (Type::template has<Costs>) {
      if (const int kind = below(Type::kinds); 10 <= what && what < 25) {
        const float cost =
            std::array{wits::infinity, 1.F, 2.F, 0.5F, 1.25F, 40.F}[pick(is_even_ ? 2 : 6)];
        REQUIRE(board.set_cost(cell, tile.costs[static_cast<std::size_t>(kind)] = cost, kind));
      }
    }
    if constexpr (Type::template has<Heights>) {
      if (25 <= what && what < 35) {
        REQUIRE(board.set_height(cell, tile.height = below(4)));
      }
    }
    if constexpr (Type::template has<Edges>) {
      const Cell other = Map::round(cell)[pick(9)];
      if (35 <= what && map.contains(other) && map.share_a_side(cell, other)) {
        const auto edge = static_cast<Edge>(below(5));
        put(map.edges, cell, other, edge);
        REQUIRE(board.set_edge(cell, other, edge));
      }
    }
    if constexpr (Type::template has<Links>) {
      const bool removes = !map.links.empty() && random.chance(0.3F);
      const Cell one = removes ? map.cell_at(map.links.begin()->first.first) : cell;
      const Cell other = removes ? map.cell_at(map.links.begin()->first.second) : any_cell();
      if (what < 2 && !is_even_ && one != other) {
        const float cost = removes ? wits::infinity : 0.5F + static_cast<float>(below(3));
        put(map.links, one, other, cost);
        std::erase_if(map.links, [](const auto& link) { return link.second == wits::infinity; });
        REQUIRE(board.set_link(one, other, cost));
      }
    }
  }

private:
  std::size_t pick(unsigned count) { return random.below(count); }
  Ground any_ground(float share_blocked) {
    return random.chance(share_blocked) ? static_cast<Ground>(1 + below(4)) : Ground::open;
  }
  void put(auto& table, Cell one, Cell other, auto value) const {
    table[{map.index(one), map.index(other)}] = table[{map.index(other), map.index(one)}] = value;
  }

  bool is_even_;
};

/// Scratch space of just this size, off its alignment and full of rubbish.
struct Memory {
  explicit Memory(std::size_t size) : bytes(size + 1, std::byte{0xA5}) {}

  std::vector<std::byte> bytes;
  wits::Scratch scratch{std::span{bytes}.subspan(1)};
};

inline bool is_near(float found, double expected) {
  return expected == never ? found == wits::infinity
                           : std::abs(found - expected) <= 5e-4 * expected;
}

} // namespace board_reference
