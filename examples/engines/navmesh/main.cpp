// A hunter finds the gap in a wall, and asks Detour about few of the positions that it weighs.
#include "engines/navmesh/courtyard.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

int main() {
  using namespace navmesh;
  NavMesh mesh{courtyard_level, wits::tactician::Unit{}.radius};
  Courtyard scene = courtyard(mesh);
  wits::tactician::Unit& quarry = scene.units[1];

  const wits::Pattern pattern = wits::Pattern::rings(1024);
  std::vector<std::byte> scratch(wits::tactician::scratch_size());
  wits::Generator generator{1};

  fmt::print("turn  positions  routes  rays  choice\n");
  for (int turn = 1; turn <= 20 && quarry.health > 0; ++turn) {
    const wits::Result<wits::Bundle> bundle =
        Hunter{}.decide(scene, 0, pattern, scratch, generator);
    if (!bundle) {
      fmt::print(stderr, "{}\n", bundle.error().message);
      return 1;
    }
    scene.units[0].position = bundle->destination;
    if (bundle->acts()) {
      quarry.health -= scene.units[0].skills[bundle->skill].effect.physical_damage;
    }
    fmt::print("{:4}  {:9}  {:6}  {:4}  go to ({:.1f}, {:.1f}){}\n", turn, pattern.size(),
               std::exchange(mesh.routes, 0), std::exchange(mesh.rays, 0), bundle->destination.x,
               bundle->destination.y, bundle->acts() ? " and shoot" : "");
  }
}
