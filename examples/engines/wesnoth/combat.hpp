// Wesnoth's rules of combat: how hard and how often each side of a fight hits.
#pragma once

#include "engines/wesnoth/odds.hpp"
#include "engines/wesnoth/state.hpp"

#include <algorithm>

namespace wesnoth {

/// A unit as it would stand in a fight.
struct Footing {
  const Unit* unit = nullptr;
  Hex hex = 0;
  int health = 0;
  int defense = 0;
  int bonus = 0; ///< To its damage in per cent, from the light and from leadership.
  bool is_slowed = false;
};

/// `light` is the lawful bonus by terrain.
Footing footing_of(const Game& game, const Unit& unit, Hex hex, const std::vector<int>& light);

/// Whether a comrade of the attacker stands on the far side of the defender.
bool is_flanked(const Game& game, const Footing& attacker, const Footing& defender);

/// The weapon that the defender is expected to answer with: its strongest of that range, if any.
const Weapon* answer_to(const Weapon& weapon, const Footing& attacker, const Footing& defender);

Fight fight_of(const Footing& attacker, const Weapon& weapon, const Footing& defender,
               const Weapon* answer, bool is_flanked);

/// The experience that a fight with a unit gives.
inline int experience_from(const Unit& other, bool has_killed) {
  return has_killed ? std::max(4, 8 * other.kind->level) : other.kind->level;
}

} // namespace wesnoth
