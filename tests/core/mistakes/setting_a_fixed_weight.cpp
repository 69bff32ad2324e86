// error: list this policy as Tunable<It, 1>
// blames: Size
// spares: BelowTen
#include "core/toy_kit.hpp"

auto status = toy::Chooser<toy::BelowTen, wits::Fixed<toy::Size, 1>>{}.set<toy::Size>(2);
