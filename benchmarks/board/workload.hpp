// The maps and units of tiles/, as boards.
#pragma once

#include "tiles/workload.hpp"

#include <wits/board.hpp>

#include <vector>

namespace bench::board {

using tiles::side;
using tiles::walk;
using wits::board::Body;
using wits::board::Cell;
using wits::board::Ground;

struct Scene {
  wits::board::Board<> board;
  Cell actor;
  std::vector<Body> allies = {};
  std::vector<Body> foes = {};

  [[nodiscard]] bool is_wall(int x, int y) const { return board.ground({x, y}) == Ground::wall; }
};

inline const std::vector<Scene>& scenes() {
  static const std::vector<Scene> all = [] {
    wits::Generator random{2026};
    std::vector<Scene> made;
    while (made.size() < 256) {
      const tiles::Generated generated{random};
      const auto ground_of = [&](Cell cell) {
        return generated.is_wall(cell.x, cell.y) ? Ground::wall : Ground::open;
      };
      const auto cell_of = [](const tiles::Soldier& unit) {
        return Cell{static_cast<int>(unit.position.x), static_cast<int>(unit.position.y)};
      };
      const std::span<const tiles::Soldier> units = generated.fight.units;
      Scene& scene = made.emplace_back(
          Scene{*wits::board::Board<>::make(side, side, ground_of), cell_of(units[0])});
      for (const tiles::Soldier& unit : units.subspan(1)) {
        (unit.team == 0 ? scene.allies : scene.foes).push_back({cell_of(unit)});
      }
    }
    return made;
  }();
  return all;
}

} // namespace bench::board
