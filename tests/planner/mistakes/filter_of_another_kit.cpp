// error: must be `bool allows(
// blames: SwitchCooldown
// spares: Attack
#include <wits/planner.hpp>
#include <wits/trainer.hpp>

auto plan(const wits::GridScene& scene, wits::Generator& generator) {
  using Ai = wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::SwitchCooldown>;
  return Ai{}.decide(scene, 0, {}, {}, generator);
}
