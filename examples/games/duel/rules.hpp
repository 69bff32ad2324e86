// The duel's rules that change nothing: stats, damage, reach, and what is legal.
#pragma once

#include "games/duel/state.hpp"

#include <wits/trainer/action.hpp>

#include <string_view>

namespace duel {

/// Whether two slots are in each other's reach, on one bank or across the field.
constexpr bool are_near(int slot, int other) { return other - 1 <= slot && slot - 1 <= other; }

/// With its stage, its status and its mega form.
int stat_of(const Creature& creature, Stat stat);

float same_element_bonus(const Technique& technique, const Creature& user);
bool can_suffer(const Creature& creature, Ailment ailment);
bool can_mega_evolve(const Battle& battle, const Creature& creature);

/// The most that a hit can do. A real one does 85 to 100 % of it.
int highest_damage(const Battle& battle, const Creature& user, const Technique& technique,
                   const Creature& target);

bool is_aimed(const Technique& technique);

/// Whether `other` is among those that the move hits, or may be aimed at or drawn from.
bool reaches(const Battle& battle, const Creature& user, const Technique& technique,
             const Creature& other);

/// Whether `other` may come in for `leaving`.
bool can_replace(const Creature& other, const Creature& leaving);

/// Every action that the rules allow, given the orders that partners already have. A move that is
/// not aimed is listed once for each creature that it reaches. None mega evolves. An item that
/// would do nothing is left out unless asked for: it is allowed, as a profile may make a Trainer
/// wasteful.
std::vector<wits::BattleAction> legal_actions(const Battle& battle, int bank, std::size_t who,
                                              const wits::BattleOrders& earlier,
                                              bool with_wasted_items = false);

/// Whether a creature may add a mega evolution to this action.
bool may_mega_evolve(const Battle& battle, int bank, const wits::BattleAction& action,
                     const wits::BattleOrders& earlier);

/// Empty if the orders are legal, and are one for each creature that the party has fighting.
std::string_view why_illegal(const Battle& battle, wits::BattleParty party,
                             const wits::BattleOrders& orders);

} // namespace duel
