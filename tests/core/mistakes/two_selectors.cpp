// error: two listed policies do the same job
#include "core/toy_kit.hpp"

toy::Chooser<wits::Best, wits::BestWithRandomTies> ai;
