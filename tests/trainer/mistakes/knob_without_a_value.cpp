// error: list it as Fixed<It, 1>
// blames: FreshScore
// spares: SeePower
#include <wits/trainer.hpp>

wits::Trainer<wits::SeePower, wits::FreshScore> ai;
