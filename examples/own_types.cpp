// A policy of the game's own, on the game's own types: a troll that will not walk near fire.
#include <wits/tactician.hpp>

#include <array>
#include <cstddef>
#include <cstdio>
#include <vector>

namespace game {

struct Vector {
  float x, y;
};

struct Attack {
  float range;
  int damage;
  static constexpr wits::Targets targets{.foes = true};
};

// [types]
struct Monster {
  int faction;
  Vector location;
  int hit_points;
  std::vector<Attack> attacks;
};

struct Cave {
  std::vector<Monster> units;
  Vector fire;

  // The effect is any type with the facts that the policies read: here, `damage`.
  static Attack simulate(const Monster& /*actor*/, const Attack& attack, const Monster& /*unit*/) {
    return attack;
  }
};
// [/types]

} // namespace game

// [adapter]
template <>
struct wits::Adapter<game::Monster> {
  static int team(const game::Monster& monster) { return monster.faction; }
  static game::Vector position(const game::Monster& monster) { return monster.location; }
  static int health(const game::Monster& monster) { return monster.hit_points; }
  static const auto& skills(const game::Monster& monster) { return monster.attacks; }
  static float move_radius(const game::Monster& /*monster*/) { return 6; }
};
// [/adapter]

// [policy]
struct FearsFire {
  // 1 in the flames, fading to 0 at four paces. `position` is one point, or one in each lane.
  static auto movement(const auto& turn, auto position) {
    return wits::clamped(1 - distance(position, wits::to_vec2(turn.scene.fire)) / 4, 0, 1);
  }
};
// [/policy]

// [troll]
using Goblin = wits::Tactician<wits::Fixed<wits::ActionKill, 1>, wits::Fixed<wits::MoveAny, -0.1>>;
using Troll = Goblin::With<wits::Fixed<FearsFire, -5>>;
// [/troll]

int main() {
  const game::Cave cave{
      .units = {{0, {0, 0}, 90, {{1.5F, 30}}}, {1, {4, 0}, 20, {}}, {1, {-6, 0}, 20, {}}},
      .fire = {4, 0.5F}};
  const wits::Pattern pattern = wits::Pattern::rings(256);
  std::array<std::byte, wits::tactician::scratch_size()> scratch{};
  wits::Generator generator{1};

  const auto tell = [](const char* who, const wits::Result<wits::Bundle>& bundle) {
    if (bundle) {
      std::printf("the %s attacks unit %u\n", who, bundle->target);
    } else {
      std::puts(bundle.error().message);
    }
  };
  tell("goblin", Goblin{}.decide(cave, 0, pattern, scratch, generator));
  tell("troll", Troll{}.decide(cave, 0, pattern, scratch, generator));
}
