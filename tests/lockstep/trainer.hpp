// Levels 7 and 11, in single and double battles.
#pragma once

#include "hash.hpp"

#include <wits/trainer.hpp>
#include <wits/trainer/ladder.hpp>

namespace lockstep {

/// The ready-made battle, with the facts that levels 10 and 11 add.
struct Contest : wits::trainer::Battle {
  using Creature = wits::trainer::Creature;
  using Move = wits::trainer::Move;

  [[nodiscard]] float expected_damage(const Creature& user, const Move& move,
                                      const Creature& target) const {
    const int force = move.power * user.attack * 37 / target.defence;
    return static_cast<float>(force) * effectiveness(move, target) / 100;
  }
  static float accuracy(const Creature& /*user*/, const Move& move, const Creature& /*target*/) {
    return move.power > 90 ? 0.7F : 0.95F;
  }
  static bool negates(const Creature& /*user*/, const Move& move, const Creature& target) {
    return move.type == target.defence % 16;
  }
  static bool just_failed(const Creature& user, const Move& move, const Creature& /*target*/) {
    return user.protect_streak > 0 && move.modifier == Move::Modifier::protection;
  }
  static int speed(const Creature& creature) { return creature.special_attack; }
  static wits::MoveConsequences consequences(const Creature& /*user*/, const Move& move,
                                             const Creature& /*target*/) {
    switch (move.modifier) {
    case Move::Modifier::protection:
      return {.protects = true};
    case Move::Modifier::healing:
      return {.user = {.health = 0.5F}};
    case Move::Modifier::screen:
      return {.user = {.attack = 1.7F, .speed = 1.3F}};
    case Move::Modifier::inflicts_status:
      return {.target = {.attack = 0.6F, .wear = 0.07F, .turns_lost = 0.3F}};
    default:
      return {.drain = move.power % 5 == 0 ? 0.3F : 0,
              .charge_turns = move.power > 120 ? 1.F : 0,
              .hazard = move.power % 7 == 0 ? 0.1F : 0,
              .switches_out = move.power % 9 == 1};
    }
  }
};

inline wits::trainer::Move random_move(Dice& dice) {
  using wits::MoveTarget;
  using Modifier = wits::trainer::Move::Modifier;
  wits::trainer::Move move{.type = dice.whole(0, 3), .revealed = !dice.one_in(3)};
  if (dice.one_in(3)) {
    move.category = wits::MoveCategory::status;
    move.modifier = static_cast<Modifier>(dice.whole(1, 7));
    move.target = move.modifier >= Modifier::needs_sleeper ? MoveTarget::one_foe : MoveTarget::self;
  } else {
    move.category = static_cast<wits::MoveCategory>(dice.whole(0, 1));
    move.power = dice.whole(20, 130);
    move.target = dice.one_in(4) ? MoveTarget::near_others : MoveTarget::one_foe;
  }
  return move;
}

inline Contest random_contest(Dice& dice) {
  Contest battle;
  battle.chart = {{0.5, 2, 1, 0}, {0.5, 0.5, 2, 1}, {2, 0.5, 0.5, 1}, {1, 1, 1, 2}};
  battle.turn = dice.whole(1, 9);
  const int slots = dice.whole(1, 2);
  for (wits::trainer::Battle::Bank& bank : battle.banks) {
    for (int index = 0; index < 4; ++index) {
      bank.creatures.push_back({.slot = index < slots ? index : -1,
                                .types = {dice.whole(0, 3)},
                                .health = dice.whole(1, 100),
                                .attack = dice.whole(60, 140),
                                .defence = dice.whole(60, 140),
                                .special_attack = dice.whole(60, 140),
                                .special_defence = dice.whole(60, 140),
                                .moves = {random_move(dice), random_move(dice), random_move(dice)},
                                .status = static_cast<wits::trainer::Ailment>(dice.whole(0, 2)),
                                .protect_streak = dice.whole(0, 1),
                                .can_mega_evolve = dice.one_in(4)});
    }
    bank.bags = {
        {{.kind = static_cast<wits::ItemKind>(dice.whole(0, 1)), .amount = dice.real(20, 90)},
         {.kind = wits::ItemKind::cure}}};
  }
  return battle;
}

/// The orders with and without a tracer, since only a tracer is shown the scores.
template <class Ai>
void hash_level(Hash& hash) {
  Dice dice{wits::Generator{3}};
  wits::Generator generator{4};
  const auto add = [&](const wits::Result<wits::BattleOrders>& orders) {
    if (hash.add_status(orders)) {
      for (const wits::BattleAction& order : *orders) {
        hash.add(order.kind, order.index, order.user, order.target, order.target_bank,
                 order.mega_evolves);
      }
    }
  };
  for (int round = 0; round < 300; ++round) {
    const Contest battle = random_contest(dice);
    add(Ai{}.trigger(battle, {}, generator));
    add(Ai{}.trigger(battle, {.bank = 1}, generator, ScoreHasher{{}, &hash}));
  }
  hash.add(generator.state());
}

inline Hash hash_trainer() {
  Hash hash;
  hash_level<wits::TrainerLv7>(hash);
  hash_level<wits::TrainerLv11>(hash);
  return hash;
}

} // namespace lockstep
