// All that the Planner can ask of a game's types. Those that other kits read too are named here
// and defined in <wits/facts.hpp>.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/facts.hpp>
#include <wits/patience.hpp>

#include <cstdint>

namespace wits {

/// Which stock action uses an ability. A game's own actions know theirs by facts of their own.
enum class Purpose : std::uint8_t { strike, shoot, heal, buff, nuke, other };

namespace fact {

// Of a scene, besides units, stance and board.
WITS_DEFINE_FACT(grid);
WITS_DEFINE_FACT(danger);   ///< (actor, Cell): how bad it is to be there. Optional.
WITS_DEFINE_FACT(estimate); ///< (actor, ability, target): the health that it would take or give.

// Of a unit, besides team, health, max_health, buffs, radius, mover, and a position with x and y.
WITS_DEFINE_FACT(abilities); ///< A range of its weapons, spells and items.

// Of an ability, besides its cost and the buffs that it gives. Its range, uses_left, least_range,
// blockable, cooldown and ends_turn are optional.
WITS_DEFINE_FACT(purpose);      ///< A Purpose.
WITS_DEFINE_FACT(blast_radius); ///< Optional: 0.

// Of a grid.
WITS_DEFINE_FACT(columns);
WITS_DEFINE_FACT(rows);
WITS_DEFINE_FACT(walk_cost);    ///< (x, y): to step onto the cell. 0 forbids it.
WITS_DEFINE_FACT(blocks_sight); ///< (x, y)

} // namespace fact
} // namespace wits
