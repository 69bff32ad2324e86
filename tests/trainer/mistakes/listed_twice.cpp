// error: is listed twice: remove one
// blames: CanSwitch
// spares: SeePower
#include <wits/trainer.hpp>

wits::Trainer<wits::CanSwitch, wits::SeePower, wits::CanSwitch> ai;
