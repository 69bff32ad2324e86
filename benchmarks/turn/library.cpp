// The library's own turn: as a game uses it, with other kinds of weight and policy, and at scale.
#include "turn/dispatched.hpp"
#include "turn/unoptimised.hpp"
#include "turn/variants.hpp"

#include <chrono>
#include <map>
#include <numeric>

namespace bench::turn {
namespace {

template <class Ai>
using OneLane = Library<typename Ai::template With<LaneWidth<1>>>;

template <class Ai>
std::vector<Bundle> library_picks(Weights weights = Weights::all) {
  return picks_of(*std::make_unique<Library<Ai>>(), weights);
}

const bool added = add_turns<OneLane>("scalar") && add_turns<Library>("policies");

/// MoveTowardEnemies, as a game would write it.
// [prepare]
struct Chase {
  struct Pull {
    Vec2 centre;
    float slope;
  };

  static Pull prepare(const auto& turn) {
    Vec2 total{0, 0};
    float count = 0;
    for (const tactician::Body& body : turn.bodies) {
      if (body.is_alive && !body.is_ally) {
        total = total + body.position;
        ++count;
      }
    }
    const Vec2 centre{total.x / count, total.y / count};
    return {centre, 1 / (distance(turn.start, centre) + turn.move_radius)};
  }

  static auto movement(const Pull& pull, auto position) {
    return 1 - distance(position, pull.centre) * pull.slope;
  }
};
// [/prepare]

/// The same, taking one position at a time.
struct ScalarChase : Chase {
  static float movement(const Pull& pull, Vec2 position) { return Chase::movement(pull, position); }
};

template <auto Decide>
struct BuiltApart {
  Bundle decide(const Fight& fight, Generator& generator) {
    return Decide(fight, pattern, memory, generator);
  }
  std::array<std::byte, tactician::scratch_size()> memory{};
};

/// Before each turn it writes more memory than the core's own caches hold, as the rest of a frame
/// would. Only the turn is timed.
void time_cold(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  Library<All> library;
  Generator generator{2};
  std::vector<std::uint64_t> frame(std::size_t{8} << 20U); // 64 MB
  cycle_through(state, fights, [&](const Fight& fight) {
    for (std::size_t index = 0; index < frame.size(); index += 8) {
      ++frame[index];
    }
    benchmark::ClobberMemory();
    const auto before = Clock::now();
    const Bundle pick = library.decide(fight, generator);
    state.SetIterationTime(std::chrono::duration<double>(Clock::now() - before).count());
    return pick;
  });
}

struct CountingFight : Fight {
  [[nodiscard]] Effect simulate(const Fighter& actor, const Skill& skill,
                                const Fighter& unit) const {
    ++*calls;
    return Fight::simulate(actor, skill, unit);
  }
  std::size_t* calls;
};

/// The count does not depend on the weights, so the quickest AI to compile will do.
void count_simulations(benchmark::State& state) {
  using Ai = Tactician<Fixed<ActionDamage, 1>, LaneWidth<1>>;
  std::size_t calls = 0;
  std::vector<std::byte> scratch(tactician::scratch_size());
  Generator generator{2};
  cycle_through(state, fights, [&](const Fight& fight) {
    return *Ai{}.decide(CountingFight{fight, &calls}, 0, pattern, scratch, generator);
  });
  state.counters["calls"] = {static_cast<double>(calls), benchmark::Counter::kAvgIterations};
}

/// Reports the mean time of the slowest 1 % of scenes over the mean of all. Each scene's time is
/// its shortest, which leaves out interruptions.
void time_slowest_scenes(benchmark::State& state) {
  using Clock = std::chrono::steady_clock;
  Library<All> library;
  Generator generator{2};
  std::vector<double> times(fights.size(), std::numeric_limits<double>::infinity());
  for ([[maybe_unused]] auto iteration : state) {
    for (std::size_t scene = 0; scene < fights.size(); ++scene) {
      const auto before = Clock::now();
      benchmark::DoNotOptimize(library.decide(fights[scene], generator));
      times[scene] =
          std::min(times[scene], std::chrono::duration<double>(Clock::now() - before).count());
    }
  }
  std::sort(times.rbegin(), times.rend());
  const auto mean_of_first = [&](std::size_t count) {
    return std::accumulate(times.begin(), times.begin() + static_cast<std::ptrdiff_t>(count), 0.0) /
           static_cast<double>(count);
  };
  state.counters["slowest"] = mean_of_first(times.size() / 100 + 1) / mean_of_first(times.size());
}

template <class Ai>
void time_at_scale(benchmark::State& state, std::size_t positions,
                   const std::vector<Fight>& scenes) {
  const Pattern rings = Pattern::rings(positions);
  std::vector<std::byte> scratch(Ai::scratch_size(scenes[0], rings));
  Generator generator{2};
  cycle_through(state, scenes, [&](const Fight& fight) {
    const Result<Bundle> pick = Ai{}.decide(fight, 0, rings, scratch, generator);
    require(static_cast<bool>(pick), "every large scene has a pick");
    return *pick;
  });

  static std::map<std::pair<std::size_t, const Fight*>, double> bundles;
  const auto [entry, is_new] = bundles.try_emplace({positions, scenes.data()});
  if (is_new) {
    for (const Fight& fight : scenes) {
      entry->second +=
          static_cast<double>(bundles_in(fight, rings)) / static_cast<double>(scenes.size());
    }
  }
  state.counters["bundles"] = entry->second;
  state.counters["scratch"] = static_cast<double>(scratch.size());
}

template <class Modifier, int Copy>
struct Again : Modifier {};

template <int Copy>
struct Copies {
  template <class Modifier, Number Value>
  using Weight = Fixed<Again<Modifier, Copy>, Value>;
};

template <int... Copy>
using Repeating = Tactician<AllWeights<Copies<Copy>::template Weight>...>;

#if defined(__clang_analyzer__) // A linter learns nothing from more copies.
using Repeated = Repeating<0>;
#else
using Repeated = Repeating<0, 1, 2, 3, 4, 5, 6, 7, 8, 9>;
#endif

/// The usual fights, each with nine copies of its units far off.
std::vector<Fight> fights_with_onlookers() {
  std::vector<Fight> scenes = fights;
  for (Fight& fight : scenes) {
    const std::vector<Fighter> near_by = fight.units;
    for (int copy = 1; copy < 10; ++copy) {
      for (Fighter unit : near_by) {
        unit.position = unit.position + wits::tactician::detail::direction_at(copy / 9.0) * 50.F;
        fight.units.push_back(unit);
      }
    }
  }
  return scenes;
}

void more_positions(benchmark::State& state) {
  time_at_scale<All>(state, static_cast<std::size_t>(state.range(0)), fights);
}
void usual_scale(benchmark::State& state) { time_at_scale<All>(state, 1024, fights); }
void more_units(benchmark::State& state) {
  static const std::vector<Fight> crowded = random_fights(80);
  time_at_scale<All>(state, 1024, crowded);
}
void distant_units(benchmark::State& state) {
  static const std::vector<Fight> watched = fights_with_onlookers();
  time_at_scale<All>(state, 1024, watched);
}
void more_modifiers(benchmark::State& state) { time_at_scale<Repeated>(state, 1024, fights); }

BENCHMARK(time_turn<Library<Tactician<AllWeights<Tunable>>>, Weights::all>)
    ->Name("overhead/tunable");
BENCHMARK(time_turn<Library<Tactician<AllWeights<Fixed, Chase>>>, Weights::all>)
    ->Name("overhead/own_modifier");
BENCHMARK(time_turn<Library<Tactician<AllWeights<Fixed, ScalarChase>>>, Weights::all>)
    ->Name("overhead/scalar_modifier");
BENCHMARK(time_turn<BuiltApart<decide_unoptimised>, Weights::all>)->Name("overhead/unoptimised");
BENCHMARK(time_turn<BuiltApart<decide_dispatched>, Weights::all>)
    ->Name("turn/all/dispatched")
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(time_cold)->Name("overhead/cold_caches")->UseManualTime()->Iterations(64);
BENCHMARK(count_simulations)->Name("overhead/simulations")->Iterations(256);
BENCHMARK(time_slowest_scenes)->Name("overhead/slowest_scenes");
BENCHMARK(more_positions)->Name("scale/positions")->Arg(1024)->Arg(10'240);
BENCHMARK(usual_scale)->Name("scale/units/16");
BENCHMARK(more_units)->Name("scale/units/160");
BENCHMARK(distant_units)->Name("scale/distant_units/160");
BENCHMARK(usual_scale)->Name("scale/modifiers/26");
BENCHMARK(more_modifiers)->Name("scale/modifiers/260");

} // namespace

const std::vector<Bundle>& expected_picks(Weights weights) {
  static const std::array picks{library_picks<All>(), library_picks<Sparse>(),
                                library_picks<Threshold>(), library_picks<All>(Weights::cone)};
  return picks.at(static_cast<std::size_t>(weights));
}

} // namespace bench::turn
