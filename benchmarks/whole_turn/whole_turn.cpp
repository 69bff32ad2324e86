// whole_turn/sure, whole_turn/dice and whole_turn/callbacks: wits against plain nested loops.
#include "support/harness.hpp"
#include "whole_turn/exhaustive.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>

namespace bench::whole_turn {
namespace {

/// The loops are slow, so both variants cycle through this many scenes.
constexpr std::size_t few = 16;

template <class Ai, class Game, std::size_t Horizon>
const std::vector<Game>& agreed_scenes() {
  static const std::vector<Game> scenes = [] {
    std::vector<Game> made = make_scenes<Game>({.scenes = Horizon > 1 ? few : 256});
    Library<Ai, Game> library{made[0]};
    Exhaustive<Game, Horizon> loops;
    for (const Game& scene : made) {
      require(std::abs(library.best_score(scene) - loops.best_score(scene)) < 1e-4F,
              "wits and the loops find the same best turn");
    }
    return made;
  }();
  return scenes;
}

template <class Ai, class Game, std::size_t Horizon = 3>
void exhaustive(benchmark::State& state) {
  Exhaustive<Game, Horizon> loops;
  cycle_through(state, agreed_scenes<Ai, Game, Horizon>(),
                [&](const Game& scene) { return loops.best_score(scene); });
}

/// The mean time of the slowest 1 % of many scenes, over the mean of all.
template <class Ai, class Game>
double slowest_share() {
  const std::vector<Game> scenes = make_scenes<Game>({.scenes = 400});
  Library<Ai, Game> library{scenes[0]};
  std::vector<double> times(scenes.size(), std::numeric_limits<double>::infinity());
  for (std::size_t run = 0; run < 3 * scenes.size(); ++run) {
    const auto before = std::chrono::steady_clock::now();
    benchmark::DoNotOptimize(library.best_score(scenes[run % scenes.size()]));
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - before;
    times[run % scenes.size()] = std::min(times[run % scenes.size()], taken.count());
  }
  std::sort(times.begin(), times.end());
  return 100 * std::accumulate(times.end() - 4, times.end(), 0.) /
         std::accumulate(times.begin(), times.end(), 0.);
}

template <class Ai, class Game, std::size_t Horizon = 3>
void policies(benchmark::State& state) {
  const std::vector<Game>& scenes = agreed_scenes<Ai, Game, Horizon>();
  Library<Ai, Game> library{scenes[0]};
  cycle_through(state, scenes, [&](const Game& scene) { return library.best_score(scene); });
  static const double slowest = slowest_share<Ai, Game>();
  state.counters["slowest"] = slowest;
}

using Asking = WholeTurn::With<FartherFromCover>;
using AskingOnce = OneAction::With<FartherFromCover>;

BENCHMARK(exhaustive<WholeTurn, Sure>)->Name("whole_turn/sure/exhaustive");
BENCHMARK(policies<WholeTurn, Sure>)->Name("whole_turn/sure/policies");
BENCHMARK(exhaustive<WholeTurn, Dice<2>>)->Name("whole_turn/dice/exhaustive");
BENCHMARK(policies<WholeTurn, Dice<2>>)->Name("whole_turn/dice/policies");
BENCHMARK(exhaustive<Asking, Callbacks>)->Name("whole_turn/callbacks/exhaustive");
BENCHMARK(policies<Asking, Callbacks>)->Name("whole_turn/callbacks/policies");
BENCHMARK(exhaustive<AskingOnce, Callbacks, 1>)->Name("whole_turn/one_action/exhaustive");
BENCHMARK(policies<AskingOnce, Callbacks, 1>)->Name("whole_turn/one_action/policies");

} // namespace
} // namespace bench::whole_turn
