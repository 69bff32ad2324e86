// error: do the same job
// blames: ByCost ByWeight
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::ByCost, wits::Fixed<wits::planner::Attack, 80>, wits::ByWeight> ai;
