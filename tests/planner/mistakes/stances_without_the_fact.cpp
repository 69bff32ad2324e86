// error: SeeStances needs the scene's `stance(actor, unit)`
#include <wits/planner.hpp>

bool decide(const wits::GridScene& scene, wits::Generator& generator) {
  const wits::planner::Warrior::With<wits::SeeStances> guard;
  return static_cast<bool>(guard.decide(scene, 0, {6}, {}, generator));
}
