#include "core/toy_game.hpp"
#include "kits/games.hpp"
#include "support/catch.hpp"
#include "utility/fixtures.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <thread>

namespace batch_test {

using namespace wits;
using namespace fixtures;

void thread_for_each_job(std::size_t count, const auto& job) {
  std::vector<std::thread> threads;
  threads.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    threads.emplace_back(job, index);
  }
  for (std::thread& thread : threads) {
    thread.join();
  }
}
const auto on_threads = [](std::size_t count, const auto& job) { thread_for_each_job(count, job); };

using Brain = Utility<A<>, B<Fixed<Commitment, 2>>, C<>, WeightedRandom>;

TEST_CASE("the picks are the same for any number of threads, by agent or by slice") {
  const std::vector<Agent> agents(3001, Agent{{1, 1, 2}});
  const Brain ai;
  const auto picks_of = [&](const auto& decide) {
    std::vector<Brain::Memory> memories(agents.size());
    std::vector<Result<Brain::Pick>> picks(agents.size());
    REQUIRE(decide(memories, picks));
    std::string names;
    for (const auto& pick : picks) {
      names += describe(pick);
    }
    return names;
  };
  const std::string alone = picks_of([&](auto& memories, auto& picks) {
    return decide_all(ai, agents, memories, picks, {.seed = 5});
  });
  // Agents that are alike draw apart, each with the chances that its scores give.
  CHECK(std::count(alone.begin(), alone.end(), 'C') == Approx(1500).margin(120));

  const Batch batch{.agents = agents.size(), .seed = 5, .workers = GENERATE(1U, 2U, 3U, 20U)};
  CHECK(alone == picks_of([&](auto& memories, auto& picks) {
          return decide_in_parallel(batch, on_threads, [&](const Slice& slice) {
            static_cast<void>(decide_all(ai, agents, memories, picks, slice));
          });
        }));
  CHECK(alone == picks_of([&](auto& memories, auto& picks) {
          return decide_in_parallel(
              batch, on_threads, [&](std::size_t agent, Generator& generator) {
                picks[agent] = ai.decide(agents[agent], memories[agent], generator);
              });
        }));
}

TEST_CASE("a look-ahead chooses the same on any number of threads") {
  const toy::Levers rules{{0, 0, 0.01F}, 0.04F};
  toy::Table<toy::Levers> alone{rules};
  toy::Table<toy::Levers, 3> shared{rules};
  const toy::Greedy ai = toy::greedy(1500, 4);
  std::set<int> pulls;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Generator one{seed};
    Generator other{seed};
    const int pull = alone.look_ahead().decide(ai, {}, 0, one)->option;
    CHECK(shared.look_ahead().decide_in_parallel(ai, {}, 0, other, on_threads)->option == pull);
    pulls.insert(pull);
  }
  CHECK(pulls.size() > 1);
}

TEMPLATE_TEST_CASE("a batch of any kit chooses as its agents do alone, on any number of threads",
                   "", games::Skirmish, games::Dungeon, games::Duel) {
  constexpr std::size_t agents = 120;
  const TestType game;
  std::vector<std::string> alone;
  std::vector<std::byte> scratch(game.scratch_size());
  for (std::size_t agent = 0; agent < agents; ++agent) {
    Generator generator = Slice{.seed = 9}.generator_for(agent);
    const Result<std::string> choice = game.decide(agent % games::actors, scratch, generator);
    REQUIRE(choice);
    alone.push_back(*choice);
  }
  // An actor's choice turns on its generator, so a wrong one would show.
  CHECK(std::set(alone.begin(), alone.end()).size() > games::actors);

  for (const std::size_t workers : {1U, 2U, 3U, 8U, 20U}) {
    scratch.resize(workers * game.scratch_size());
    std::vector<std::string> together(agents);
    REQUIRE(decide_in_parallel(
        {.agents = agents, .seed = 9, .workers = workers, .scratch = scratch}, on_threads,
        [&](std::size_t agent, Generator& generator, std::span<std::byte> own) {
          const Result<std::string> choice = game.decide(agent % games::actors, own, generator);
          together[agent] = choice ? *choice : choice.error().message;
        }));
    CHECK(together == alone);
  }
}

TEST_CASE("each agent is decided once, with scratch space that no other thread is using") {
  const std::size_t count = GENERATE(0U, 1U, 3U, 1000U);
  std::vector<std::byte> scratch(403);
  std::vector<int> undisturbed(count);
  const auto decide = [&](std::size_t agent, Generator& /*generator*/, std::span<std::byte> own) {
    const auto mark = static_cast<std::byte>(agent);
    std::fill(own.begin(), own.end(), mark);
    std::this_thread::yield();
    undisturbed[agent] += std::count(own.begin(), own.end(), mark) == 100 ? 1 : 2;
  };
  REQUIRE(
      decide_in_parallel({.agents = count, .workers = 4, .scratch = scratch}, on_threads, decide));
  CHECK(undisturbed == std::vector<int>(count, 1));
}

TEST_CASE("no workers, and a parallel-for that runs nothing, are reported") {
  const auto decide = [](const Slice& /*slice*/) {};
  const auto idle = [](std::size_t /*count*/, const auto& /*job*/) {};
  CHECK(decide_in_parallel({.agents = 5, .workers = 0}, on_threads, decide).error().problem ==
        Problem::bad_input);
  CHECK(decide_in_parallel({.agents = 5}, idle, decide).error().problem == Problem::cancelled);
}

} // namespace batch_test
