// error: never a rule of what is legal
// blames: SeeWalls
// spares: MoveAny
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::Overlook<wits::SeeWalls>> ai;
