// error: do the same job
// blames: ByCost ByWeight
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::ByCost, wits::Fixed<wits::Attack, 80>, wits::ByWeight> ai;
