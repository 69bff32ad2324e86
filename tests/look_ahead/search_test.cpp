// The look-ahead itself, on the toy kit, which has nothing but `decide`.
#include "core/toy_game.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <vector>

namespace search_test {

using namespace toy;
using wits::CandidateResult, wits::Generator, wits::Problem;

struct Results : wits::NoTracer {
  std::vector<int> options;
  std::vector<CandidateResult> results;

  void tried(const wits::Choice<int>& pick, const CandidateResult& result) {
    options.push_back(pick.option);
    results.push_back(result);
  }
};

template <class Rules, class Tracer = wits::NoTracer>
wits::Result<wits::Choice<int>> choice(const Rules& rules, const auto& ai,
                                       const typename Rules::State& state = {},
                                       Tracer&& tracer = {}, std::uint64_t seed = 1) {
  Table<Rules> table{rules};
  Generator generator{seed};
  return table.look_ahead().decide(ai, state, 0, generator, tracer);
}

TEST_CASE("a kit with only `decide` lists its candidates, its own pick first") {
  const Chooser<wits::Fixed<Size, 1>, BelowTen> ai;
  std::array<wits::Choice<int>, 4> room{};
  Generator generator;
  const auto listed = ai.candidates(room, std::array{3, 12, 9, 1, 9, 7, 2}, generator);
  REQUIRE(listed);
  CHECK(std::vector(listed->begin(), listed->end()) ==
        std::vector<wits::Choice<int>>{{9, 9}, {7, 7}, {3, 3}, {2, 2}});
  CHECK(ai.candidates(room, std::array{4}, generator)->size() == 1);
  CHECK(ai.candidates(room, std::array{12}, generator).error().problem == Problem::no_option);
  CHECK(ai.candidates(std::span{room}.first(0), std::array{4}, generator).error().problem ==
        Problem::bad_input);
}

TEST_CASE("in Nim it finds the take that beats a greedy foe, and keeps its own where that does") {
  // Greedy sides use up a pile in ceil(pile / 3) takes, and an even number leaves the last to us.
  const auto wins = [](int left) { return (left + 2) / 3 % 2 == 0; };
  for (int matches = 4; matches < 30; ++matches) {
    const int take = choice(Nim{}, greedy(60), {matches})->option;
    INFO(matches);
    CHECK(wins(matches - take) == (wins(matches - 1) || wins(matches - 2) || wins(matches - 3)));
    CHECK((take == 3 || !wins(matches - 3)));
  }
}

TEST_CASE("with no steps, or without the knob, it picks and draws as the AI alone does") {
  using Drawn = Chooser<wits::Fixed<Even, 1>, wits::BestWithRandomTies>;
  const auto check = [](const auto& ai) {
    Table<Levers> table{{{0, 0.9F, 0, 0, 0, 0}}};
    Generator alone{4};
    Generator with{4};
    for (int round = 0; round < 20; ++round) {
      CHECK(*table.look_ahead().decide(ai, {}, 0, with) ==
            *Drawn{}.decide(std::array{0, 1, 2, 3, 4, 5}, alone));
    }
    CHECK(with == alone);
  };
  check(Drawn{});
  check(Drawn::With<wits::LookAheadKnobs>{});
  check(Drawn::With<wits::Fixed<wits::LookAheadSteps, 0>>{});
}

TEST_CASE("the own pick stands unless a rival leads it by the margin") {
  const auto pull = [](float lead, float steps) {
    return choice(Levers{{0, 0, 0, 0, lead, 0}}, greedy(steps, 1, 0.1F))->option;
  };
  CHECK(pull(0.09F, 2) == 5);
  CHECK(pull(0.11F, 2) == 4);
  CHECK(pull(0.09F, 100) == 4); // More rollouts need less.
  CHECK(pull(0, 1000) == 5);
  CHECK(pull(1, 1) == 5); // One step cannot compare two picks.
}

/// Lever n wins, or loses, after 1 + |n - 2| steps.
struct Race {
  struct State {
    int left = -1;
  };
  int victor = 0;

  static auto next(const State& /*state*/, const auto& ask) { return ask(std::array{0, 2, 3}); }
  static void apply(State& state, wits::Choice<int> pull, Generator& /*dice*/) {
    state.left = state.left < 0 ? std::abs(pull.option - 2) : state.left - 1;
  }
  [[nodiscard]] std::optional<int> winner(const State& state) const {
    return state.left == 0 ? std::optional{victor} : std::nullopt;
  }
  static float value(const State& /*state*/, int /*side*/) { return 0; }
};

TEST_CASE("a win sooner beats a win later, and a loss later a loss sooner, whatever the margin") {
  CHECK(choice(Race{0}, greedy(40, 12, 1))->option == 2);
  CHECK(choice(Race{1}, greedy(40, 12, 1))->option == 0);
  CHECK(choice(Race{-1}, greedy(40, 12, 0))->option == 3); // All are draws.
}

struct Counted : Levers {
  int* steps = nullptr;
  std::vector<std::set<float>>* lucks = nullptr; ///< By lever.

  void apply(State& state, wits::Choice<int> pull, Generator& dice) const {
    ++*steps;
    Levers::apply(state, pull, dice);
  }
  [[nodiscard]] float value(const State& state, int side) const {
    (*lucks)[static_cast<std::size_t>(state.lever)].insert(state.luck);
    return Levers::value(state, side);
  }
};

TEST_CASE("the budget is kept and used, all meet the same dice, and the best get most rollouts") {
  const int budget = GENERATE(8, 24, 100, 1000, 5000);
  int steps = 0;
  std::vector<std::set<float>> lucks(6);
  Results seen;
  const Counted rules{{{0, 0.1F, 0.2F, 0.5F, 0.3F, 0.25F}, 0.001F}, &steps, &lucks};
  const int pull = choice(rules, greedy(static_cast<float>(budget), 4), {}, seen)->option;
  CHECK((steps <= budget && steps > budget - 2 * 4));
  CHECK(pull == (budget == 8 ? 4 : 3));

  std::uint32_t rollouts = 0;
  for (std::size_t index = 0; index < seen.results.size(); ++index) {
    const auto lever = static_cast<std::size_t>(seen.options[index]);
    const CandidateResult& result = seen.results[index];
    rollouts += result.rollouts;
    CHECK(lucks[lever].size() == result.rollouts);
    CHECK(
        std::includes(lucks[5].begin(), lucks[5].end(), lucks[lever].begin(), lucks[lever].end()));
    CHECK(result.value == Approx(rules.worths[lever]).margin(0.02));
    CHECK(result.lead == Approx(rules.worths[lever] - rules.worths[5]).margin(0.02));
    CHECK(result.is_chosen == (seen.options[index] == pull));
  }
  CHECK(static_cast<int>(rollouts) * 4 == steps);
  CHECK((budget < 100 || lucks[3].size() > 2 * lucks[0].size()));
}

TEST_CASE("more steps find the best of noisy levers more often") {
  const Levers rules{{0, 0, 0.1F, 0, 0, 0}, 0.04F};
  int fewest = -1;
  for (const float steps : {0.F, 24.F, 400.F}) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      found += choice(rules, greedy(steps, 4), {}, wits::NoTracer{}, seed)->option == 2 ? 1 : 0;
    }
    CHECK(found > fewest);
    fewest = found;
  }
  CHECK(fewest > 95);
}

/// A turn has as many steps as the lever's number, and one more. With `is_stuck` none ends.
struct InTurns {
  struct State {
    int lever = -1;
    int steps = 0;
  };
  int* steps = nullptr;
  bool is_stuck = false;

  static auto next(const State& /*state*/, const auto& ask) { return ask(std::array{0, 1, 2}); }
  void apply(State& state, wits::Choice<int> pull, Generator& /*dice*/) const {
    state = {state.lever < 0 ? pull.option : state.lever, state.steps + 1};
    ++*steps;
  }
  [[nodiscard]] int turn(const State& state) const {
    return state.lever < 0 || is_stuck ? 0 : state.steps / (state.lever + 1);
  }
  static std::optional<int> winner(const State& /*state*/) { return std::nullopt; }
  static float value(const State& state, int /*side*/) {
    return static_cast<float>(state.steps) / 1000;
  }
};

TEST_CASE("with `turn` the depth is in turns, and a turn that never ends is cut short") {
  int steps = 0;
  Results seen;
  REQUIRE(choice(InTurns{&steps}, greedy(200, 5), {}, seen));
  REQUIRE(seen.options == std::vector{2, 1, 0});
  CHECK(seen.results[0].value == Approx(0.015));
  CHECK(seen.results[1].value == Approx(0.010));
  CHECK(seen.results[2].value == Approx(0.005));
  CHECK(steps <= 200);

  steps = 0;
  CHECK(choice(InTurns{&steps, true}, greedy(200, 5))->option == 2);
  CHECK(steps <= 200);
}

/// One lever pays, and the side cannot know which. It believes that it is lever 1.
struct Secret {
  struct State {
    int paying = 0;
    int lever = -1;
  };

  static auto next(const State& /*state*/, const auto& ask) { return ask(std::array{0, 1, 2}); }
  static void apply(State& state, wits::Choice<int> pull, Generator& /*dice*/) {
    state.lever = state.lever < 0 ? pull.option : state.lever;
  }
  static void imagine(State& state, int /*side*/, Generator& dice) {
    state.paying = dice.chance(0.9F) ? 1 : 0;
  }
  static std::optional<int> winner(const State& /*state*/) { return std::nullopt; }
  static float value(const State& state, int /*side*/) { return state.lever == state.paying; }
};

TEST_CASE("rollouts play on imagined states, and never on the true one") {
  for (const int paying : {0, 1, 2}) {
    CHECK(choice(Secret{}, greedy(100, 1), {paying})->option == 1);
  }
}

/// After the first step, the decision fails.
struct Failing : Levers {
  Problem problem = Problem::none;

  [[nodiscard]] wits::Result<wits::Choice<int>> next(const State& state, const auto& ask) const {
    return state.lever < 0 ? Levers::next(state, ask) : wits::Error{problem, "it broke"};
  }
};

struct AsksTwice : Levers {
  static auto next(const State& state, const auto& ask) {
    static_cast<void>(ask(std::array{1}));
    return Levers::next(state, ask);
  }
};

TEST_CASE("a bad value or a failed decision ends in a legal choice or a named error") {
  for (const float value : {std::numeric_limits<float>::quiet_NaN(), 1.5F, -wits::infinity}) {
    const wits::Error error = choice(Levers{{0, 0, value}}, greedy(100)).error();
    CHECK(error.problem == Problem::bad_input);
    CHECK_THAT(error.message, Catch::Matchers::Matches(".*value is NaN.*"));
  }
  const Levers levers{{0, 0, 0, 0.5F}};
  CHECK(choice(Failing{levers, Problem::no_option}, greedy(100))->option == 3);
  CHECK_THAT(choice(Failing{levers, Problem::over_limit}, greedy(100)).error().message,
             Catch::Matchers::Equals("it broke"));
  CHECK(choice(Nim{}, greedy(100), {0}).error().problem == Problem::no_option);
  CHECK_THAT(choice(AsksTwice{}, greedy(100)).error().message,
             Catch::Matchers::Matches(".*more than one.*"));
}

TEST_CASE("memory that cannot serve is refused") {
  Table<Nim> table;
  Generator generator;
  const Greedy ai = greedy(50);
  const Nim::State state{9};
  const auto problem = [&](std::span<Nim::State> spares, std::span<std::byte> scratch,
                           const Nim::State& from) {
    const wits::LookAhead look_ahead{Nim{}, spares, scratch};
    const Problem found = look_ahead.decide(ai, from, 0, generator).error().problem;
    CHECK(look_ahead.start(ai, from, 0, generator).finish().error().problem == found);
    return found;
  };
  CHECK(problem({}, table.scratch, state) == Problem::bad_input);
  CHECK(problem(table.spares, table.scratch, table.spares[0]) == Problem::bad_input);
  CHECK(problem(table.spares, std::span{table.scratch}.first(100), state) ==
        Problem::scratch_too_small);
  CHECK(problem(table.spares, table.scratch, state) == Problem::none);
  CHECK(table.look_ahead()
            .decide_in_parallel(ai, state, 0, generator, [](std::size_t, const auto&) {})
            .error()
            .problem == Problem::cancelled);
}

TEST_CASE("frames change nothing, each plays only its steps, and nothing is allocated") {
  const std::size_t each = GENERATE(1U, 7U, 1000U);
  int steps = 0;
  Table<InTurns> counted{{&steps}};
  const Greedy ai = greedy(300, 4);
  Generator generator;
  const InTurns::State first;
  auto decision = counted.look_ahead().start(ai, first, 0, generator);
  CHECK((steps == 0 && decision.best_so_far()->option == 2));
  CHECK(decision.advance(each) == (each > 300));
  CHECK((each > 300 || steps == static_cast<int>(each)));

  Table<Levers> table{{{0, 0, 0.01F}, 0.04F}};
  const Levers::State state;
  std::set<int> pulls;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Generator at_once{seed};
    Generator in_frames{seed};
    wits::Result<wits::Choice<int>> whole;
    wits::DecisionOf<wits::Choice<int>> spread;
    CHECK(support::allocations_in([&] {
            whole = table.look_ahead().decide(ai, state, 0, at_once);
            for (spread = table.look_ahead().start(ai, state, 0, in_frames);
                 !spread.advance(each);) {
            }
          }) == 0);
    CHECK((*spread.best_so_far() == *whole && at_once == in_frames));
    pulls.insert(whole->option);
  }
  CHECK(pulls.size() > 1);
}

} // namespace search_test
