// error: a listed policy reads the fact `estimate`
#include <wits/planner.hpp>

struct Cave {
  wits::planner::Grid grid;
  std::vector<wits::planner::Character> units;
};

bool decide(const Cave& cave, wits::Generator& generator) {
  const wits::Planner<wits::Fixed<wits::planner::Attack, 50>, wits::PreferEffective> ai;
  return static_cast<bool>(ai.decide(cave, 0, {6}, {}, generator));
}
