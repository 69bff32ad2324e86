// error: this Fixed value is outside the range
#include <wits/planner.hpp>

wits::Planner<wits::Fixed<wits::Attack, 101>> ai;
