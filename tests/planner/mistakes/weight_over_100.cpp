// error: this Fixed value is outside the range
// blames: Heal
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::Fixed<wits::planner::Heal, 101>> ai;
