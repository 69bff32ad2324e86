// error: give it a const member `max_health`
// blames: Heal
// spares: Attack
#include <wits/planner.hpp>

struct Goblin {
  int team;
  wits::planner::Cell position;
  int health;
  float action_points;
  std::vector<wits::GridAbility> abilities;
};
struct Cave {
  wits::planner::Grid grid;
  std::vector<Goblin> units;
};

auto plan(const Cave& scene, wits::Generator& generator) {
  using Ai =
      wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::Fixed<wits::planner::Heal, 50>>;
  return Ai{}.decide(scene, 0, {}, {}, generator);
}
