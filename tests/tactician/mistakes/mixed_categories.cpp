// error: must all have the same
// blames: Product
// spares: ActionHeal
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::ActionHeal, 1>,
                wits::Fixed<wits::Product<wits::MoveAny, wits::ActionKill>, 1>>
    ai;
