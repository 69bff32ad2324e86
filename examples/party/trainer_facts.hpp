// How a Trainer reads the party battle.
#pragma once

#include "game.hpp"

#include <wits/trainer.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

template <>
struct wits::Adapter<party::Skill> {
  static MoveCategory category(const party::Skill& skill) {
    return skill.damage > 0 ? MoveCategory::physical : MoveCategory::status;
  }
  static MoveTarget target(const party::Skill& skill) {
    if (skill.is_help) {
      return skill.is_spread ? MoveTarget::own_bank : MoveTarget::self_or_ally;
    }
    return skill.is_spread ? MoveTarget::all_foes : MoveTarget::one_foe;
  }
};

template <>
struct wits::Adapter<party::Hero> {
  static const auto& moves(const party::Hero& hero) { return hero.skills; }
  static int health(const party::Hero& hero) {
    return hero.health + hero.total(&party::Status::shield);
  }
  static bool has_revealed(const party::Hero& /*hero*/, const party::Skill& /*skill*/) {
    return true;
  }
  static int last_sent_turn(const party::Hero& /*hero*/) { return 0; }
};

template <>
struct wits::Adapter<party::Battle> {
  using Battle = party::Battle;
  using Hero = party::Hero;
  using Skill = party::Skill;
  using Status = party::Status;

  static std::span<const Hero> creatures(const Battle& battle, int bank) {
    return std::span{battle.units}.subspan(bank == 0 ? 0 : 3, 3);
  }
  static int turn(const Battle& battle) { return battle.turns + 1; }
  static int speed(const Battle& /*battle*/, const Hero& hero) { return 6 - hero.time_to_act; }
  static bool allows_move(const Battle& /*battle*/, const Hero& user, const Skill& skill) {
    return skill.price <= user.mana;
  }

  static int expected_damage(const Battle& /*battle*/, const Hero& user, const Skill& skill,
                             const Hero& target) {
    const party::Effect effect = Battle::simulate(user, skill, target);
    return effect.damage + effect.absorbed;
  }

  static CreatureBurdens burdens(const Battle& /*battle*/, const Hero& hero) {
    CreatureBurdens all;
    for (const Status& status : hero.statuses) {
      const CreatureChange change = change_by(status, status.turns, hero);
      all.wear += change.wear;
      all.turns_lost += change.turns_lost;
    }
    return all;
  }

  /// A status that is renewed counts only for the turns that it adds.
  static MoveConsequences consequences(const Battle& battle, const Hero& user, const Skill& skill,
                                       const Hero& target) {
    CreatureChange change;
    if (skill.status) {
      int turns = skill.status->turns;
      for (const Status& present : target.statuses) {
        turns -= present.kind == skill.status->kind ? std::min(present.turns, turns) : 0;
      }
      change = change_by(*skill.status, turns, target);
    }
    if (skill.cures) {
      const CreatureBurdens cured = burdens(battle, target);
      change.wear -= std::max(cured.wear, 0.F);
      change.turns_lost -= cured.turns_lost;
    }
    change.health +=
        static_cast<float>(std::min(skill.healing, target.max_health - target.health)) /
        static_cast<float>(target.max_health);
    return &user == &target ? MoveConsequences{.user = change} : MoveConsequences{.target = change};
  }

private:
  /// A Trainer's changes last, so a status counts in full only if it has three turns to run.
  static CreatureChange change_by(const Status& status, int turns, const Hero& hero) {
    const float lasts = static_cast<float>(turns) / 3;
    const float share = lasts / static_cast<float>(hero.max_health);
    return {.attack = 1 + lasts * status.damage_dealt,
            .defence = 1 / (1 + lasts * status.damage_taken),
            .health = share * static_cast<float>(status.shield),
            .wear = share * static_cast<float>(status.damage_per_turn - status.healing_per_turn),
            .turns_lost = status.skips_turns ? static_cast<float>(turns) : 0};
  }
};
