// Carrying out moves and items.
#pragma once

#include "games/common/outcome.hpp"
#include "games/duel/event.hpp"

#include <wits/core/generator.hpp>

namespace duel {

/// A battle under way, with its dice and its record.
struct Arena {
  Battle battle;
  wits::Generator dice;
  Watcher watcher;
  common::Hash hash{};

  void tell(const Event& event);
  void hurt(Creature& creature, int amount);

  /// Whether the user's status lets it move this turn.
  bool can_move(Creature& user);

  /// `aimed_at` counts only for an aimed move; if it has gone, another foe is drawn.
  /// Returns whether the move did anything.
  bool use(Creature& user, const Technique& technique, Creature* aimed_at);

  void use(Creature& user, Item& item);

private:
  void heal(Creature& creature, int amount);
  void cure(Creature& creature);
  void raise(Creature& creature, Stat stat);
  void inflict(Creature& creature, Ailment ailment, int turns_asleep);
  bool strike(Creature& user, const Technique& technique, Creature& target, bool is_shared);
  bool apply_effect(Creature& user, const Technique& technique, Creature& target);
  std::vector<Creature*> targets_of(Creature& user, const Technique& technique, Creature* aimed_at);
};

} // namespace duel
