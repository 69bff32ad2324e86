// error: needs a weight: list it as Fixed<It, 1>
// blames: ActionKill
// spares: MoveAny
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::ActionKill> ai;
