// error: is listed twice: remove one
// blames: Heal
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::planner::Priest, wits::Fixed<wits::planner::Heal, 90>> ai;
