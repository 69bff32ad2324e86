// Reach, routes, distances and sight, on boards that are flooded as bits and that are searched.
#pragma once

#include "hash.hpp"

#include <wits/board.hpp>

#include <array>
#include <vector>

namespace lockstep {

template <class Map>
void hash_questions(Hash& hash, const Map& map, Dice& dice, const auto& any_cell) {
  namespace board = wits::board;
  const board::Body body{any_cell(), !Map::Shape::is_hex && dice.one_in(4) ? 2 : 1};
  const std::array foes{board::Body{any_cell()}};
  const float budget = dice.real(2, 11);
  std::vector<std::byte> memory(reach_size(map, budget) + distances_size(map, body) +
                                view_size(map));
  wits::Scratch scratch{memory};
  const auto places = reach(map, body, budget, {.foes = foes, .zones = foes}, scratch);
  if (!hash.add_status(places)) {
    return;
  }
  const board::Distances field = *distances(map, {&foes[0].cell, 1}, body, scratch);
  for (const auto& [cell, cost] : *places) {
    hash.add(cell.x, cell.y, cost, field.at(cell), field.next(map, cell).x,
             sees(map, cell, foes[0].cell));
  }
  std::array<board::Cell, 8> room;
  for (const board::Cell cell : places->route((*places)[places->size() - 1].cell, room)) {
    hash.add(cell.x, cell.y);
  }
  view(map, body, 15, scratch)->for_each([&](board::Cell cell) { hash.add(cell.x, cell.y); });
}

template <class... Policies>
void hash_boards(Hash& hash) {
  namespace board = wits::board;
  using Map = board::Board<Policies...>;
  Dice dice{wits::Generator{7}};
  const auto any_cell = [&]() { return board::Cell{dice.whole(0, 68), dice.whole(0, 18)}; };
  Map map = *Map::make(70, 19);
  for (int round = 0; round < 300; ++round) {
    const board::Cell cell = any_cell();
    hash.add_status(map.set(cell, static_cast<board::Ground>(dice.whole(0, 4))));
    if constexpr (Map::template has<board::Costs>) {
      const std::array cells{any_cell(), any_cell(), any_cell()};
      hash.add_status(map.set_cost(cells[0], dice.real(1, 6) / 2));
      hash.add_status(map.set_height(cells[1], dice.whole(0, 2)));
      hash.add_status(map.set_edge(cells[2], {cells[2].x + 1, cells[2].y},
                                   static_cast<board::Edge>(dice.whole(0, 4))));
      if (round % 50 == 49) {
        hash.add_status(map.set_link(cell, cells[0], dice.real(1, 3)));
      }
      hash.add(map.connected(cell, cells[1]));
    }
    hash_questions(hash, map, dice, any_cell);
  }
  hash.add(map.hash());
}

inline Hash hash_board() {
  namespace board = wits::board;
  Hash hash;
  hash_boards<>(hash);
  hash_boards<board::HexColumns<>>(hash);
  hash_boards<board::LongDiagonals, board::Costs, board::Heights, board::Edges, board::Links,
              board::Leaning, board::Connectivity>(hash);
  return hash;
}

} // namespace lockstep
