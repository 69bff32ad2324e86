// error: list this policy without Fixed or Tunable
#include <wits/trainer.hpp>

wits::Trainer<wits::Fixed<wits::CanSwitch, 2>> ai;
