// scale/turn_units, turn_skills, turn_outcomes, turn_places and members: whole turns and squads
// with ten times as much of one thing.
#include "support/harness.hpp"
#include "whole_turn/exhaustive.hpp"

namespace bench::whole_turn {
namespace {

constexpr std::size_t scene_count = 16;

template <class Ai, class Game>
void time_turns(benchmark::State& state, const Size& size) {
  const std::vector<Game> scenes = make_scenes<Game>(size);
  Library<Ai, Game> library{scenes[0]};
  cycle_through(state, scenes, [&](const Game& scene) {
    const float score = library.best_score(scene);
    require(score > -wits::infinity, "no limit cuts a turn short");
    return score;
  });
}

std::size_t count_in(const benchmark::State& state) {
  return static_cast<std::size_t>(state.range(0));
}

void more_units(benchmark::State& state) {
  time_turns<WholeTurn, Dice<2>>(state,
                                 {.units = count_in(state), .skills = 3, .scenes = scene_count});
}

void more_skills(benchmark::State& state) {
  time_turns<WholeTurn, Dice<2>>(state, {.skills = count_in(state), .scenes = scene_count});
}

template <std::size_t Count>
void more_outcomes(benchmark::State& state) {
  time_turns<WholeTurn, Dice<Count>>(state, {.skills = 3, .scenes = scene_count});
}

using Covered = OneAction::With<ai::Fixed<ai::MoveToCover, 0.5>, ai::Fixed<ai::MoveCost, -0.02>>;

template <int Walk>
void more_places(benchmark::State& state) {
  time_turns<Covered::With<ai::CanMoveAfterActing>, Dice<2>>(state, {.skills = 3, .walk = Walk});
}

/// Part or all of one side of 60 is the squad.
void more_members(benchmark::State& state) {
  const std::vector<Dice<2>> scenes =
      make_scenes<Dice<2>>({.units = 120, .skills = 3, .scenes = scene_count});
  const Covered mind;
  wits::Generator random{1};
  std::vector<std::vector<Tile>> tiles;
  tiles.reserve(scenes.size() * count_in(state));
  std::vector<std::vector<ai::Member>> squads;
  for (const Dice<2>& scene : scenes) {
    std::vector<ai::Member>& squad = squads.emplace_back();
    for (std::size_t unit = 0; unit < count_in(state); ++unit) {
      squad.emplace_back(mind, scene, unit,
                         tiles.emplace_back(tiles_round(scene.units[unit].position, 5, random)));
    }
  }
  std::vector<std::byte> scratch(ai::squad_scratch_size(squads[0]));
  cycle_through(state, squads, [&](const std::vector<ai::Member>& squad) {
    const wits::Result<ai::Order> order = ai::next_order(squad, scratch);
    require(order && !order->bundle.is_cut_short, "every squad has an order");
    return *order;
  });
}

BENCHMARK(more_units)->Name("scale/turn_units")->Arg(16)->Arg(160);
BENCHMARK(more_skills)->Name("scale/turn_skills")->Arg(3)->Arg(30);
BENCHMARK(more_outcomes<2>)->Name("scale/turn_outcomes/2");
BENCHMARK(more_outcomes<20>)->Name("scale/turn_outcomes/20");
BENCHMARK(more_places<5>)->Name("scale/turn_places/121");
BENCHMARK(more_places<17>)->Name("scale/turn_places/1225");
BENCHMARK(more_members)->Name("scale/members")->Arg(6)->Arg(60);

} // namespace
} // namespace bench::whole_turn
