// Many agents on many threads, with oneTBB as the game's job system.
#include <wits/utility.hpp>

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

namespace ai = wits::utility;

struct Deer {
  float hunger;
};
struct Hunger {
  static float measure(const Deer& deer) { return deer.hunger; }
};
struct Graze : ai::Option<Hunger> {};
struct Rest : ai::Option<ai::Consider<Hunger, ai::OneMinus>> {};

using Mind = ai::Utility<Graze, Rest, ai::WeightedRandom>;
using Picks = std::vector<ai::Result<Mind::Pick>>;

// [parallel_for]
const auto parallel_for = [](std::size_t count, const auto& job) {
  tbb::parallel_for(std::size_t{0}, count, job);
};
// [/parallel_for]

/// This form suits every kit.
ai::Status one_by_one(const Mind& mind, const std::vector<Deer>& herd, Picks& picks) {
  // [agents]
  const ai::Batch batch{.agents = herd.size(),
                        .seed = 42,
                        .workers =
                            static_cast<std::size_t>(tbb::this_task_arena::max_concurrency())};
  return ai::decide_in_parallel(batch, parallel_for,
                                [&](std::size_t agent, ai::Generator& generator) {
                                  picks[agent] = mind.decide(herd[agent], generator);
                                });
  // [/agents]
}

/// The utility kit can fill lanes on each thread as well.
ai::Status in_lanes(const Mind& mind, const std::vector<Deer>& herd, Picks& picks) {
  const ai::Batch batch{.agents = herd.size(), .seed = 42, .workers = 3};
  // [slices]
  return ai::decide_in_parallel(batch, parallel_for, [&](const ai::Slice& slice) {
    // It fails only if there is not one pick for each agent.
    static_cast<void>(ai::decide_all(mind, herd, picks, slice));
  });
  // [/slices]
}

} // namespace

int main() {
  std::vector<Deer> herd(10'000);
  ai::Generator generator{1};
  for (Deer& deer : herd) {
    deer.hunger = generator.fraction();
  }

  for (const auto decide : {one_by_one, in_lanes}) {
    Picks picks(herd.size());
    if (const ai::Status status = decide(Mind{}, herd, picks); !status) {
      std::puts(status.error().message);
      return 1;
    }
    const auto grazes = [](const auto& pick) { return pick && pick->template is<Graze>(); };
    std::printf("%td of %zu deer graze\n", std::count_if(picks.begin(), picks.end(), grazes),
                herd.size());
  }
}
