// error: if it is for another kit
// blames: Attack
// spares: Nap
#include <wits/planner.hpp>
#include <wits/utility/ai.hpp>

struct Nap : wits::Option<> {};
wits::Utility<Nap, wits::Fixed<wits::planner::Attack, 80>> ai;
