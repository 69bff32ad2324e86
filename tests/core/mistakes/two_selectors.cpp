// error: do the same job
// blames: Best BestWithRandomTies
// spares: BelowTen
#include "core/toy_kit.hpp"

toy::Chooser<wits::Best, toy::BelowTen, wits::BestWithRandomTies> ai;
