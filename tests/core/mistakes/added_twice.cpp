// error: is listed twice: remove one
// blames: Size
// spares: BelowTen
#include "core/toy_kit.hpp"

toy::Chooser<>::With<wits::Fixed<toy::Size, 1>, toy::BelowTen, wits::Fixed<toy::Size, 2>> ai;
