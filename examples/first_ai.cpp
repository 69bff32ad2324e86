// A first AI: an archer picks where to stand and whom to shoot.
#include <wits/tactician.hpp>

#include <array>
#include <cstdio>

using namespace wits;

// [type]
using Bowman =
    Tactician<Fixed<MoveTowardEnemies, -1>, Fixed<ActionDamage, 1>, Fixed<ActionKill, 4>>;
// [/type]

int main() {
  // [decide]
  const Skill bow{.range = 7, .effect = {.physical_damage = 30}};
  const Scene scene{.units = {{.team = 0, .position = {0, 0}, .skills = {bow}},
                              {.team = 1, .position = {6, 2}},
                              {.team = 1, .position = {8, -3}, .health = 25}}};

  const Pattern pattern = Pattern::rings(256); // made once, at load time
  std::array<std::byte, tactician::scratch_size()> scratch{};
  Generator generator{42};

  const Result<Bundle> bundle = Bowman{}.decide(scene, 0, pattern, scratch, generator);
  // [/decide]
  if (!bundle) {
    std::puts(bundle.error().message);
    return 1;
  }
  std::printf("move to (%.1f, %.1f) and shoot unit %u\n", bundle->destination.x,
              bundle->destination.y, bundle->target);
}
