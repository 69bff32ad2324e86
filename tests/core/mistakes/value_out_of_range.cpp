// error: outside the range that its policy allows
// blames: Patience
// spares: BelowTen
#include "core/toy_kit.hpp"

toy::Chooser<toy::BelowTen, wits::Fixed<toy::Patience, 2>> ai;
