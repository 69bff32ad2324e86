// look_ahead/skirmish: one choice with 128 steps, in the turns of seeded skirmishes. `steps` makes
// the same copies, decisions and applications in a plain loop, with no candidates to find.
#include "games/skirmish/forward_model.hpp"
#include "games/skirmish/muster.hpp"
#include "support/harness.hpp"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <array>
#include <vector>

namespace bench::look_ahead {
namespace {

using namespace skirmish;

constexpr std::size_t scene_count = 256;

struct Rollout {
  wits::Bundle first;
  std::vector<wits::Generator> draws{}; ///< For each later decision.
};

struct Scene {
  Fight fight;
  std::vector<Rollout> rollouts{};
  std::uint64_t endings = 0; ///< The sum of the hashes in which they ended.
};

/// Notes all that a look-ahead plays in a scene.
struct Noting : ForwardModel {
  Scene* scene;

  [[nodiscard]] wits::Result<wits::Bundle> next(const Fight& fight, const auto& ask) const {
    if (fight.is_hidden()) {
      scene->rollouts.back().draws.push_back(ask.generator);
    }
    return ForwardModel::next(fight, ask);
  }

  void apply(Fight& fight, const wits::Bundle& bundle, wits::Generator& dice) const {
    if (fight.outcome().turns == scene->fight.outcome().turns) {
      scene->rollouts.push_back({bundle});
    } else {
      scene->endings -= fight.outcome().hash;
    }
    ForwardModel::apply(fight, bundle, dice);
    scene->endings += fight.outcome().hash;
  }
};

Minds minds_with(float steps) {
  Minds minds;
  wits::for_each_part(minds, [&](Mind& mind) {
    require(static_cast<bool>(mind.set<wits::LookAheadSteps>(steps)), "the budget is allowed");
  });
  return minds;
}

/// The AIs, and all the memory of a look-ahead.
struct Table {
  Table(const Fight& first, float steps, std::size_t threads)
      : minds{minds_with(steps)}, spares(threads, first),
        scratch(wits::look_ahead_size(ForwardModel::scratch_size(first), threads)) {}

  [[nodiscard]] const Mind& mind_in(const Fight& fight) const {
    return mind_of(minds, fight.world().units[fight.actor()]);
  }

  static int side_in(const Fight& fight) { return fight.world().units[fight.actor()].team; }

  wits::Bundle choose(const auto& rules, const Fight& fight) {
    wits::Generator generator;
    return *wits::LookAhead{rules, spares, scratch}.decide(mind_in(fight), fight, side_in(fight),
                                                           generator);
  }

  wits::Bundle choose_on_threads(const Fight& fight) {
    wits::Generator generator;
    return *wits::LookAhead{ForwardModel{&minds}, spares, scratch}.decide_in_parallel(
        mind_in(fight), fight, side_in(fight), generator,
        [](std::size_t count, const auto& job) { tbb::parallel_for(std::size_t{0}, count, job); });
  }

  wits::Bundle decide(const Fight& fight, wits::Generator generator) {
    return *mind_in(fight).decide(fight.world(), fight.actor(), ForwardModel::pattern_for(fight),
                                  scratch, generator);
  }

  /// Gives the sum of the hashes in which the rollouts end.
  std::uint64_t replay(const Scene& scene) {
    wits::Bundle own = decide(scene.fight, {});
    benchmark::DoNotOptimize(own);
    std::uint64_t endings = 0;
    for (const Rollout& rollout : scene.rollouts) {
      Fight& fight = spares[0] = scene.fight;
      fight.hide();
      fight.carry_out(rollout.first);
      for (const wits::Generator draws : rollout.draws) {
        fight.carry_out(decide(fight, draws));
      }
      endings += fight.outcome().hash;
    }
    return endings;
  }

  Minds minds;
  std::vector<Fight> spares;
  std::vector<std::byte> scratch;
};

const std::vector<Scene>& scenes() {
  static const Terrain terrain = built_in_field();
  static Spectator nobody;
  static const std::vector<Scene> made = [] {
    std::vector<Scene> all;
    for (wits::Generator generator{24}; all.size() < scene_count;) {
      Fight fight{terrain, muster(terrain, generator), nobody};
      for (Table table{fight, 128, 1}; !fight.winner() && all.size() < scene_count;) {
        Scene& scene = all.emplace_back(Scene{fight});
        table.choose(Noting{{&table.minds}, &scene}, fight);
        require(table.replay(scene) == scene.endings, "the plain loop plays the same rollouts");
        fight.carry_out(table.decide(fight, wits::Generator{generator.next()}));
      }
    }
    return all;
  }();
  return made;
}

/// The scenes of a fight differ much in cost, so an iteration takes them all, and is reported for
/// one.
void over_all_scenes(benchmark::State& state, const auto& work) {
  while (state.KeepRunningBatch(scene_count)) {
    for (const Scene& scene : scenes()) {
      auto answer = work(scene);
      benchmark::DoNotOptimize(answer);
    }
  }
}

void steps(benchmark::State& state) {
  Table table{scenes()[0].fight, 128, 1};
  over_all_scenes(state, [&](const Scene& scene) { return table.replay(scene); });
}

void policies(benchmark::State& state) {
  Table table{scenes()[0].fight, 128, 1};
  over_all_scenes(state, [&](const Scene& scene) {
    return table.choose(ForwardModel{&table.minds}, scene.fight);
  });
  state.counters["scratch"] = static_cast<double>(table.scratch.size());
}

void threads(benchmark::State& state) {
  const Fight& first = scenes()[0].fight;
  Table table{first, 128, static_cast<std::size_t>(state.range(0))};
  tbb::task_arena{static_cast<int>(state.range(0))}.execute([&] {
    require(table.choose_on_threads(first) == table.choose(ForwardModel{&table.minds}, first),
            "threads choose as one does");
    over_all_scenes(state,
                    [&](const Scene& scene) { return table.choose_on_threads(scene.fight); });
  });
}

BENCHMARK(steps)->Name("look_ahead/skirmish/steps");
BENCHMARK(policies)->Name("look_ahead/skirmish/policies");
BENCHMARK(threads)->Name("look_ahead/skirmish/threads")->Arg(1)->Arg(2)->UseRealTime();

} // namespace
} // namespace bench::look_ahead
