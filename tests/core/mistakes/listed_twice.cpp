// error: a policy is listed twice
#include "core/toy_kit.hpp"

toy::Chooser<wits::Fixed<toy::Size, 1>, wits::Set<wits::Tunable<toy::Size, 2>>> ai;
