// error: if it is for another kit
// blames: ActionKill
// spares: Attack
#include <wits/planner.hpp>
#include <wits/tactician.hpp>

wits::Planner<wits::Fixed<wits::planner::Attack, 80>, wits::Fixed<wits::ActionKill, 4>> ai;
