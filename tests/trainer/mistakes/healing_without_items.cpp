// error: CanHeal needs CanUseItem
#include <wits/trainer.hpp>

wits::Trainer<wits::CanHeal> ai;
