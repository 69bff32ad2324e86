// Targets in lanes, and targets and agents behind pointers and handles.
#include "support/catch.hpp"
#include "support/engine_types.hpp"
#include "utility/fixtures.hpp"

#include <cmath>
#include <memory>
#include <optional>

namespace targets_test {

using namespace wits::utility;
using namespace fixtures;

struct Strike : Option<FoesById, Beatable, Consider<Threat, Logistic<tunable(6)>>, Value<0>> {};
struct Shoot : Option<FoesById, Awake, Mean<Consider<Threat, Bell<>>, Tunable<Value<1>, 1>>> {};
using Hunter = Utility<Strike, C<>, Tunable<Shoot, 0.75>>;

/// Coarse values, so that there are ties, with some zeros and NaNs.
Agent random_agent(Generator& dice) {
  const auto draw = [&] {
    return dice.chance(0.05F) ? NAN : static_cast<float>(dice.below(12)) / 10;
  };
  Agent agent{{draw(), draw(), draw() / 2}, {}, dice.chance(0.8F)};
  for (auto foes = static_cast<int>(dice.below(dice.chance(0.3F) ? 100 : 10)); foes > 0; --foes) {
    agent.foes.push_back({foes, draw()});
  }
  return agent;
}

struct Watcher : NoTracer {};

// A traced decision scores its targets one by one.
TEMPLATE_TEST_CASE("lanes give the picks, and ask the questions, of one target at a time", "",
                   (Hunter::With<Fixed<Momentum, 0.2>, Fixed<SwitchMargin, 0.1>>),
                   (Hunter::With<LaneWidth<4>, WeightedRandom>)) {
  const TestType ai;
  typename TestType::Memory memory;
  typename TestType::Memory traced_memory;
  Generator dice{3};
  std::array<int, 3> wins{};
  int differences = 0;
  for (std::uint64_t round = 0; round < 300; ++round) {
    const Agent agent = random_agent(dice);
    const Agent twin{agent.values, agent.foes, agent.is_awake};
    Generator generator{round};
    Generator traced_generator{round};
    const auto pick = ai.decide(agent, memory, generator);
    const bool agree = same(pick, ai.decide(twin, traced_memory, traced_generator, Watcher{})) &&
                       generator.state() == traced_generator.state() &&
                       agent.value_readings == twin.value_readings &&
                       agent.threat_readings == twin.threat_readings;
    differences += agree ? 0 : 1;
    wins.at(static_cast<std::size_t>(pick ? pick->option : 0)) += pick ? 1 : 0;
  }
  CHECK(differences == 0);
  CHECK((wins[0] > 10 && wins[1] > 10 && wins[2] > 10));
}

struct ForOneFloat {
  static auto apply(float x) { return std::fmod(x, 0.5F); }
  template <class Real>
  Real operator()(Real x) const {
    return apply(x);
  }
};

TEST_CASE("a game's curve is given lanes only if it asks for them") {
  Generator generator;
  const Utility<A<Foes, Consider<Threat, ForOneFloat>>> ai;
  CHECK(describe(ai.decide(Agent{{1}, {{0, 0.6F}, {0, 0.4F}}}, generator)) == "A1");
}

struct Digits {
  static constexpr std::array<int, 3> targets(int /*agent*/) { return {2, 7, 4}; }
};
struct Size {
  static constexpr int measure(int /*agent*/, int digit) { return digit; }
};
static_assert([] {
  Generator generator;
  return Utility<Option<Digits, Size>>{}.decide(0, generator)->target;
}() == 1);

template <class Element>
struct Pack : Agent {
  std::vector<Element> members{};
};
struct Packmates {
  static const auto& targets(const auto& pack) { return pack.members; }
};
struct PackmatesById : Packmates {
  static int identify(const Foe& foe) { return foe.id; }
};

TEST_CASE("a pointer or a handle to a target is followed, and an empty one keeps its place") {
  Pack<std::unique_ptr<Foe>> owned;
  owned.members.resize(4);
  owned.members[1] = std::make_unique<Foe>(Foe{70, 0.25F});
  owned.members[3] = std::make_unique<Foe>(Foe{71, 0.5F});
  Generator generator;
  CHECK(Utility<Option<Packmates, Beatable, Threat>>{}.decide(owned, generator)->target == 3);

  const Pack<support::CopyingHandle<Foe>> handled{
      {}, {{}, {owned.members[3].get()}, {owned.members[1].get()}}};
  CHECK(Utility<Option<PackmatesById, Costly<Threat>>>{}.decide(handled, generator)->target == 71);
}

/// A handle that cannot be tested, and makes a temporary that holds a copy of its target.
struct Lookup {
  const Foe* foe = nullptr;

  std::optional<Foe> operator*() const {
    return foe != nullptr ? std::optional{*foe} : std::nullopt;
  }
};

TEMPLATE_TEST_CASE("a handle that leads to another is followed to the end", "",
                   support::GodotRef<Foe>, Lookup, std::optional<const Foe*>) {
  const Foe weak{70, 0.25F};
  const Foe strong{71, 0.5F};
  const Pack<TestType> pack{{}, {{}, {&weak}, {nullptr}, {&strong}}};
  Generator generator;
  using Plain = Utility<Option<Packmates, Beatable, Threat>>;
  CHECK(Plain{}.decide(pack, generator)->target == 3);
  CHECK(Plain{}.decide(pack, generator, Watcher{})->target == 3);
  CHECK(Utility<Option<PackmatesById, Costly<Threat>>>{}.decide(pack, generator)->target == 71);
}

struct AnyThreat {
  static auto measure(const auto& /*agent*/, const auto& foe) { return foe->threat; }
};
struct ThreatByPointer {
  static float measure(const Agent& /*agent*/, const Foe* foe) { return foe->threat; }
};

TEST_CASE("a policy that takes any type, or a pointer inside the handle, is given no empty one") {
  const Foe foe{70, 0.25F};
  const Pack<const Foe*> pointers{{}, {nullptr, &foe}};
  const Pack<support::GodotRef<Foe>> references{{}, {{}, {&foe}}};
  Generator generator;
  CHECK(Utility<Option<Packmates, AnyThreat>>{}.decide(pointers, generator)->target == 1);
  CHECK(Utility<Option<Packmates, ThreatByPointer>>{}.decide(references, generator)->target == 1);
  CHECK(Utility<Option<PackmatesById, ThreatByPointer>>{}.decide(pointers, generator)->target ==
        70);
}

TEST_CASE("a lone agent is followed too, and an empty one leaves its memory alone") {
  const Agent keen{{1}, {{0, 0.25F}, {0, 0.5F}}};
  const Utility<A<Foes, Threat>> ai;
  decltype(ai)::Memory memory;
  Generator generator;
  CHECK(describe(ai.decide(&keen, generator)) == "A1");
  CHECK(describe(ai.decide(support::GodotRef<Agent>{&keen}, memory, generator)) == "A1");
  CHECK(ai.decide(support::GodotRef<Agent>{}, memory, generator).error().problem ==
        Problem::bad_input);
  CHECK(memory.target == 1);
}

struct IsNobody {
  static bool measure(const Agent& /*agent*/, const Foe* foe) { return foe == nullptr; }
};

TEST_CASE("an input that takes the pointer itself is given an empty one too") {
  const Foe foe;
  const Pack<const Foe*> pack{{}, {&foe, nullptr}};
  Generator generator;
  CHECK(Utility<Option<Packmates, IsNobody>>{}.decide(pack, generator)->target == 1);
}

TEST_CASE("a crowd follows pointers and handles to its agents, and reports an empty one") {
  const Agent keen{{1}, {{0, 0.25F}, {0, 0.5F}}};
  std::vector<std::unique_ptr<Agent>> owned(2);
  owned[1] = std::make_unique<Agent>(keen);
  std::array<Result<Utility<A<>>::Pick>, 2> picks;
  REQUIRE(decide_all(Utility<A<>>{}, owned, picks, {}));
  CHECK(picks[0].error().problem == Problem::bad_input);
  CHECK(describe(picks[1]) == "A");

  using Chaser = Utility<A<Foes, Threat>>;
  const support::BareList<support::CopyingHandle<Agent>> handles{{{}, {&keen}}};
  std::array<Chaser::Memory, 2> memories;
  std::array<Result<Chaser::Pick>, 2> chases;
  REQUIRE(decide_all(Chaser{}, handles, memories, chases, {}));
  CHECK(chases[0].error().problem == Problem::bad_input);
  CHECK(describe(chases[1]) == "A1");
  CHECK((memories[0] == Chaser::Memory{} && memories[1].target == 1));

  const std::array<support::GodotRef<Agent>, 2> references{{{&keen}, {}}};
  REQUIRE(decide_all(Utility<A<>>{}, references, picks, {}));
  CHECK(describe(picks[0]) == "A");
  CHECK(picks[1].error().problem == Problem::bad_input);
}

} // namespace targets_test
