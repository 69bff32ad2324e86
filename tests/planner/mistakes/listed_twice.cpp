// error: is listed twice: remove one
// blames: Heal
// spares: Attack
#include <wits/planner.hpp>

wits::Planner<wits::Priest, wits::Fixed<wits::Heal, 90>> ai;
