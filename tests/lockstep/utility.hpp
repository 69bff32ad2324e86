// Every curve, combinator and random selector, for one agent, a crowd and a batch.
#pragma once

#include "hash.hpp"

#include <wits/core/parallel.hpp>
#include <wits/utility.hpp>

#include <array>
#include <vector>

namespace lockstep::village {

using namespace wits;

struct Villager {
  float hunger;
  float fear;
  float hours_awake;
  std::array<float, 3> walks;
};

struct Hunger {
  static float measure(const Villager& me) { return me.hunger; }
};
struct Fear {
  static float measure(const Villager& me) { return me.fear; }
};
struct HoursAwake {
  static float measure(const Villager& me) { return me.hours_awake; }
};
struct Stalls {
  static const auto& targets(const Villager& me) { return me.walks; }
};
struct Walk {
  static float measure(const Villager& /*me*/, float walk) { return walk; }
};

struct Eat : Option<CompensatedProduct<Consider<Hunger, Logistic<tunable(9), 0.6>>,
                                       Consider<Fear, Bell<0.2, 0.3>>>> {};
struct Sleep : Option<CompensatedFactors<Consider<HoursAwake, Rescale<0, 20>, Polynomial<2.5>>,
                                         Consider<Fear, OneMinus>>> {};
struct Work : Option<Mean<Consider<Hunger, Linear<-0.7, 0.9>>, Consider<Fear, Logit<-7, 0.4>>>> {};
using Dread = PiecewiseLinear<Knot<0.1, 0>, Knot<0.7, 0.3>, Knot<1, 0.9>>;
struct Hide : Option<Maximum<Consider<Fear, Dread>, Minimum<Hunger, Consider<Fear, StepAt<0.9>>>>> {
};
struct Shop
    : Option<Stalls, Fixed<Cooldown, 2>, Sum<Consider<Walk, Rescale<20, 0>>, Fixed<Hunger, -0.3>>> {
};

using Quick = Utility<Eat, Sleep, Tunable<Work, 0.8>, Hide>;
using Steady = Quick::With<Shop, Fixed<Momentum, 0.1>, Fixed<SwitchMargin, 0.05>, Softmax<0.2>>;

template <class Selector>
void hash_selector(Hash& hash, Dice& dice) {
  const Selector selector;
  for (int round = 0; round < 100; ++round) {
    wits::Generator generator{dice.generator.next()};
    auto selection = selector.template selection<int>(generator);
    for (int option = 0; option < 12; ++option) {
      selection.offer(option, dice.real(0, 1));
    }
    if (const auto choice = selection.result(); hash.add_status(choice)) {
      hash.add(choice->option, choice->score, generator.state());
    }
  }
}

template <class Pick>
void hash_picks(Hash& hash, const std::vector<Result<Pick>>& picks) {
  for (const Result<Pick>& pick : picks) {
    if (hash.add_status(pick)) {
      hash.add(pick->option, pick->target, pick->score);
    }
  }
}

inline Hash hash_utility() {
  Hash hash;
  Dice dice{wits::Generator{7}};
  hash_selector<BestWithRandomTies>(hash, dice);
  hash_selector<RandomAmongTop<3>>(hash, dice);
  hash_selector<RandomNearBest<0.3>>(hash, dice);
  hash_selector<WeightedRandom>(hash, dice);
  hash_selector<Softmax<0.15>>(hash, dice);

  std::vector<Villager> crowd(203); // The last lanes are part full at every width.
  std::vector<Steady::Memory> memories(crowd.size());
  std::vector<Result<Quick::Pick>> quick(crowd.size(), nothing_to_choose);
  std::vector<Result<Steady::Pick>> steady(crowd.size(), nothing_to_choose);
  const auto backwards = [](std::size_t count, const auto& job) {
    while (count > 0) {
      job(--count);
    }
  };
  for (std::uint64_t hour = 0; hour < 8; ++hour) {
    for (Villager& villager : crowd) {
      villager = {dice.real(0, 1),
                  dice.real(0, 1),
                  dice.real(0, 24),
                  {dice.real(0, 25), dice.real(0, 25), dice.real(0, 25)}};
    }
    hash.add_status(decide_all(Quick{}, crowd, quick, {.seed = hour}));
    hash_picks(hash, quick);

    const Batch batch{.agents = crowd.size(), .seed = hour, .workers = 3};
    hash.add_status(decide_in_parallel(batch, backwards, [&](const Slice& slice) {
      hash.add_status(decide_all(Steady{}, crowd, memories, steady, slice));
    }));
    hash_picks(hash, steady);

    for (std::size_t agent = 0; agent < crowd.size(); ++agent) {
      memories[agent].advance(1);
      quick[agent] = Quick{}.decide(crowd[agent], dice.generator, ScoreHasher{{}, &hash});
    }
    hash_picks(hash, quick);
  }
  return hash;
}

} // namespace lockstep::village
