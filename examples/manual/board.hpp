// The code that docs/board.md quotes.
#pragma once

#include <wits/board.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace board_recipes {

// [make]
namespace board = wits::board;

using Map = board::Board<board::Costs, board::Edges, board::Connectivity>;

inline wits::Result<Map> make_map() {
  constexpr std::array<std::string_view, 3> rows{"...#....", "........", "...#..~."};
  wits::Result<Map> map = Map::make(8, 3, [&](board::Cell cell) {
    const char tile = rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    return tile == '#' ? board::Ground::wall
                       : (tile == '~' ? board::Ground::water : board::Ground::open);
  });
  if (map) {
    static_cast<void>(map->set_cost({2, 1}, 2));                         // mud
    static_cast<void>(map->set_edge({3, 1}, {4, 1}, board::Edge::door)); // a shut door
  }
  return map;
}
// [/make]

// [reach]
/// The walk to the first place from which a soldier would see its foe.
inline std::vector<board::Cell> approach(const Map& map, board::Cell soldier, board::Cell foe) {
  constexpr float action_points = 6;
  std::vector<std::byte> memory(board::reach_size(map, action_points));
  wits::Scratch scratch{memory};
  const std::array foes{board::Body{foe}};
  if (const auto places = board::reach(map, {soldier}, action_points, {.foes = foes}, scratch)) {
    for (const board::Place& place : *places) {
      if (board::sees(map, place.cell, foe)) {
        std::array<board::Cell, 16> room;
        const std::span<board::Cell> route = places->route(place.cell, room);
        return {route.begin(), route.end()};
      }
    }
  }
  return {};
}
// [/reach]

// [field]
/// The field is searched again only after the map or the exit has changed.
inline board::Cell step_toward(const Map& map, board::Field& field, board::Cell from,
                               board::Cell exit) {
  return field.update(map, {&exit, 1}) ? field.next(map, from) : from;
}
// [/field]

} // namespace board_recipes
