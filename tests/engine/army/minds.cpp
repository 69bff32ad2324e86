// The one file that names the AI types. It includes them after X11, as a file that uses GLX would.
// clang-format off
#include <X11/Xlib.h>
#include <X11/Xutil.h>
// clang-format on

#include "engine/army/minds.hpp"

#include <wits/planner.hpp>
#include <wits/tactician.hpp>
#include <wits/trainer.hpp>
#include <wits/utility.hpp>

#include <type_traits>

static_assert(std::is_same_v<Status, int> && None == 0, "X11's own names keep their meaning");
static_assert(wits::Status{});

// [ground]
WITS_GROUND_PLANE(army::Vector3, x, z);
// [/ground]

template <>
struct wits::Adapter<army::Soldier> {
  static const auto& skills(const army::Soldier& soldier) { return soldier.weapons; }
  static const auto& abilities(const army::Soldier& soldier) { return soldier.weapons; }
};
template <>
struct wits::Adapter<army::Weapon> {
  static Targets targets(const army::Weapon& /*weapon*/) { return {.foes = true}; }
  static Purpose purpose(const army::Weapon& /*weapon*/) { return Purpose::shoot; }
};
template <>
struct wits::Adapter<army::Technique> {
  static MoveCategory category(const army::Technique& /*move*/) { return MoveCategory::physical; }
};

// [require]
WITS_REQUIRE_FACT(damage, army::Weapon);
// [/require]

namespace army {

struct Fatigue {
  static float measure(const Guard& guard) { return guard.fatigue; }
};
struct Noises {
  static const auto& targets(const Guard& guard) { return guard.noises; }
};
struct Loudness {
  static float measure(const Guard& /*guard*/, float noise) { return noise; }
};
struct Sleep : wits::Option<Fatigue> {};
struct Investigate : wits::Option<Noises, Loudness, wits::Fixed<wits::Cooldown, 5>> {};
struct Listen : wits::Option<Noises, Loudness, wits::Fixed<wits::Cooldown, 5>> {};

// [source]
using Raider =
    wits::Tactician<wits::Fixed<wits::ActionDamage, 1>, wits::Fixed<wits::MoveAny, -0.1>>;
using Coward = Raider::With<wits::Fixed<wits::ActionDamage, -1>>;
using Archer = wits::Planner<wits::Fixed<wits::RangedAttack, 50>>;
using Tamer = wits::Trainer<wits::SeePower>;

Minds make_minds() {
  static const wits::Pattern pattern = wits::Pattern::rings(64);
  return {.pattern = &pattern,
          .raider = wits::AnyTactician<Level>::of<Raider>(),
          .coward = wits::AnyTactician<Level>::of<Coward>(),
          .sniper = wits::AnyTactician<Level, Spot>::of<Raider>(),
          .archer = wits::AnyPlanner<Level>::of<Archer>(),
          .tamer = wits::AnyTrainer<Arena>::of<Tamer>(),
          .sentry = wits::AnyUtility<Guard>::of<wits::Utility<Sleep, Investigate>>(),
          .sleeper = wits::AnyUtility<Guard>::of<wits::Utility<Sleep>>(),
          .lookout = wits::AnyUtility<Guard>::of<wits::Utility<Sleep, Listen>>()};
}
// [/source]

} // namespace army
