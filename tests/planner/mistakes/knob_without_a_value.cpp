// error: list it as Fixed<It, 1>
// blames: HealThreshold
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::HealThreshold> ai;
