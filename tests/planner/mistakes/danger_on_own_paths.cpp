// error: AvoidDanger needs the search of GridPaths
#include <wits/planner.hpp>

namespace ai = wits::planner;

struct ThroughUnits : ai::GridPaths<> {
  static auto search(const auto& scene, ai::Cell start, auto /*held*/, ai::Scratch& scratch) {
    return GridPaths::search(scene, start, {}, scratch);
  }
};

bool decide(const ai::GridScene& scene, ai::Generator& generator) {
  const ai::Planner<ai::Fixed<ai::Attack, 50>, ai::Fixed<ai::AvoidDanger, 1>, ThroughUnits> ghost;
  return static_cast<bool>(ghost.decide(scene, 0, {6}, {}, generator));
}
