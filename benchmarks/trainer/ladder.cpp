// trainer/level10: one level 10 decision in singles, in the duel of the examples. Its scenes are
// the turns of real battles, with their items, statuses and shrinking benches.
#include "games/duel/game.hpp"
#include "support/harness.hpp"

#include <wits/trainer/ladder.hpp>

#include <vector>

namespace bench::ladder {
namespace {

std::vector<duel::Battle> scenes() {
  wits::TunableTrainer trainer;
  require(static_cast<bool>(trainer.set<wits::TrainerLevel>(10)), "there is a level 10");
  const duel::Player player = duel::player_of(trainer);
  std::vector<duel::Battle> battles;
  const duel::Watcher keep = [&](const duel::Battle& battle, const duel::Event& event) {
    if (event.kind == duel::Event::Kind::turn_begins && battles.size() < 256) {
      battles.push_back(battle);
    }
  };
  for (std::uint64_t seed = 0; battles.size() < 256; ++seed) {
    duel::play({player, player}, duel::singles, seed, keep);
  }
  return battles;
}

void decide(benchmark::State& state) {
  const std::vector<duel::Battle> battles = scenes();
  wits::Generator generator;
  cycle_through(state, battles, [&](const duel::Battle& battle) {
    return (*wits::TrainerLv10{}.trigger(battle, {}, generator))[0];
  });
}

BENCHMARK(decide)->Name("trainer/level10");

} // namespace
} // namespace bench::ladder
