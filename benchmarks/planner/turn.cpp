#include "planner/objects.hpp"
#include "planner/workload.hpp"
#include "support/harness.hpp"

#include <wits/planner/presets.hpp>

namespace bench::planner {
namespace {

/// The baseline takes no detours. `planner/preset` times the Priest that does.
using Priest = wits::planner::Priest::Without<wits::SpreadOut, wits::AvoidLongChases>;

template <class Mind>
struct PolicyPriest {
  std::vector<std::byte> scratch;

  void operator()(Scene& scene) {
    wits::Generator generator;
    const auto perform = [&](const wits::Plan& plan) {
      for (const wits::Step& step : plan.steps) {
        if (step.kind == wits::Step::Kind::walk) {
          scene.walk(step.cell);
        } else {
          scene.use(plan.ability, plan.target, step.cell);
        }
      }
    };
    require(static_cast<bool>(Mind{}.take_turn(scene, 0, scratch, generator, perform)),
            "the Priest can take its turn");
  }
};

std::uint64_t history_of(auto& priest, Scene scene) {
  priest(scene);
  return scene.history;
}

struct Contest {
  wits::planner::Grid grid = make_map();
  std::vector<Scene> scenes = make_scenes(grid);
  std::function<void(Scene&)> objects = make_object_priest();
  PolicyPriest<Priest> policies{std::vector<std::byte>(Priest{}.scratch_size(scenes[0]))};
  PolicyPriest<wits::planner::Priest> preset{policies.scratch};

  Contest() {
    for (const Scene& scene : scenes) {
      require(history_of(objects, scene) == history_of(policies, scene),
              "both priests take the same steps");
    }
  }
};

Contest& contest() {
  static Contest shared;
  return shared;
}

void time_turns(benchmark::State& state, auto& priest) {
  cycle_through(state, contest().scenes,
                [&](const Scene& scene) { return history_of(priest, scene); });
}

void objects(benchmark::State& state) { time_turns(state, contest().objects); }
void policies(benchmark::State& state) { time_turns(state, contest().policies); }
void preset(benchmark::State& state) { time_turns(state, contest().preset); }

BENCHMARK(objects)->Name("planner/objects");
BENCHMARK(policies)->Name("planner/policies");
BENCHMARK(preset)->Name("planner/preset");

} // namespace
} // namespace bench::planner
