// error: only a Tunable can be set
#include "core/toy_kit.hpp"

auto status = toy::Chooser<wits::Fixed<toy::Size, 1>>{}.set<toy::Size>(2);
