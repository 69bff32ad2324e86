// What the Planner reads from a game's types, beside the facts that kits share.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/facts.hpp>

#include <cstdint>

namespace wits {

/// Which stock action uses an ability. A game's own actions know theirs by facts of their own.
enum class Purpose : std::uint8_t { strike, shoot, heal, buff, nuke, other };

namespace fact {

WITS_DEFINE_FACT(action_points); ///< Of a unit: what it may spend in a turn.
WITS_DEFINE_FACT(abilities);     ///< Of a unit: a range of its weapons, spells and items.
WITS_DEFINE_FACT(purpose);       ///< Of an ability: a Purpose.
WITS_DEFINE_FACT(cost);          ///< Of an ability, in action points.
WITS_DEFINE_FACT(blast_radius);  ///< Of an area spell.
WITS_DEFINE_FACT(uses_left);     ///< Of an ability, optional: at 0 it is not used.

WITS_DEFINE_FACT(grid);         ///< Of a scene.
WITS_DEFINE_FACT(columns);      ///< Of a grid.
WITS_DEFINE_FACT(rows);         ///< Of a grid.
WITS_DEFINE_FACT(walk_cost);    ///< Of a grid, given x and y: to step onto the cell. 0 forbids it.
WITS_DEFINE_FACT(blocks_sight); ///< Of a grid, given x and y.

} // namespace fact
} // namespace wits
