// error: is listed twice: remove one
// blames: Size
// spares: BelowTen
#include "core/toy_kit.hpp"

toy::Chooser<wits::Fixed<toy::Size, 1>, toy::BelowTen, wits::Set<wits::Tunable<toy::Size, 2>>> ai;
