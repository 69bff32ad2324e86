// error: a policy is listed twice
#include <wits/trainer.hpp>

wits::Trainer<wits::SeePower, wits::CanSwitch, wits::SeePower> ai;
