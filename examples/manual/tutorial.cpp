// The program that docs/tutorial.md builds step by step: a wolf, two sheep and a camp fire.
// [game]
#include <wits/tactician.hpp>

#include <array>
#include <cstdio>
#include <string>
#include <vector>

struct Vector {
  float x, y;
};

struct Weapon {
  std::string name;
  float range;
  int damage;
};

struct Beast {
  std::string name;
  int team;
  Vector location;
  int health, max_health;
  std::vector<Weapon> weapons;
};

struct Camp {
  std::vector<Beast> units;
  Vector fire;
};
// [/game]

// [type]
using Wolf =
    wits::Tactician<wits::Fixed<wits::ActionHealthTaken, 0.02>, wits::Fixed<wits::ActionKill, 1>,
                    wits::Fixed<wits::MoveTowardEnemies, 0.1>>;
static_assert(std::is_empty_v<Wolf>);
// [/type]

// [adapters]
template <>
struct wits::Adapter<Beast> {
  static Vector position(const Beast& beast) { return beast.location; }
  static const auto& skills(const Beast& beast) { return beast.weapons; }
  static float move_radius(const Beast& /*beast*/) { return 6; }
};

template <>
struct wits::Adapter<Weapon> {
  static wits::Targets targets(const Weapon& /*weapon*/) { return {.foes = true}; }
};

struct Wound {
  int damage;
};

template <>
struct wits::Adapter<Camp> {
  static Wound simulate(const Camp& /*camp*/, const Beast& /*actor*/, const Weapon& weapon,
                        const Beast& /*victim*/) {
    return {weapon.damage};
  }
};
// [/adapters]

// [hunt]
template <class Ai, class Tracer = wits::NoTracer>
void hunt(const Ai& ai, const Camp& camp, Tracer&& tracer = {}) {
  static const wits::Pattern pattern = wits::Pattern::rings(256);
  std::array<std::byte, wits::tactician::scratch_size()> scratch;
  wits::Generator generator{42};

  const wits::Result<wits::Bundle> bundle = ai.decide(camp, 0, pattern, scratch, generator, tracer);
  if (!bundle) {
    std::puts(bundle.error().message);
  } else if (bundle->acts()) {
    std::printf("The wolf runs to (%.1f, %.1f) and bites the %s.\n", bundle->destination.x,
                bundle->destination.y, camp.units[bundle->target].name.c_str());
  }
}
// [/hunt]

// [policy]
struct NearFire {
  // 1 in the flames, fading to 0 at six paces.
  static auto movement(const auto& turn, auto position) {
    return wits::clamped(1 - distance(position, wits::to_vec2(turn.scene.fire)) / 6, 0, 1);
  }
};

using WaryWolf = Wolf::With<wits::Tunable<NearFire, -8>>;
static_assert(sizeof(WaryWolf) == sizeof(float));
// [/policy]

// [trace-headers]
#include <wits/trace/explain.hpp>
#include <wits/trace/recorder.hpp>
// [/trace-headers]

int main() {
  // [first]
  const Camp camp{.units = {{"wolf", 0, {0, 0}, 80, 80, {{"bite", 1.5F, 25}}},
                            {"lamb", 1, {4, 0}, 20, 20, {}},
                            {"ram", 1, {-5, 2}, 60, 60, {}}},
                  .fire = {4.5F, 0.5F}};
  hunt(Wolf{}, camp);
  // [/first]

  // [wary]
  const WaryWolf wary;
  hunt(wary, camp);
  // [/wary]

  // [tune]
  WaryWolf starving;
  if (const wits::Status status = starving.set("NearFire", -1); !status) {
    std::puts(status.error().message);
  }
  hunt(starving, camp);
  // [/tune]

  // [explain]
  wits::Trace trace;
  hunt(wary, camp, wits::Recorder{trace, wary, camp, 0});
  std::fputs(wits::explain(trace).c_str(), stdout);
  // [/explain]
}
