// Plays a skirmish forward: what a command does, and what happens between turns.
#pragma once

#include "engines/wesnoth/combat.hpp"

namespace wesnoth {

/// The fight that the attacker would have from a hex, as the units stand now.
Fight fight_from(const Game& game, const Unit& attacker, Hex hex, const Weapon& weapon,
                 const Unit& defender);

/// Carries out a legal command, and gives the wounds of the attacker and the defender, if any. A
/// unit that falls leaves its hex, and stays in the list with no health.
std::array<Wounds, 2> perform(Game& game, const Command& command, wits::Generator dice);

/// Hands the move to the other side, whose units heal or suffer from poison.
void end_turn(Game& game);

} // namespace wesnoth
