// scale/agents/N and scale/threads/N: the crowd workload with more agents, and on more threads.
#include "crowd/workload.hpp"
#include "support/harness.hpp"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace bench::crowd {
namespace {

constexpr std::int64_t usual = usual_agent_count;

/// Times `decide(agents, picks)`, once it is seen to pick as deciding one by one does.
template <class Decide>
void measure(benchmark::State& state, std::int64_t count, const Decide& decide) {
  const std::vector<Agent> agents = make_agents(static_cast<std::size_t>(count));
  Picks picks(agents.size(), wits::nothing_to_choose);
  decide(agents, picks);
  for (std::size_t agent = 0; agent < agents.size(); ++agent) {
    wits::Generator generator;
    require(picks[agent] && *picks[agent] == *Brain{}.decide(agents[agent], generator),
            "a crowd picks as its agents do one by one");
  }
  for ([[maybe_unused]] auto iteration : state) {
    decide(agents, picks);
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * count);
}

void decide_slice(const std::vector<Agent>& agents, Picks& picks, const wits::Slice& slice) {
  require(static_cast<bool>(wits::decide_all(Brain{}, agents, picks, slice)), "the batch runs");
}

void more_agents(benchmark::State& state) {
  measure(state, state.range(0),
          [](const std::vector<Agent>& agents, Picks& picks) { decide_slice(agents, picks, {}); });
}

void more_threads(benchmark::State& state) {
  tbb::task_arena arena{static_cast<int>(state.range(0))};
  const auto parallel_for = [&](std::size_t count, const auto& job) {
    arena.execute([&] { tbb::parallel_for(std::size_t{0}, count, job); });
  };
  measure(state, 10 * usual, [&](const std::vector<Agent>& agents, Picks& picks) {
    const wits::Batch batch{.agents = agents.size(),
                            .workers = static_cast<std::size_t>(state.range(0))};
    const wits::Status status = wits::decide_in_parallel(
        batch, parallel_for, [&](const wits::Slice& slice) { decide_slice(agents, picks, slice); });
    require(static_cast<bool>(status), "the threads run");
  });
}

void up_to_ten_threads(benchmark::internal::Benchmark* benchmark) {
  for (const int threads : {1, 2, 4, 10}) {
    if (threads <= tbb::info::default_concurrency()) {
      benchmark->Arg(threads);
    }
  }
}

BENCHMARK(more_agents)->Name("scale/agents")->Arg(usual)->Arg(3 * usual)->Arg(10 * usual);
BENCHMARK(more_threads)->Name("scale/threads")->Apply(up_to_ten_threads)->UseRealTime();

} // namespace
} // namespace bench::crowd
