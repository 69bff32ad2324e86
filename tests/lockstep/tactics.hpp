// The places of a board, with each of their facts and their routes, and the choices among them.
#pragma once

#include "hash.hpp"

#include <wits/tactician/board_places.hpp>

#include <array>
#include <vector>

namespace lockstep::tactics {

namespace ai = wits::tactician;
namespace map = wits::board;

struct Trooper : ai::Unit {
  float stride = 3;
  float watch_damage = 0;
  float strike_damage = 0;
};

struct Front {
  map::Board<map::LongDiagonals, map::Harm> board;
  std::vector<Trooper> units{};
  std::array<map::Cell, 1> objective{};

  static const ai::Effect& simulate(const Trooper& /*actor*/, const ai::Skill& skill,
                                    const Trooper& /*unit*/) {
    return skill.effect;
  }
  [[nodiscard]] const auto& goals(const Trooper& /*actor*/) const { return objective; }
};

using Raider =
    ai::Tactician<ai::CanMoveAfterActing, ai::Fixed<ai::ActionHealthTaken, 0.02>,
                  ai::Fixed<ai::MoveToCover, 0.7>, ai::Fixed<ai::MoveExposure, -0.3>,
                  ai::Fixed<ai::MoveThroughDanger, -0.05>, ai::Fixed<ai::MoveIntoThreat, -0.003>,
                  ai::Fixed<ai::MoveToGoal, 0.6>, ai::Fixed<ai::MoveToFlank, 0.1>>;

/// Units stand on every fifth cell, so that those of 2 x 2 cells do not overlap.
inline Front random_front(Dice& dice) {
  Front front{*decltype(Front::board)::make(20, 15, [&](map::Cell /*cell*/) {
    return dice.one_in(6) ? static_cast<map::Ground>(dice.whole(1, 4)) : map::Ground::open;
  })};
  for (const int number : {5, 6, 0, 3, 9, 10}) {
    const map::Body body{{number % 4 * 5 + dice.whole(0, 3), number / 4 * 5 + dice.whole(0, 3)},
                         dice.whole(1, 2)};
    body.for_each_cell(
        [&](map::Cell cell) { static_cast<void>(front.board.set(cell, map::Ground::open)); });
    Trooper& unit = front.units.emplace_back();
    unit.team = number % 5 == 0 ? 0 : 1;
    unit.radius = static_cast<float>(body.size) / 2;
    unit.position = ai::to_vec2(body.cell) + ai::Vec2{unit.radius - 0.5F, unit.radius - 0.5F};
    unit.skills = {{.range = 6, .effect = {dice.real(10, 40)}}};
    unit.watch_damage = dice.one_in(2) ? dice.real(1, 9) : 0;
    unit.strike_damage = dice.real(0, 5);
  }
  for (int count = 0; count < 40; ++count) {
    const map::Cell cell{dice.whole(0, 19), dice.whole(0, 14)};
    static_cast<void>(front.board.set_harm(cell, dice.real(0, 3)));
    front.objective = {cell};
  }
  return front;
}

inline Hash hash_tactics() {
  Hash hash;
  Dice dice{wits::Generator{22}};
  wits::Generator generator{23};
  for (int round = 0; round < 30; ++round) {
    const Front front = random_front(dice);
    std::vector<std::byte> for_places(ai::board_places_size(Raider{}, front));
    const auto places = ai::board_places(Raider{}, front, 0, for_places);
    for (const auto& place : places) {
      hash.add(place.cell.x, place.cell.y, place.cost, place.cover(), place.exposure(),
               place.way_danger(), place.threat(), place.goal_distance(), place.flanked_foes(),
               place.watched_share());
    }
    std::vector<std::byte> scratch(Raider::scratch_size(front, places));
    if (const auto bundle = Raider{}.decide(front, 0, places, scratch, generator);
        hash.add_status(bundle)) {
      hash.add(bundle->place, bundle->target, bundle->end_place, bundle->score);
      for (const auto route : {places.route(*bundle), places.route_after(*bundle)}) {
        for (const map::Cell cell : route) {
          hash.add(cell.x, cell.y);
        }
      }
    }
  }
  return hash;
}

} // namespace lockstep::tactics
