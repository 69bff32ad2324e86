// error: an action needs a weight
#include <wits/planner.hpp>

wits::Planner<wits::Attack> ai;
