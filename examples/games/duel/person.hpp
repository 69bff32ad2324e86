// A player at a terminal.
#pragma once

#include "games/duel/game.hpp"

#include <iosfwd>

namespace duel {

/// Prints numbered menus, and asks again after a bad answer. If the input ends, it throws
/// common::InputError.
Player person_at(std::istream& input, std::ostream& output);

} // namespace duel
