// All that a Trainer can ask of a game. Each policy reads only its own few.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/facts.hpp>

namespace wits::fact {

// Of a battle.
WITS_DEFINE_FACT(turn);            ///< Counted from 1.
WITS_DEFINE_FACT(effectiveness);   ///< (move, target): 0 where the target is immune.
WITS_DEFINE_FACT(stab);            ///< (move, user): the same-type bonus. Optional: 1.
WITS_DEFINE_FACT(bag);             ///< (bank, party_id): a range of items. Optional: none.
WITS_DEFINE_FACT(can_mega_evolve); ///< (creature). Optional: false.
WITS_DEFINE_FACT(allows_move);     ///< (user, move). Optional: true.
WITS_DEFINE_FACT(are_near);        ///< (BattlePlace, BattlePlace). Optional: true.
WITS_DEFINE_FACT(struggle);        ///< The move of a creature that has no other. Optional.
WITS_DEFINE_FACT(screen_is_up);    ///< (bank, move)
WITS_DEFINE_FACT(can_inflict);     ///< (move, target). Optional: true.

// Of a creature, besides health and max_health.
WITS_DEFINE_FACT(moves);          ///< A range.
WITS_DEFINE_FACT(slot);           ///< Below 0 on the bench. Optional: its index on its bank.
WITS_DEFINE_FACT(party_id);       ///< Optional: 0.
WITS_DEFINE_FACT(last_sent_turn); ///< When it last entered the field: 0 for a lead, -1 for never.
WITS_DEFINE_FACT(attack);
WITS_DEFINE_FACT(defence);
WITS_DEFINE_FACT(special_attack);
WITS_DEFINE_FACT(special_defence);
WITS_DEFINE_FACT(status);         ///< An Ailment.
WITS_DEFINE_FACT(stage);          ///< (stat): how far that stat has been raised.
WITS_DEFINE_FACT(has_revealed);   ///< (move)
WITS_DEFINE_FACT(protect_streak); ///< How many times in a row it has protected itself.

// Of a creature, or of a battle given the creature. Optional: false.
WITS_DEFINE_FACT(trapped); ///< It can neither switch nor flee.
WITS_DEFINE_FACT(forced);  ///< The game has already decided what it does.

// Of a move, besides `target`: a MoveTarget, which is optional and then one_foe.
WITS_DEFINE_FACT(power);
WITS_DEFINE_FACT(category);   ///< A MoveCategory.
WITS_DEFINE_FACT(pp);         ///< The uses left. Optional: 1.
WITS_DEFINE_FACT(own_factor); ///< (user, target, ai): see move_factors.hpp. Optional.

// Of an item.
WITS_DEFINE_FACT(count);  ///< How many are left.
WITS_DEFINE_FACT(stat);   ///< What a boost raises: whatever `stage` takes.
WITS_DEFINE_FACT(amount); ///< The health restored, in points or as a fraction.

} // namespace wits::fact
