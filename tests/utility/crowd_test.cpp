#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <list>

namespace crowd_test {

using namespace wits;
using namespace fixtures;

/// Coarse values, so that there are ties, with some zeros and NaNs.
std::vector<Agent> make_agents(std::size_t count, std::uint64_t seed) {
  Generator generator{seed};
  const auto draw = [&] {
    return generator.chance(0.05F) ? NAN : static_cast<float>(generator.below(6)) / 4;
  };
  std::vector<Agent> agents(count);
  for (Agent& agent : agents) {
    std::generate(agent.values.begin(), agent.values.end(), draw);
    agent.is_awake = generator.chance(0.7F);
    for (auto foes = static_cast<int>(generator.below(3)); foes > 0; --foes) {
      agent.foes.push_back({foes, draw()});
    }
  }
  return agents;
}

template <class Brain>
using Picks = std::vector<Result<typename Brain::Pick>>;
constexpr Error untouched{Problem::cancelled, "not decided"};

struct Graze : Option<Awake, CompensatedFactors<Consider<Value<3>, Logistic<tunable(6)>>,
                                                Minimum<Value<0>, Consider<Value<1>, Logit<>>>>> {};
struct Hunt : Option<FoesById, Beatable, Threat, Value<0>, Fixed<Commitment, 2>> {};

using Simple = Utility<A<>, Tunable<B<>, 0.5>, Graze>;
using Elaborate = Simple::With<Hunt, C<Fixed<Priority, 1>, Fixed<Cooldown, 3>, Awake, Urgent>,
                               Fixed<Momentum, 0.1>, Fixed<SwitchMargin, 0.2>, Softmax<0.2>>;

TEMPLATE_TEST_CASE("a crowd of any size picks as its agents do one by one", "", Simple,
                   Simple::With<LaneWidth<4>>, Simple::With<RandomNearBest<0.5>>) {
  const TestType ai;
  const Slice slice{.seed = 9};
  for (const std::size_t count : {0U, 1U, 7U, 32U, 301U}) {
    const std::vector<Agent> agents = make_agents(count, count);
    Picks<TestType> picks(count, untouched);
    REQUIRE(decide_all(ai, agents, picks, slice));
    int differences = 0;
    for (std::size_t index = 0; index < count; ++index) {
      Generator generator = slice.generator_for(index);
      differences += same(picks[index], ai.decide(agents[index], generator)) ? 0 : 1;
    }
    CHECK(differences == 0);
  }
}

TEST_CASE("so does a crowd with memories, buckets and targets, and neither allocates") {
  constexpr std::size_t count = 101;
  const Elaborate ai;
  std::vector<Elaborate::Memory> together(count);
  std::vector<Elaborate::Memory> apart(count);
  Picks<Elaborate> picks(count, untouched);
  std::array<int, 5> wins{};
  int differences = 0;
  for (std::uint64_t tick = 0; tick < 20; ++tick) {
    const std::vector<Agent> agents = make_agents(count, tick);
    const Slice slice{.seed = tick};
    const std::size_t allocations = support::allocations_in([&] {
      differences += decide_all(ai, agents, together, picks, slice) ? 0 : 1;
      for (std::size_t index = 0; index < count; ++index) {
        Generator generator = slice.generator_for(index);
        const auto pick = ai.decide(agents[index], apart[index], generator);
        differences += same(picks[index], pick) ? 0 : 1;
        differences += together[index] == apart[index] ? 0 : 1;
        wins.at(static_cast<std::size_t>(pick ? pick->option : 0)) += pick ? 1 : 0;
        together[index].advance(1);
        apart[index].advance(1);
      }
    });
    CHECK(allocations == 0);
  }
  CHECK(differences == 0);
  CHECK(*std::min_element(wins.begin(), wins.end()) > 20);
}

TEST_CASE("a crowd measures an input once, and not at all behind a veto") {
  const std::vector<Agent> agents = make_agents(50, 1);
  std::vector<Elaborate::Memory> memories(agents.size());
  Picks<Elaborate> picks(agents.size(), untouched);
  REQUIRE(decide_all(Elaborate{}, agents, memories, picks, {}));
  for (const Agent& agent : agents) {
    const int awake = agent.is_awake ? 1 : 0;
    CHECK(agent.value_readings == std::array{1, 1, awake, awake});
  }
}

TEST_CASE("a slice of any forward range is decided, and nothing outside it") {
  const std::list<Agent> agents{{{1}}, {{0, 1}}, {{1}}, {{1}}};
  Picks<Simple> picks(4, untouched);
  REQUIRE(decide_all(Simple{}, agents, picks, {.first = 1, .last = 3}));
  CHECK(describe(picks[0]) + describe(picks[1]) + describe(picks[2]) + describe(picks[3]) ==
        "-BA-");
}

TEST_CASE("memories need not be contiguous") {
  using Mind = Utility<A<>, B<>>;
  std::vector<Agent> agents(200, Agent{{1}});
  agents[150].values[1] = 2;
  std::deque<Mind::Memory> memories(agents.size());
  Picks<Mind> picks(agents.size(), untouched);
  REQUIRE(decide_all(Mind{}, agents, memories, picks, {.first = 10}));
  CHECK(memories[9].option == Mind::Pick::none);
  CHECK((memories[149].option == 0 && memories[150].option == 1 && memories[199].option == 0));
}

TEST_CASE("sizes that do not match are reported, and nothing is written") {
  const std::vector<Agent> agents(3, Agent{{1}});
  Picks<Simple> too_few(2, untouched);
  CHECK(decide_all(Simple{}, agents, too_few, {}).error().problem == Problem::bad_input);
  CHECK_FALSE(too_few[0]);

  Picks<Elaborate> picks(3, untouched);
  std::vector<Elaborate::Memory> memories(2);
  CHECK(decide_all(Elaborate{}, agents, memories, picks, {}).error().problem == Problem::bad_input);
  memories.resize(3);
  CHECK_FALSE(decide_all(Elaborate{}, agents, memories, picks, {.first = 4}));
  CHECK_FALSE(picks[0]);
}

} // namespace crowd_test
