// What scripts/build-cost compiles: the decision of TYPES different AIs of one kit.
#include <type_traits>
#include <utility>

/// Keeps the code of `Decide<N>::call` for each N.
template <template <int> class Decide, int... N>
auto kept(int which, std::integer_sequence<int, N...> /*all*/) {
  static constexpr decltype(&Decide<0>::call) calls[]{&Decide<N>::call...};
  return calls[which];
}

inline constexpr auto types = std::make_integer_sequence<int, TYPES>{};

#if defined(STANDARD)
#include <algorithm>
#include <functional>
#include <random>
#include <string>
#include <vector>
#endif

#if defined(TRAINER)
#include <wits/trainer.hpp>

template <int N>
struct Battler {
  using Ai = std::conditional_t<N == 0, wits::TrainerLv7,
                                wits::TrainerLv7::With<wits::Fixed<wits::HealScore, N / 16.0>>>;

  static auto call(const wits::trainer::Battle& battle, wits::Generator& generator) {
    return Ai{}.trigger(battle, {}, generator);
  }
};

auto trainer(int which) { return kept<Battler>(which, types); }
#endif

#if defined(TACTICIAN)
#include <wits/tactician.hpp>

template <int N>
struct Skirmisher {
  using Ai =
      wits::Tactician<wits::Fixed<wits::MoveTowardEnemies, N + 1>,
                      wits::Fixed<wits::MoveAvoidDamage, 1.1>, wits::Fixed<wits::ActionDamage, 1>,
                      wits::Fixed<wits::ActionKill, N + 1>,
                      wits::Fixed<wits::TargetLowestHealth, 0.3>>;

  static auto call(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
                   std::span<std::byte> scratch, wits::Generator& generator) {
    return Ai{}.decide(scene, 0, pattern, scratch, generator);
  }
};

auto tactician(int which) { return kept<Skirmisher>(which, types); }
#endif

#if defined(TOOLS)
#include <wits/profile.hpp>
#include <wits/tactician.hpp>
#include <wits/trace.hpp>

std::string traced(const wits::tactician::Scene& scene, const wits::Pattern& pattern,
                   std::span<std::byte> scratch, wits::Generator& generator) {
  wits::Tactician<wits::Tunable<wits::MoveTowardEnemies, 1>, wits::Tunable<wits::ActionDamage, 1>,
                  wits::Tunable<wits::TargetLowestHealth, 0.3>>
      ai;
  if (const auto status = wits::apply_profile(wits::read_profile("raider.toml"), ai); !status) {
    return status.message();
  }
  wits::Trace trace;
  static_cast<void>(
      ai.decide(scene, 0, pattern, scratch, generator, wits::Recorder{trace, ai, scene, 0}));
  return wits::write_trace(trace);
}
#endif

#if defined(HANDLE)
#include <wits/tactician/any.hpp>

struct Level;

wits::Result<wits::Bundle> through_a_handle(const wits::AnyTactician<Level>& ai, const Level& level,
                                            const wits::Pattern& pattern,
                                            std::span<std::byte> scratch,
                                            wits::Generator& generator) {
  return ai.decide(level, 0, pattern, scratch, generator);
}
#endif

#if defined(PLANNER)
#include <wits/planner.hpp>

template <int N>
struct Adventurer {
  using Ai = wits::planner::Priest::With<wits::Fixed<wits::planner::Attack, N + 10>>;

  static auto call(const wits::GridScene& scene, std::span<std::byte> scratch,
                   wits::Generator& generator) {
    return Ai{}.decide(scene, 0, wits::Budget{5}, scratch, generator);
  }
};

auto planner(int which) { return kept<Adventurer>(which, types); }
#endif

#if defined(UTILITY)
#include <wits/utility.hpp>

struct Needs {
  float hunger;
  float fatigue;
};
struct Hunger {
  static float measure(const Needs& needs) { return needs.hunger; }
};
struct Fatigue {
  static float measure(const Needs& needs) { return needs.fatigue; }
};

template <int N>
struct Villager {
  struct Eat : wits::Option<wits::Consider<Hunger, wits::Logistic<N + 1, 0.5>>> {};
  struct Sleep : wits::Option<wits::Consider<Fatigue, wits::Polynomial<2>>> {};

  static bool call(const Needs& needs, wits::Generator& generator) {
    const auto pick = wits::Utility<Eat, Sleep>{}.decide(needs, generator);
    return pick && pick->template is<Eat>();
  }
};

auto utility(int which) { return kept<Villager>(which, types); }
#endif
