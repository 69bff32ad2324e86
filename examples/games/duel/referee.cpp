#include "games/duel/referee.hpp"

#include "games/duel/bestiary.hpp"
#include "games/duel/rules.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace duel {
namespace {

class Referee {
public:
  Referee(Arena& arena, const Replacer& replacer) : arena_{arena}, replacer_{replacer} {}

  std::optional<int> play(const TurnOrders& orders) {
    for (const Order& order : by_speed(orders)) {
      if (!is_over() && order.user->is_fighting()) {
        carry_out(order);
      }
    }
    if (!is_over()) {
      end_turn();
    }
    if (is_over() || battle().turn == last_turn) {
      return fled_ ? 1 - *fled_ : health_left(1) > health_left(0) ? 1 : 0;
    }
    ++battle().turn;
    return std::nullopt;
  }

private:
  using Action = wits::BattleAction::Kind;

  struct Order {
    wits::BattleAction action;
    Creature* user;
    int target_slot;                           ///< A move hits whoever stands there by then.
    std::tuple<int, int, std::uint64_t> haste; ///< Priority, speed, and a draw that never ties.
  };

  Battle& battle() { return arena_.battle; }

  int health_left(int bank) {
    int total = 0;
    for (const Creature& creature : battle().side(bank).creatures) {
      total += creature.health;
    }
    return total;
  }

  bool is_over() { return fled_ || health_left(0) == 0 || health_left(1) == 0; }

  Order order_for(int bank, const wits::BattleAction& action) {
    Creature& user = battle().side(bank).creatures[action.user];
    const bool is_attack = action.kind == Action::move || action.kind == Action::struggle;
    const int priority = action.kind == Action::move ? user.moves[action.index].technique->priority
                         : is_attack                 ? 0
                                                     : 10;
    return {action,
            &user,
            battle().side(action.target_bank).creatures[action.target].slot,
            {priority, stat_of(user, Stat::speed), arena_.dice.next()}};
  }

  std::vector<Order> by_speed(const TurnOrders& given) {
    std::vector<Order> all;
    const std::size_t each = battle().sides[0].parties.size();
    for (std::size_t party = 0; party < 2 * each; ++party) {
      for (const wits::BattleAction& action : given[party]) {
        all.push_back(order_for(static_cast<int>(party / each), action));
      }
    }
    std::sort(all.begin(), all.end(),
              [](const Order& one, const Order& other) { return one.haste > other.haste; });
    return all;
  }

  void carry_out(const Order& order) {
    Creature& user = *order.user;
    const int bank = battle().bank_of(user);
    if (order.action.mega_evolves) {
      user.is_mega = battle().party_of(user).has_mega_evolved = true;
      arena_.tell({Event::Kind::mega_evolves, &user});
    }
    switch (order.action.kind) {
    case Action::move:
    case Action::struggle:
      attack(order);
      break;
    case Action::switch_in:
      send_in(battle().side(bank).creatures[order.action.index], user);
      break;
    case Action::item:
      arena_.use(user, battle().party_of(user).bag[order.action.index]);
      break;
    case Action::flee:
      fled_ = bank;
      arena_.tell({Event::Kind::flees, &user});
      break;
    default:
      arena_.tell(
          {user.in_field.must_recharge ? Event::Kind::cannot_move : Event::Kind::waits, &user});
      user.in_field.must_recharge = false;
    }
  }

  void attack(const Order& order) {
    Creature& user = *order.user;
    if (!arena_.can_move(user)) {
      return;
    }
    if (order.action.kind == Action::struggle) {
      arena_.use(user, struggle, nullptr);
      return;
    }
    Creature* target = nullptr;
    for (Creature& other : battle().side(order.action.target_bank).creatures) {
      target = other.slot == order.target_slot ? &other : target;
    }
    Move& move = user.moves[order.action.index];
    --move.pp;
    move.was_seen = true;
    if (arena_.use(user, *move.technique, target) && move.technique->effect == Effect::retreat &&
        !is_over()) {
      replace(user);
    }
  }

  void send_in(Creature& entering, Creature& leaving) {
    entering.slot = std::exchange(leaving.slot, -1);
    entering.last_sent_turn = battle().turn;
    leaving.in_field = {};
    arena_.tell({Event::Kind::enters, &entering, 0, leaving.species->name});
  }

  void replace(Creature& leaving) {
    const int bank = battle().bank_of(leaving);
    auto& creatures = battle().side(bank).creatures;
    const auto who = static_cast<std::size_t>(&leaving - creatures.data());
    const auto choice = replacer_({bank, leaving.party_id}, who);
    const auto may_enter = [&](const Creature& other) { return can_replace(other, leaving); };
    if (choice ? choice->index >= creatures.size() || !may_enter(creatures[choice->index])
               : std::any_of(creatures.begin(), creatures.end(), may_enter)) {
      throw std::logic_error{fmt::format("{} named no legal replacement", common::side_name(bank))};
    }
    if (choice) {
      send_in(creatures[choice->index], leaving);
    }
  }

  void end_turn() {
    for (Side& side : battle().sides) {
      side.screen_turns = std::max(side.screen_turns - 1, 0);
      for (Creature& creature : side.creatures) {
        auto& state = creature.in_field;
        state.protect_streak =
            std::exchange(state.is_protected, false) ? state.protect_streak + 1 : 0;
        state.turns_bound = std::max(state.turns_bound - 1, 0);
        const bool wastes = creature.status == Ailment::burn || creature.status == Ailment::poison;
        if (wastes && creature.is_fighting() && !is_over()) {
          arena_.hurt(creature,
                      creature.species->health / (creature.status == Ailment::burn ? 16 : 8));
        }
      }
    }
    for (Side& side : battle().sides) {
      for (Creature& creature : side.creatures) {
        if (creature.slot >= 0 && creature.health == 0 && !is_over()) {
          replace(creature);
        }
      }
      close_ranks(side);
    }
  }

  /// In triples, a creature moves to an empty middle, from where it reaches everyone.
  static void close_ranks(Side& side) {
    const auto in_slot = [&](int slot) {
      return std::find_if(side.creatures.begin(), side.creatures.end(),
                          [&](const Creature& creature) { return creature.slot == slot; });
    };
    const auto middle = in_slot(1);
    if (in_slot(2) != side.creatures.end() && middle->health == 0) {
      std::swap(middle->slot, (in_slot(2)->health > 0 ? in_slot(2) : in_slot(0))->slot);
    }
  }

  Arena& arena_;
  const Replacer& replacer_;
  std::optional<int> fled_;
};

} // namespace

std::optional<int> play_turn(Arena& arena, const TurnOrders& orders, const Replacer& replacer) {
  return Referee{arena, replacer}.play(orders);
}

} // namespace duel
