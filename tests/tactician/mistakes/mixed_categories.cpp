// error: must all have the same one
#include <wits/tactician.hpp>

wits::Tactician<wits::Fixed<wits::Product<wits::MoveAny, wits::ActionKill>, 1>> ai;
