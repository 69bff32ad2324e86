// error: do the same job
// blames: PublishedRules ShippedRules
// spares: SeePower
#include <wits/trainer.hpp>

wits::Trainer<wits::PublishedRules, wits::SeePower, wits::ShippedRules> ai;
