// error: outside the range that its policy allows
#include "core/toy_kit.hpp"

toy::Chooser<wits::Fixed<toy::Patience, 2>> ai;
