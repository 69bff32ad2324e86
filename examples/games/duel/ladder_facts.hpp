// What the levels above 7 read of the duel.
#pragma once

#include "games/duel/state.hpp"

#include <wits/trainer/ladder/facts.hpp>

namespace duel {

struct LadderFacts {
  static float expected_damage(const Battle& battle, const Creature& user, const Move& move,
                               const Creature& target);
  static float accuracy(const Battle& battle, const Creature& user, const Move& move,
                        const Creature& target);
  static bool negates(const Battle& battle, const Creature& user, const Move& move,
                      const Creature& target);
  static bool just_failed(const Battle& battle, const Creature& user, const Move& move,
                          const Creature& target);
  static wits::MoveConsequences consequences(const Battle& battle, const Creature& user,
                                             const Move& move, const Creature& target);
  static wits::CreatureBurdens burdens(const Battle& battle, const Creature& creature);
  static wits::CreatureChange item_change(const Battle& battle, const Creature& user,
                                          const Item& item);
  static int speed(const Battle& battle, const Creature& creature);
  static int priority(const Battle& battle, const Creature& user, const Move& move);

  /// A plain attack of each of the foe's elements, until it has shown one of that element.
  static std::array<const Move*, 2> assumed_moves(const Battle& battle, const Creature& foe);
};

} // namespace duel
