// error: needs a weight: list it as Fixed<It, 50>
// blames: Heal
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::planner::Heal> ai;
