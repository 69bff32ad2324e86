// A first AI: an archer picks where to stand and whom to shoot.
#include <wits/tactician.hpp>

#include <array>
#include <cstdio>

namespace ai = wits::tactician;

// [type]
using Bowman = ai::Tactician<ai::Fixed<ai::MoveFromNearestFoe, 1>,
                             ai::Fixed<ai::ActionHealthTaken, 0.01>, ai::Fixed<ai::ActionKill, 4>>;
// [/type]

int main() {
  // [decide]
  const ai::Skill bow{.range = 7, .effect = {.physical_damage = 30}};
  const ai::Scene scene{.units = {{.team = 0, .position = {0, 0}, .skills = {bow}},
                                  {.team = 1, .position = {6, 2}},
                                  {.team = 1, .position = {8, -3}, .health = 25}}};

  const ai::Pattern pattern = ai::Pattern::rings(256); // made once, at load time
  std::array<std::byte, ai::scratch_size()> scratch{};
  ai::Generator generator{42};

  const ai::Result<ai::Bundle> bundle = Bowman{}.decide(scene, 0, pattern, scratch, generator);
  // [/decide]
  if (!bundle) {
    std::puts(bundle.error().message);
    return 1;
  }
  std::printf("move to (%.1f, %.1f) and shoot unit %u\n", bundle->destination.x,
              bundle->destination.y, bundle->target);
}
