// How a Trainer reads a Showdown battle.
#pragma once

#include "engines/showdown/rules.hpp"

#include <wits/trainer/move_factors.hpp>

template <>
struct wits::Adapter<showdown::Move> {
  using Move = showdown::Move;

  static MoveCategory category(const Move& move) { return move.technique->category; }
  static MoveTarget target(const Move& move) { return move.technique->target; }
  static int pp(const Move& move) { return move.disabled ? 0 : 1; }
  static float power(const Move& move) {
    return move.technique->power > 0 ? move.technique->power * move.technique->hits : 70;
  }

  static float own_factor(const Move& move, const auto& user, const auto& target, const auto& ai) {
    const showdown::Technique& technique = *move.technique;
    if (technique.category != MoveCategory::status) {
      return ai.usual;
    }
    if (technique.protects) {
      return move_factor::protection(user, target, ai);
    }
    if (technique.id == "rest") {
      return move_factor::rest(user, target, ai);
    }
    if (showdown::holds(technique.flags, "heal") && !ai.target_is_foe) {
      return move_factor::healing(user, target, ai);
    }
    if (showdown::is_among(technique.id, {"reflect", "lightscreen", "auroraveil"})) {
      return move_factor::screen(user, target, ai);
    }
    return technique.ailment == trainer::Ailment::none
               ? ai.usual
               : move_factor::inflicts_status(user, target, ai);
  }
};

template <>
struct wits::Adapter<showdown::Creature> {
  using Creature = showdown::Creature;

  static float attack(const Creature& one) { return boosted(one, showdown::atk); }
  static float defence(const Creature& one) { return boosted(one, showdown::def); }
  static float special_attack(const Creature& one) { return boosted(one, showdown::spa); }
  static float special_defence(const Creature& one) { return boosted(one, showdown::spd); }
  static bool has_revealed(const Creature& /*one*/, const showdown::Move& /*move*/) { return true; }
};

template <>
struct wits::Adapter<showdown::Battle> {
  using Battle = showdown::Battle;
  using Creature = showdown::Creature;
  using Move = showdown::Move;

  static const auto& creatures(const Battle& battle, int bank) {
    return battle.sides[static_cast<std::size_t>(bank)].creatures;
  }
  static float effectiveness(const Battle& battle, const Move& move, const Creature& target) {
    return move.technique->ignores_chart ? 1 : by_chart(battle, move.technique->type, target);
  }
  static float stab(const Battle& /*battle*/, const Move& move, const Creature& user) {
    return user.is(move.technique->type) ? 1.5F : 1;
  }
  static bool can_inflict(const Battle& battle, const Move& move, const Creature& target) {
    return showdown::can_inflict(battle, *move.technique, target);
  }
  static bool screen_is_up(const Battle& battle, int bank, const Move& move) {
    return battle.sides[static_cast<std::size_t>(bank)].layers(move.technique->id) > 0;
  }
  static bool can_mega_evolve(const Battle& /*battle*/, const Creature& creature) {
    return creature.can_mega_evolve;
  }

  // The rest is for the levels above 7.

  static float expected_damage(const Battle& battle, const Creature& user, const Move& move,
                               const Creature& target) {
    return showdown::expected_damage({battle, user, *move.technique, target});
  }
  static float accuracy(const Battle& battle, const Creature& user, const Move& move,
                        const Creature& target) {
    return showdown::accuracy_of({battle, user, *move.technique, target});
  }
  static bool negates(const Battle& battle, const Creature& user, const Move& move,
                      const Creature& target) {
    return showdown::is_negated({battle, user, *move.technique, target});
  }
  static bool just_failed(const Battle& /*battle*/, const Creature& user, const Move& move,
                          const Creature& target) {
    return user.last_move_failed && user.last_move == move.technique->id && !user.is_foe &&
           !(target.is_foe && target.last_move.empty());
  }
  static MoveConsequences consequences(const Battle& battle, const Creature& user, const Move& move,
                                       const Creature& target) {
    return showdown::consequences_of({battle, user, *move.technique, target});
  }
  static float speed(const Battle& battle, const Creature& one) { return speed_of(battle, one); }
  static int priority(const Battle& battle, const Creature& user, const Move& move) {
    return priority_of(battle, user, *move.technique);
  }
  static CreatureBurdens burdens(const Battle& battle, const Creature& creature) {
    return burdens_of(battle, creature);
  }
  static const Creature* changed_form(const Battle& battle, const Creature& creature) {
    const auto found = battle.tera_forms.find(creature.slot);
    return found == battle.tera_forms.end() ? nullptr : &found->second;
  }
  static const auto& assumed_moves(const Battle& /*battle*/, const Creature& foe) {
    return foe.assumed_moves;
  }
};
