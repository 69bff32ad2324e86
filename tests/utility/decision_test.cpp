#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <cmath>
#include <forward_list>

namespace decision_test {

using namespace wits;
using namespace fixtures;

template <class Brain>
std::string pick(const Agent& agent, const Brain& ai = {}) {
  Generator generator;
  return describe(ai.decide(agent, generator));
}

using Plain = Utility<A<>, B<>, C<>>;
static_assert(std::is_empty_v<Plain>);

TEST_CASE("the best option wins, and the first of equals") {
  Generator generator;
  const auto result = Plain{}.decide(Agent{{0.25F, 0.5F, 0.5F}}, generator);
  CHECK(result->is<B<>>());
  CHECK(result->option == 1);
  CHECK(result->score == 0.5F);
}

TEST_CASE("with nothing above 0 there is no pick") {
  Generator generator;
  CHECK(Plain{}.decide(Agent{}, generator).error().problem == Problem::no_option);
  CHECK(pick<Plain>({{NAN, -1, 0}}) == "-");
  CHECK(pick<Plain>({{NAN, 0.1F, NAN}}) == "B");
  CHECK(pick<Plain::With<Softmax<1>>>({}) == "-");
  CHECK(pick<Utility<>>({}) == "-");
}

template <class Never>
struct Poisoned {
  static_assert(sizeof(Never) == 0, "this option must never be instantiated");
};
struct Idle : Option<> {};

TEST_CASE("an option is weighted, and at weight 0 is absent but keeps its place") {
  Utility<Fixed<Poisoned<int>, 0>, Tunable<A<>, 3>, Fixed<Idle, 0.5>> ai;
  STATIC_REQUIRE(decltype(ai)::Pick::index_of<Idle> == 2);
  Generator generator;
  CHECK(ai.decide(Agent{{0.25F}}, generator)->name() == "A");
  REQUIRE(ai.set<A<>>(0));
  const Agent agent{{infinity}};
  CHECK(ai.decide(agent, generator)->name() == "Idle");
  CHECK(agent.value_readings[0] == 0);
}

TEST_CASE("a veto comes before any input") {
  const Agent asleep{.values = {0.9F, 0.1F}, .is_awake = false};
  CHECK(pick<Utility<A<Awake>, B<>>>(asleep) == "B");
  CHECK(asleep.value_readings[0] == 0);
}

TEST_CASE("a lower bucket is scored only when the higher ones give no pick") {
  using Brain = Utility<A<Fixed<Priority, -1>>, B<Tunable<Priority, 2>>, C<>>;
  const Agent agent{{0.9F, 0.1F, 0.5F}};
  CHECK(pick<Brain>(agent) == "B");
  CHECK(agent.value_readings == std::array{0, 1, 0, 0});
  CHECK(pick<Brain>({{0.9F, 0, 0.5F}}) == "C");
  CHECK(pick<Brain>({{0.9F, 0, 0}}) == "A");
  CHECK(pick<Brain::With<BestAbove<0.3>>>(agent) == "C");

  struct Named : B<Tunable<Priority, 2>> {};
  Utility<Named, C<>> named;
  REQUIRE(named.set("Named.Priority", -5));
  CHECK(pick(agent, named) == "C");
}

struct Fight : Option<Foes, Awake, Beatable, Threat, Value<0>> {};
struct Run : Option<Foes, Consider<Threat, Polynomial<2>>, Value<0>, Value<1>> {};

TEST_CASE("an option is scored for each target that is not vetoed") {
  const std::vector<Foe> foes{{70, 0.25F}, {71, 1}, {72, 0.5F}};
  CHECK(pick<Utility<Fight>>({{1}, foes}) == "Fight2");
  CHECK(pick<Utility<Fight, Run>>({{1, 1}, foes}) == "Run1");
  CHECK(pick<Utility<Fight::Without<Foes>::With<FoesById>>>({{1}, foes}) == "Option72");
  CHECK(pick<Utility<Fight>>({{1}}) == "-");

  const Agent asleep{{1}, foes, false};
  CHECK(pick<Utility<Fight>>(asleep) == "-");
  CHECK(asleep.searches == 0);
}

struct FoesInAList {
  static std::forward_list<Foe> targets(const Agent& agent) {
    return {agent.foes.rbegin(), agent.foes.rend()};
  }
};

TEST_CASE("targets may come from a range made on the spot") {
  CHECK(pick<Utility<A<FoesInAList, Threat>>>({{1}, {{0, 0.9F}, {0, 0.1F}}}) == "A1");
}

TEST_CASE("a shared input is measured once, and a shared range is searched once") {
  const Agent agent{{0.5F, 0.5F}, {{0, 0.1F}, {0, 0.2F}, {0, 0.3F}}};
  CHECK(pick<Utility<Fight, A<Consider<Value<0>, OneMinus>>, Run, B<>>>(agent) == "B");
  CHECK(agent.value_readings == std::array{1, 1, 0, 0});
  CHECK(agent.threat_readings == 3);
  CHECK(agent.searches == 1);
}

struct Gain {};
struct Amplified : Parts<Tunable<Gain, 1>> {
  [[nodiscard]] float measure(const Agent& agent) const {
    return part<0>().value() * agent.values[0];
  }
};
struct Left : Option<Amplified> {};
struct Right : Option<Amplified> {};

TEST_CASE("each use of a tunable input has its own numbers") {
  Utility<Left, Right> ai;
  REQUIRE(ai.set("Right.Amplified.Gain", 2));
  CHECK(pick({{0.25F}}, ai) == "Right");
}

TEST_CASE("the trace shows every option's terms, or what vetoed it") {
  const Utility<Fight, Fixed<B<>, 2>, C<Fixed<Priority, -1>>, BestAbove<0.125>> ai;
  Generator generator;
  Story story;
  CHECK(describe(ai.decide(Agent{{0.5F, 0.25F}, {{0, 1}, {0, 0.5F}}}, generator, story)) == "B");
  CHECK(story.text.str() == "[Fight0 !Beatable [Fight1 Threat=0.5*1 Value=0.5*1 Fight=0.25*1 :0.25 "
                            "[B Value=0.25*1 B=0.25*2 :0.5 ^0.125 [C !Priority >B");
}

} // namespace decision_test
