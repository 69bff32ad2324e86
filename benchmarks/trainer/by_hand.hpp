// The AI written by hand with no heap. Like the library, it has a short cut for one on one.
// With FlagScorer it is `flags`, all inlined; with VirtualScorer it is `virtuals`.
#pragma once

#include "trainer/formulas.hpp"

#include <algorithm>

namespace bench::trainer {

struct FlagScorer {
  explicit FlagScorer(const Flags& given) : flags{given} {}

  float operator()(const Battle& battle, const Move& move, const Creature& user,
                   const Creature& target) const {
    const bool sees_damage = flags.see_power || flags.see_effectiveness;
    const float effect = flags.see_effectiveness ? effectiveness(move, user, target) : 1;
    if (move.category == MoveCategory::status) {
      return !sees_damage ? 1 : effect == 0 ? 0 : fresh(battle, user);
    }
    const float power = flags.see_power ? static_cast<float>(move.power) : 100;
    return (sees_damage ? damage_score(power, effect) : 1) *
           (flags.see_move_kind ? stat_ratio(move, user, target) : 1);
  }

  Flags flags;
};

template <class Scorer>
class ByHand {
public:
  explicit ByHand(const Flags& flags) : flags_{flags}, score_{flags} {}

  wits::BattleOrders trigger(const Battle& battle, wits::Generator& generator) const {
    Turn turn{battle, generator, field_of(battle.banks[0]), field_of(battle.banks[1]), {}};
    for (const Creature* user : turn.own) {
      turn.orders.push_back(decide(turn, *user));
    }
    return turn.orders;
  }

private:
  using Field = wits::trainer::PerSlot<const Creature*>;
  using Aim = Leader<const Creature*>;

  struct Turn {
    const Battle& battle;
    wits::Generator& generator;
    Field own;
    Field foes;
    wits::BattleOrders orders;

    [[nodiscard]] bool is_claimed(Kind kind, std::size_t index) const {
      return std::any_of(orders.begin(), orders.end(), [&](const BattleAction& order) {
        return order.kind == kind && order.index == index;
      });
    }
  };

  static Field field_of(const std::vector<Creature>& bank) {
    Field field;
    for (const Creature& creature : bank) {
      if (creature.slot >= 0 && creature.health > 0) {
        field.push_back(&creature);
      }
    }
    return field;
  }

  Aim aim_in_crowd(const Turn& turn, const Move& move, const Creature& user, int slot) const {
    Field targets;
    for (const Creature* foe : turn.foes) {
      if (reaches(move, slot, foe->slot)) {
        targets.push_back(foe);
      }
    }
    if (targets.empty()) {
      return {};
    }
    if (!is_spread(move) && (move.target == MoveTarget::random_foe || !flags_.can_choose_target)) {
      const Creature* foe =
          targets[turn.generator.below(static_cast<std::uint32_t>(targets.size()))];
      return {foe, score_(turn.battle, move, user, *foe)};
    }
    Aim best;
    float total = 0;
    for (const Creature* foe : targets) {
      const float score = score_(turn.battle, move, user, *foe);
      total += score;
      best.offer(foe, score, turn.generator);
    }
    const bool hurts_ally =
        flags_.see_effectiveness && move.target == MoveTarget::near_others &&
        move.category != MoveCategory::status &&
        std::any_of(turn.own.begin(), turn.own.end(), [&](const Creature* ally) {
          return std::abs(ally->slot - slot) == 1 && Battle::effectiveness(move, *ally) > 0;
        });
    const float mean = total / static_cast<float>(targets.size());
    return is_spread(move) ? Aim{targets[0], hurts_ally ? mean / 2 : mean} : best;
  }

  /// Calls `visit(kind, index, aim)` for each move that the user could make from this slot.
  template <class Visit>
  void for_each_move(const Turn& turn, const Creature& user, int slot, const Visit& visit) const {
    const bool is_one_on_one =
        turn.own.size() == 1 && turn.foes.size() == 1 && std::abs(turn.foes[0]->slot - slot) <= 1;
    bool has_usable = false;
    for (std::size_t index = 0; index < user.moves.size(); ++index) {
      const Move& move = user.moves[index];
      if (move.pp == 0) {
        continue;
      }
      has_usable = true;
      if (is_one_on_one || move.target == MoveTarget::self) {
        const Creature* target = move.target == MoveTarget::self ? &user : turn.foes[0];
        visit(Kind::move, index, Aim{target, score_(turn.battle, move, user, *target)});
      } else if (const Aim aim = aim_in_crowd(turn, move, user, slot); aim.option != nullptr) {
        visit(Kind::move, index, aim);
      }
    }
    if (!has_usable && !turn.foes.empty()) {
      visit(Kind::struggle, 0, aim_in_crowd(turn, struggle, user, slot));
    }
  }

  float danger(const Turn& turn, const Creature& user) const {
    float highest = -1;
    for (const Creature* foe : turn.foes) {
      for (const Move& move : foe->moves) {
        if (flags_.read_opponent_moves && move.revealed) {
          highest = std::max(highest, score_(turn.battle, move, *foe, user));
        }
      }
    }
    return highest >= 0 ? highest : turn.generator.fraction();
  }

  BattleAction decide(const Turn& turn, const Creature& user) const {
    const Battle& battle = turn.battle;
    if (flags_.can_flee && !user.trapped) {
      return action_of(battle, Kind::flee, 0, user, user);
    }
    Leader<BattleAction> best;
    for_each_move(turn, user, user.slot, [&](Kind kind, std::size_t index, const Aim& aim) {
      best.offer(action_of(battle, kind, index, user, *aim.option), aim.score, turn.generator);
    });
    if (flags_.can_switch && !user.trapped && danger(turn, user) > best.score) {
      for (std::size_t index = 0; index < battle.banks[0].size(); ++index) {
        const Creature& other = battle.banks[0][index];
        if (other.slot < 0 && other.health > 0 && !turn.is_claimed(Kind::switch_in, index)) {
          float score = 0;
          for_each_move(turn, other, user.slot, [&](Kind, std::size_t, const Aim& aim) {
            score = std::max(score, aim.score);
          });
          best.offer(action_of(battle, Kind::switch_in, index, user, user), score, turn.generator);
        }
      }
    }
    for (std::size_t index = 0; flags_.can_use_item && index < battle.items.size(); ++index) {
      const Item& item = battle.items[index];
      const auto score = item_score(flags_, battle, item, user);
      if (score && (item.count > 1 || !turn.is_claimed(Kind::item, index))) {
        best.offer(action_of(battle, Kind::item, index, user, user), *score, turn.generator);
      }
    }
    best.option.mega_evolves =
        flags_.can_mega_evolve && best.option.kind != Kind::switch_in && user.holds_mega_stone &&
        std::none_of(turn.orders.begin(), turn.orders.end(),
                     [](const BattleAction& order) { return order.mega_evolves; });
    return best.option;
  }

  Flags flags_;
  Scorer score_;
};

} // namespace bench::trainer
