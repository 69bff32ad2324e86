// How a Trainer reads the duel. A fact that is already a member of the right name needs no line.
#pragma once

#include "games/duel/bestiary.hpp"
#include "games/duel/ladder_facts.hpp"
#include "games/duel/rules.hpp"

#include <wits/trainer/move_factors.hpp>

template <>
struct wits::Adapter<duel::Move> {
  using Move = duel::Move;

  static std::string_view name(const Move& move) { return move.technique->name; }
  static int power(const Move& move) { return move.technique->power; }
  static MoveCategory category(const Move& move) { return move.technique->category; }
  static MoveTarget target(const Move& move) { return move.technique->target; }

  // [own-factor]
  static float own_factor(const Move& move, const auto& user, const auto& target, const auto& ai) {
    switch (move.technique->effect) {
    case duel::Effect::protect:
      return move_factor::protection(user, target, ai);
    case duel::Effect::heal:
      return move_factor::healing(user, target, ai);
    case duel::Effect::rest:
      return move_factor::rest(user, target, ai);
    case duel::Effect::cure_party:
      return move_factor::party_cure(user, target, ai);
    case duel::Effect::screen:
      return move_factor::screen(user, target, ai);
    case duel::Effect::haunt:
      return move_factor::needs_sleeper(user, target, ai);
    case duel::Effect::inflict:
      return power(move) > 0 ? ai.usual : move_factor::inflicts_status(user, target, ai);
    default:
      return ai.usual;
    }
  }
  // [/own-factor]
};

template <>
struct wits::Adapter<duel::Creature> {
  using Creature = duel::Creature;
  using Stat = duel::Stat;

  static std::string_view name(const Creature& creature) { return creature.species->name; }
  static int max_health(const Creature& creature) { return creature.species->health; }
  static int attack(const Creature& creature) { return stat_of(creature, Stat::attack); }
  static int defence(const Creature& creature) { return stat_of(creature, Stat::defence); }
  static int special_attack(const Creature& creature) {
    return stat_of(creature, Stat::special_attack);
  }
  static int special_defence(const Creature& creature) {
    return stat_of(creature, Stat::special_defence);
  }
  static int stage(const Creature& creature, Stat stat) {
    return creature.in_field.stages[static_cast<std::size_t>(stat)];
  }
  static int protect_streak(const Creature& creature) { return creature.in_field.protect_streak; }
  static bool trapped(const Creature& creature) { return creature.in_field.turns_bound > 0; }
  static bool forced(const Creature& creature) { return creature.in_field.must_recharge; }
  static bool has_revealed(const Creature& /*creature*/, const duel::Move& move) {
    return move.was_seen;
  }
};

template <>
struct wits::Adapter<duel::Battle> : duel::LadderFacts {
  using Battle = duel::Battle;
  using Creature = duel::Creature;
  using Move = duel::Move;

  static const auto& creatures(const Battle& battle, int bank) {
    return battle.side(bank).creatures;
  }
  static const auto& bag(const Battle& battle, int bank, int party_id) {
    return battle.side(bank).parties[static_cast<std::size_t>(party_id)].bag;
  }
  static bool are_near(const Battle& /*battle*/, BattlePlace one, BattlePlace other) {
    return duel::are_near(one.slot, other.slot);
  }
  static Move struggle(const Battle& /*battle*/) { return {&duel::struggle}; }
  static float effectiveness(const Battle& /*battle*/, const Move& move, const Creature& target) {
    return duel::effectiveness(move.technique->element, *target.species);
  }
  static float stab(const Battle& /*battle*/, const Move& move, const Creature& user) {
    return same_element_bonus(*move.technique, user);
  }
  static bool can_inflict(const Battle& /*battle*/, const Move& move, const Creature& target) {
    return can_suffer(target, move.technique->ailment);
  }
  static bool screen_is_up(const Battle& battle, int bank, const Move& /*move*/) {
    return battle.side(bank).screen_turns > 0;
  }
  static bool can_mega_evolve(const Battle& battle, const Creature& creature) {
    return duel::can_mega_evolve(battle, creature);
  }
};
