// error: do the same job
// blames: ByCost Spendthrift
// spares: Attack
#include <wits/planner.hpp>

struct Spendthrift {
  static float rank(const wits::Plan& plan) { return -plan.cost; }
};

auto plan(const wits::GridScene& scene, wits::Generator& generator) {
  using Ai = wits::Planner<wits::ByCost, wits::Fixed<wits::planner::Attack, 80>, Spendthrift>;
  return Ai{}.decide(scene, 0, {}, {}, generator);
}
