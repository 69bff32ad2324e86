// One decision of a Warrior whose foe is 8, 50 or 200 cells away in any direction: on an open map
// (far), and on one where a tenth of the cells are walls (pillars). In walled_in, no path
// leads to the foe.
#include "planner/astar.hpp"
#include "support/harness.hpp"

#include <wits/planner/presets.hpp>

#include <utility>

namespace bench::planner::distant {
namespace {

constexpr int side = 256;

struct Pair {
  wits::planner::Cell warrior;
  wits::planner::Cell foe;
};

/// The distance is along the longer axis.
std::vector<Pair> make_pairs(int distance) {
  wits::Generator random{3};
  const auto below = [&](int count) {
    return static_cast<int>(random.below(static_cast<std::uint32_t>(count)));
  };
  std::vector<Pair> pairs(256);
  for (auto& [warrior, foe] : pairs) {
    const int aside = below(distance + 1);
    warrior = {below(side - distance), below(side - aside)};
    foe = {warrior.x + distance, warrior.y + aside};
    for (const auto axis : {&wits::planner::Cell::x, &wits::planner::Cell::y}) {
      if (random.chance(0.5F)) {
        std::swap(warrior.*axis, foe.*axis);
      }
    }
    if (random.chance(0.5F)) {
      warrior = {warrior.y, warrior.x};
      foe = {foe.y, foe.x};
    }
  }
  return pairs;
}

/// Both variants give the cost of walking up to the foe and striking it.
struct Contest {
  wits::GridScene scene{wits::planner::Grid{side, side},
                        {{.abilities = {{.cost = 2}}}, {.team = 1}}};
  std::vector<std::byte> scratch =
      std::vector<std::byte>(wits::planner::Warrior{}.scratch_size(scene));
  AStar<side> search;

  explicit Contest(float share_of_walls) {
    wits::Generator random{4};
    for (int index = 0; index < side * side; ++index) {
      if (random.chance(share_of_walls)) {
        scene.grid.set({index % side, index / side}, wits::planner::Grid::wall);
      }
    }
  }

  float by_astar(const Pair& pair) {
    const float walk = search.search(scene, pair.warrior, pair.foe);
    benchmark::DoNotOptimize(search.route().data());
    return walk + 2;
  }

  float by_policies(const Pair& pair) {
    scene.units[0].position = pair.warrior;
    scene.units[1].position = pair.foe;
    wits::Generator generator;
    const auto plan = wits::planner::Warrior{}.decide(scene, 0, {6}, scratch, generator);
    return plan ? plan->cost : wits::infinity;
  }
};

template <float (Contest::*Variant)(const Pair&), int WallPercent>
void time_decisions(benchmark::State& state) {
  Contest contest{WallPercent / 100.F};
  const auto distance = static_cast<int>(state.range(0));
  const std::vector<Pair> pairs = make_pairs(distance);
  for (const Pair& pair : pairs) {
    contest.scene.grid.set(pair.warrior, {});
    contest.scene.grid.set(pair.foe, {});
  }
  static int checked = 0; // The distance at which the variants were last compared.
  if (std::exchange(checked, distance) != distance) {
    for (const Pair& pair : pairs) {
      require(contest.by_astar(pair) == contest.by_policies(pair), "both find a walk of one cost");
    }
  }
  cycle_through(state, pairs, [&](const Pair& pair) { return (contest.*Variant)(pair); });
}

/// A foe in a shut room among pillars, and a unit on the far side of the map.
template <class Ai>
struct WalledIn {
  wits::GridScene scene;
  std::vector<std::byte> scratch;
  std::vector<wits::planner::Cell> starts;

  WalledIn(int length, wits::GridAbility ability)
      : scene{wits::planner::Grid{length, length},
              {{.abilities = {ability}}, {.team = 1, .position = {length - 9, length / 2}}}},
        scratch(Ai{}.scratch_size(scene)) {
    wits::Generator random{4};
    const wits::planner::Cell foe = scene.units[1].position;
    for (int index = 0; index < length * length; ++index) {
      const wits::planner::Cell cell{index % length, index / length};
      const int away = std::max(std::abs(cell.x - foe.x), std::abs(cell.y - foe.y));
      if (away == 3 || (away > 3 && random.chance(0.1F))) {
        scene.grid.set(cell, wits::planner::Grid::wall);
      } else if (cell.x == 8) {
        starts.push_back(cell);
      }
    }
  }
};

template <class Ai, wits::Purpose Purpose>
void time_walled_in(benchmark::State& state) {
  WalledIn<Ai> room{static_cast<int>(state.range(0)), {Purpose, 2, 7, 1.5F}};
  cycle_through(state, room.starts, [&](wits::planner::Cell start) {
    room.scene.units[0].position = start;
    wits::Generator generator;
    const auto plan = Ai{}.decide(room.scene, 0, {6}, room.scratch, generator);
    require(plan.error().problem == wits::Problem::no_option, "the Planner finds no way in");
    return plan;
  });
}

void time_walled_in_by_astar(benchmark::State& state) {
  WalledIn<wits::planner::Warrior> room{side, {}};
  AStar<side> search;
  cycle_through(state, room.starts, [&](wits::planner::Cell start) {
    const float walk = search.search(room.scene, start, room.scene.units[1].position);
    require(walk == wits::infinity, "A* finds no way in");
    return walk;
  });
}

void at_each_distance(benchmark::internal::Benchmark* group) { group->Arg(8)->Arg(50)->Arg(200); }

BENCHMARK(time_decisions<&Contest::by_astar, 0>)
    ->Name("planner/far/astar")
    ->Apply(at_each_distance);
BENCHMARK(time_decisions<&Contest::by_policies, 0>)
    ->Name("planner/far/policies")
    ->Apply(at_each_distance);
BENCHMARK(time_decisions<&Contest::by_astar, 10>)
    ->Name("planner/pillars/astar")
    ->Apply(at_each_distance);
BENCHMARK(time_decisions<&Contest::by_policies, 10>)
    ->Name("planner/pillars/policies")
    ->Apply(at_each_distance);
BENCHMARK(time_walled_in_by_astar)->Name("planner/walled_in/astar")->Arg(side);
BENCHMARK(time_walled_in<wits::planner::Warrior, wits::Purpose::strike>)
    ->Name("planner/walled_in/policies")
    ->Arg(side)
    ->Arg(640);

} // namespace
} // namespace bench::planner::distant
