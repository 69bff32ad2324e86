// The arithmetic that the baselines share. It gives the same bits as the library's.
#pragma once

#include "trainer/game.hpp"

#include <wits/core/math.hpp>
#include <wits/trainer/action.hpp>

#include <cmath>
#include <optional>

namespace bench::trainer {

using wits::BattleAction;
using Kind = BattleAction::Kind;

inline constexpr Move struggle{.power = 50, .target = MoveTarget::random_foe};

/// What a level can do, decided at run time.
struct Flags {
  bool see_power = true;
  bool see_effectiveness = true;
  bool see_move_kind = true;
  bool can_mega_evolve = true;
  bool can_switch = true;
  bool can_use_item = true;
  bool can_choose_target = true;
  bool can_heal = true;
  bool read_opponent_moves = true;
  bool can_flee = false;
};

inline float fresh(const Battle& battle, const Creature& user) {
  return 0.85F *
         wits::exponential(static_cast<float>(user.last_sent_turn - battle.turn + 1) * 0.1F);
}

inline float effectiveness(const Move& move, const Creature& user, const Creature& target) {
  const float stab = move.type == type_count ? 1 : Battle::stab(move, user);
  return move.target == MoveTarget::self ? stab : Battle::effectiveness(move, target) * stab;
}

inline float damage_score(float power, float effectiveness) {
  return 0.75F + power * effectiveness * (1.F / 8000);
}

inline float stat_ratio(const Move& move, const Creature& user, const Creature& target) {
  const bool is_physical = move.category == MoveCategory::physical;
  const float attack = is_physical ? user.attack : user.special_attack;
  const float defence = is_physical ? target.defence : target.special_defence;
  return wits::square_root(attack / wits::larger(defence, 1.F / 1024));
}

inline bool is_spread(const Move& move) { return move.target >= MoveTarget::near_foes; }

/// Whether a move from one slot reaches another, if it is meant for that side at all.
inline bool reaches(const Move& move, int from, int to) {
  return std::abs(from - to) <= 1 || move.target == MoveTarget::one_other_far ||
         move.target == MoveTarget::random_foe || move.target == MoveTarget::all_foes;
}

inline std::optional<float> item_score(const Flags& flags, const Battle& battle, const Item& item,
                                       const Creature& user) {
  const float health = wits::ratio(user.health, user.max_health);
  if (item.count <= 0 || (item.kind != ItemKind::boost && !flags.can_heal)) {
    return {};
  }
  if (item.kind == ItemKind::boost && user.stage(item.stat) < 6) {
    return fresh(battle, user);
  }
  if (item.kind == ItemKind::heal_hp && health < 0.1F) {
    return 2 * wits::ratio(item.amount, user.max_health);
  }
  if (item.kind == ItemKind::heal_fraction && health < 0.1F) {
    return 2 * item.amount;
  }
  if (item.kind == ItemKind::cure && user.status != Ailment::none && item.cures(user.status)) {
    return user.status == Ailment::paralysis ? 0.78F
           : user.status == Ailment::freeze  ? 0.85F
           : user.status == Ailment::sleep   ? 0.76F
                                             : 1 - health / 4;
  }
  return {};
}

/// The best so far, with ties broken uniformly.
template <class Option>
struct Leader {
  Option option{};
  float score = -wits::infinity;
  std::uint32_t equals = 0;

  void offer(const Option& other, float other_score, wits::Generator& generator) {
    if (other_score > score) {
      *this = {other, other_score, 1};
    } else if (other_score == score && equals > 0) {
      ++equals;
      option = generator.below(equals) == 0 ? other : option;
    }
  }
};

/// An action by bank 0.
inline BattleAction action_of(const Battle& battle, Kind kind, std::size_t index,
                              const Creature& user, const Creature& target) {
  const bool is_foe = &target != &user;
  return {static_cast<std::uint32_t>(index), kind,
          static_cast<std::uint8_t>(&user - battle.banks[0].data()),
          static_cast<std::uint8_t>(&target - battle.banks[is_foe ? 1 : 0].data()),
          static_cast<std::uint8_t>(is_foe ? 1 : 0)};
}

} // namespace bench::trainer
