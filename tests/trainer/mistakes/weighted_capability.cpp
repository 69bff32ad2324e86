// error: list this policy without Fixed or Tunable
// blames: CanSwitch
// spares: SeePower
#include <wits/trainer.hpp>

wits::Trainer<wits::SeePower, wits::Fixed<wits::CanSwitch, 2>> ai;
