// The facts that more than one kit reads, so that one Adapter serves them all.
#pragma once

#include <wits/core/fact.hpp>

namespace wits::fact {

WITS_DEFINE_FACT(units);      ///< Of a scene: a range of all its units, the fallen too.
WITS_DEFINE_FACT(creatures);  ///< Of a battle: (bank) gives its creatures, benched and fainted too.
WITS_DEFINE_FACT(team);       ///< Of a unit: equal for allies, unequal for foes.
WITS_DEFINE_FACT(health);     ///< Of a unit: at 0 or below it has fallen.
WITS_DEFINE_FACT(max_health); ///< Of a unit.
WITS_DEFINE_FACT(position);   ///< Of a unit or an obstacle: anything with the facts x and y.
WITS_DEFINE_FACT(x);          ///< Of a position.
WITS_DEFINE_FACT(y);          ///< Of a position.
WITS_DEFINE_FACT(buffs);      ///< Of a unit: an unsigned number with a bit for each buff it has.
WITS_DEFINE_FACT(range);      ///< Of a skill or an ability: how far away its target may be.
WITS_DEFINE_FACT(target); ///< Of a charge: the index of the unit aimed at. Of a move: its reach.
WITS_DEFINE_FACT(action_points); ///< Of a unit: what it may spend in a turn.
WITS_DEFINE_FACT(cost);          ///< Of a skill, an ability or a place, in action points.
WITS_DEFINE_FACT(radius);        ///< Of a unit, an obstacle, or the path of a charged skill.
WITS_DEFINE_FACT(board);         ///< Of a scene: a Board.
WITS_DEFINE_FACT(mover);         ///< Of a unit: its kind of mover on that board.

WITS_DEFINE_FACT(kind);  ///< Of an item: an ItemKind. Of a status: a number or an enum.
WITS_DEFINE_FACT(cures); ///< Of an item: (Ailment). Of an effect: whether it ends harmful statuses.

// Of a skill or an ability.
WITS_DEFINE_FACT(uses_left);   ///< At 0 it cannot be used, and below 0 it has no limit.
WITS_DEFINE_FACT(least_range); ///< How near its target may be.
WITS_DEFINE_FACT(blockable);   ///< Whether a body in the way stops it. Also of a charge.
WITS_DEFINE_FACT(cooldown);    ///< Above 0, it can be used only once in a turn.
WITS_DEFINE_FACT(ends_turn);   ///< Whether nothing may follow it.

} // namespace wits::fact
