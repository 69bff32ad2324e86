// error: each AI in a Roster needs a name
#include "core/toy_kit.hpp"

#include <wits/roster.hpp>

wits::Roster<toy::Chooser<wits::Best>> roster;
