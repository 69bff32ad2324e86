// error: if it is for another kit
// blames: Attack
// spares: SeePower
#include <wits/planner.hpp>
#include <wits/trainer.hpp>

wits::Trainer<wits::SeePower, wits::Fixed<wits::planner::Attack, 80>> ai;
