// Many agents on many threads, with oneTBB as the game's job system.
#include <wits/utility.hpp>

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

using namespace wits;

struct Deer {
  float hunger;
};
struct Hunger {
  static float measure(const Deer& deer) { return deer.hunger; }
};
struct Graze : Option<Hunger> {};
struct Rest : Option<Consider<Hunger, OneMinus>> {};

using Mind = Utility<Graze, Rest, WeightedRandom>;
using Picks = std::vector<Result<Mind::Pick>>;

// [parallel_for]
const auto parallel_for = [](std::size_t count, const auto& job) {
  tbb::parallel_for(std::size_t{0}, count, job);
};
// [/parallel_for]

/// This form suits every kit.
Status one_by_one(const Mind& mind, const std::vector<Deer>& herd, Picks& picks) {
  // [agents]
  const Batch batch{.agents = herd.size(),
                    .seed = 42,
                    .workers = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())};
  return decide_in_parallel(batch, parallel_for, [&](std::size_t agent, Generator& generator) {
    picks[agent] = mind.decide(herd[agent], generator);
  });
  // [/agents]
}

/// The utility kit can fill lanes on each thread as well.
Status in_lanes(const Mind& mind, const std::vector<Deer>& herd, Picks& picks) {
  const Batch batch{.agents = herd.size(), .seed = 42, .workers = 3};
  // [slices]
  return decide_in_parallel(batch, parallel_for, [&](const Slice& slice) {
    // It fails only if there is not one pick for each agent.
    static_cast<void>(decide_all(mind, herd, picks, slice));
  });
  // [/slices]
}

} // namespace

int main() {
  std::vector<Deer> herd(10'000);
  Generator generator{1};
  for (Deer& deer : herd) {
    deer.hunger = generator.fraction();
  }

  for (const auto decide : {one_by_one, in_lanes}) {
    Picks picks(herd.size());
    if (const Status status = decide(Mind{}, herd, picks); !status) {
      std::puts(status.error().message);
      return 1;
    }
    const auto grazes = [](const auto& pick) { return pick && pick->template is<Graze>(); };
    std::printf("%td of %zu deer graze\n", std::count_if(picks.begin(), picks.end(), grazes),
                herd.size());
  }
}
