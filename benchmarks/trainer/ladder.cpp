// trainer/level10 and trainer/level11: one decision in singles, in the duel of the examples. Both
// decide in the same scenes, which are the turns of battles between the two levels, with their
// items, statuses and shrinking benches.
#include "games/duel/game.hpp"
#include "support/harness.hpp"
#include "trainer/game.hpp"

#include <wits/trainer/ladder.hpp>

#include <vector>

namespace bench::ladder {
namespace {

duel::Player at_level(float level) {
  wits::TunableTrainer ai;
  require(static_cast<bool>(ai.set<wits::TrainerLevel>(level)), "there is such a level");
  return duel::player_of(ai);
}

const std::vector<duel::Battle>& scenes() {
  static const std::vector<duel::Battle> battles = [] {
    const std::array players{at_level(10), at_level(11)};
    std::vector<duel::Battle> kept;
    const duel::Watcher keep = [&](const duel::Battle& battle, const duel::Event& event) {
      if (event.kind == duel::Event::Kind::turn_begins && kept.size() < trainer::scene_count) {
        kept.push_back(battle);
      }
    };
    for (std::size_t seed = 0; kept.size() < trainer::scene_count; ++seed) {
      duel::play({players[seed % 2], players[1 - seed % 2]}, duel::singles, seed, keep);
    }
    return kept;
  }();
  return battles;
}

template <class Ai>
void decide(benchmark::State& state) {
  wits::Generator generator;
  cycle_through(state, scenes(), [&](const duel::Battle& battle) {
    return (*Ai{}.trigger(battle, {}, generator))[0];
  });
}

BENCHMARK(decide<wits::TrainerLv10>)->Name("trainer/level10");
BENCHMARK(decide<wits::TrainerLv11>)->Name("trainer/level11");

} // namespace
} // namespace bench::ladder
