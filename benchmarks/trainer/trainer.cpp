// trainer/: one level 7 decision in singles, which scores 4 moves and 5 bench creatures.
#include "support/harness.hpp"
#include "trainer/by_hand.hpp"
#include "trainer/objects.hpp"

#include <wits/trainer.hpp>

namespace bench::trainer {
namespace {

struct SwitchCounter : wits::NoTracer {
  int scored_switches = 0;
  bool is_switch = false;

  void option(const BattleAction& action) { is_switch = action.kind == Kind::switch_in; }
  void scored(float /*score*/) { scored_switches += is_switch ? 1 : 0; }
};

/// Battles in which the danger is certain, and high enough for the whole bench to be scored.
const std::vector<Battle>& scenes() {
  static const std::vector<Battle> battles = [] {
    wits::Generator generator{7};
    std::vector<Battle> kept;
    while (kept.size() < scene_count) {
      const Battle battle = random_battle(generator);
      const auto& foe_moves = battle.banks[1][0].moves;
      SwitchCounter counter;
      if (std::any_of(foe_moves.begin(), foe_moves.end(), Creature::has_revealed) &&
          wits::TrainerLv7{}.trigger(battle, {}, generator, counter) &&
          counter.scored_switches == 5) {
        kept.push_back(battle);
      }
    }
    return kept;
  }();
  return battles;
}

class Policies {
public:
  explicit Policies(const Flags& /*flags*/) {}

  static wits::BattleOrders trigger(const Battle& battle, wits::Generator& generator) {
    return *wits::TrainerLv7{}.trigger(battle, {}, generator);
  }
};

template <class Variant>
void decide(benchmark::State& state) {
  Flags flags;
  benchmark::DoNotOptimize(flags);
  const Variant variant{flags};
  wits::Generator generator;
  for (const Battle& battle : scenes()) {
    wits::Generator same = generator;
    require(variant.trigger(battle, generator)[0] == Policies::trigger(battle, same)[0],
            "every variant of trainer/ makes the same choice");
  }
  cycle_through(state, scenes(),
                [&](const Battle& battle) { return variant.trigger(battle, generator)[0]; });
}

BENCHMARK(decide<Objects>)->Name("trainer/objects");
BENCHMARK(decide<ByHand<VirtualScorer>>)->Name("trainer/virtuals");
BENCHMARK(decide<ByHand<FlagScorer>>)->Name("trainer/flags");
BENCHMARK(decide<Policies>)->Name("trainer/policies");

} // namespace
} // namespace bench::trainer
