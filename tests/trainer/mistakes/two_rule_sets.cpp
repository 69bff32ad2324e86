// error: two listed policies do the same job
#include <wits/trainer.hpp>

wits::Trainer<wits::PublishedRules, wits::ShippedRules> ai;
