// error: if it is for another kit
// blames: CanSwitch
// spares: MoveAny
#include <wits/tactician.hpp>
#include <wits/trainer.hpp>

wits::Tactician<wits::Fixed<wits::MoveAny, 1>, wits::CanSwitch> ai;
