// What the levels above 7 can ask of a game, besides <wits/trainer/facts.hpp>.
#pragma once

#include <wits/core/fact.hpp>

namespace wits {

/// What a move does to one creature besides damage. A game says what its statuses mean in these
/// terms: a burn may be `{.attack = 0.5F, .wear = 1.F / 16}`, and sleep `{.turns_lost = 2}`.
struct CreatureChange {
  float attack = 1; ///< This and the next four multiply the stat as it now stands.
  float defence = 1;
  float special_attack = 1;
  float special_defence = 1;
  float speed = 1;
  float health = 0; ///< The share of max_health gained at once, or lost if below 0.
  float wear = 0;   ///< The share of max_health lost each turn from now on.
  float turns_lost = 0;

  friend constexpr bool operator==(const CreatureChange&, const CreatureChange&) = default;
};

/// All that a move does besides damage, if it works. What would fail now is left out.
struct MoveConsequences {
  CreatureChange user{};
  CreatureChange target{}; ///< Is ignored where the target is the user.
  float drain = 0;         ///< The share of the damage that the user regains. Recoil is below 0.
  float worth = 0;         ///< Any other good, such as a screen. A creature's whole health is 1.
  bool protects = false;   ///< The user is not hit this turn.
  float charge_turns = 0;  ///< The turns that the user spends before the move works.
  /// Moves with the same number here do not add up, as two that lay one snare, or two that give a
  /// status to one foe. At 0, moves are taken to be the same if their consequences are equal.
  int exclusive_group = 0;
  /// The share of max_health that it adds to what each foe loses on entering. Clearing is below 0.
  float hazard = 0;
  float own_hazard = 0;      ///< The same for the user's own bank.
  bool switches_out = false; ///< The user then leaves the field, and its trainer picks who comes.

  friend constexpr bool operator==(const MoveConsequences&, const MoveConsequences&) = default;
};

/// What already weighs on a creature. All but turns_lost are shares of its max_health.
struct CreatureBurdens {
  float wear = 0;       ///< Lost each turn, or regained if below 0.
  float entry_cost = 0; ///< Lost on entering the field.
  float turns_lost = 0; ///< Before it can act again.
  float exit_cost = 0; ///< What a switch would throw away, such as boosts, less what it would cure.
  float recovery = 0;  ///< What a foe is known to regain by spending a turn.
};

namespace fact {

// Of a battle.
WITS_DEFINE_FACT(expected_damage); ///< (user, move, target): the mean of a hit, in health.
WITS_DEFINE_FACT(accuracy);        ///< (user, move, target): from 0 to 1. Optional: 1.
WITS_DEFINE_FACT(negates);         ///< (user, move, target): an ability or item stops it. Optional.
WITS_DEFINE_FACT(just_failed);     ///< (user, move, target): on the user's last turn. Optional.
WITS_DEFINE_FACT(speed);           ///< (creature): the higher acts first.
WITS_DEFINE_FACT(priority);        ///< (user, move): comes before speed. Optional: 0.
WITS_DEFINE_FACT(consequences);    ///< (user, move, target): MoveConsequences. Optional: none.
WITS_DEFINE_FACT(burdens);         ///< (creature): CreatureBurdens. Optional: none.
WITS_DEFINE_FACT(assumed_moves);   ///< (foe): a range of moves that it may be hiding. Optional.
WITS_DEFINE_FACT(item_change);  ///< (creature, item): a boost's or cure's CreatureChange. Optional.
WITS_DEFINE_FACT(changed_form); ///< (creature): a pointer to it as it would be, or null. Optional.

// Of an assumed move.
WITS_DEFINE_FACT(likelihood); ///< That the foe has it, from 0 to 1. Optional: AssumedChance.

// Of a creature.
WITS_DEFINE_FACT(is_ace); ///< Optional: the last of its party.

} // namespace fact
} // namespace wits
