// error: is listed twice: remove one
// blames: ActionKill
// spares: MoveAny
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::ActionKill, 4>, wits::Fixed<wits::MoveAny, 1>,
                wits::Fixed<wits::ActionKill, 2>>
    ai;
