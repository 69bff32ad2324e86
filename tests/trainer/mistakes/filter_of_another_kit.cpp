// error: must be `bool allows(
// blames: StayOnTask
// spares: SeePower
#include <wits/planner.hpp>
#include <wits/trainer.hpp>

wits::Generator generator;
auto orders = wits::Trainer<wits::SeePower, wits::StayOnTask>{}.trigger(wits::trainer::Battle{}, {},
                                                                        generator);
