// The duel's rules, as a look-ahead plays them.
#pragma once

#include "games/duel/bestiary.hpp"
#include "games/duel/facts.hpp"
#include "games/duel/referee.hpp"

#include <wits/look_ahead.hpp>

namespace duel {

/// The parties choose at once. So they are asked one by one, beginning with the one that looks
/// ahead, and their orders wait here, where no Trainer reads them, until all are given.
struct Position {
  Arena arena;
  std::size_t first_party = 0; ///< Among those of both sides.
  std::size_t parties_asked = 0;
  TurnOrders orders{};
  std::optional<int> winner{};
  std::optional<int> plain_side{}; ///< The foe, in a rollout that has it play plainly.

  [[nodiscard]] std::size_t parties_a_side() const { return arena.battle.sides[0].parties.size(); }
  [[nodiscard]] std::size_t next_party() const {
    return (first_party + parties_asked) % (2 * parties_a_side());
  }
};

/// A choice that counts on the foe's switching is a bad one against a foe that never does. So in
/// half the rollouts the foe thinks as the side does, and in the rest it stays and attacks.
template <class Mind>
struct ForwardModel {
  const Mind* mind;
  const Mind* plain_mind;

  [[nodiscard]] wits::Result<wits::BattleOrders> next(const Position& position,
                                                      const auto& ask) const {
    const auto party = static_cast<int>(position.next_party());
    const auto each = static_cast<int>(position.parties_a_side());
    const wits::BattleParty asked{party / each, party % each};
    return asked.bank == position.plain_side ? ask.of(*plain_mind, position.arena.battle, asked)
                                             : ask(position.arena.battle, asked);
  }

  void apply(Position& position, const wits::BattleOrders& orders, wits::Generator& dice) const {
    position.orders[position.next_party()] = orders;
    if (++position.parties_asked == 2 * position.parties_a_side()) {
      position.parties_asked = 0;
      Arena& arena = position.arena;
      arena.dice = wits::Generator{dice.next()};
      position.winner =
          play_turn(arena, position.orders, [&](wits::BattleParty party, std::size_t who) {
            return mind->request_switch(arena.battle, party, who, dice);
          });
    }
  }

  static void imagine(Position& position, int side, wits::Generator& dice) {
    redraw_hidden(position.arena.battle, side, dice);
    position.plain_side = dice.chance(0.5F) ? std::optional{1 - side} : std::nullopt;
  }

  static std::optional<int> winner(const Position& position) { return position.winner; }
  static int turn(const Position& position) { return position.arena.battle.turn; }

  /// A creature counts for its share of health, and for standing at all. Raised stats, a status
  /// and healing items count for a little.
  static float value(const Position& position, int side) {
    std::array<float, 2> worths{};
    for (const int bank : {0, 1}) {
      float& worth = worths[bank == side ? 0 : 1];
      for (const Creature& creature : position.arena.battle.side(bank).creatures) {
        if (creature.health > 0) {
          const float share = wits::trainer::health_share(creature);
          int stages = 0;
          for (const int stage : creature.in_field.stages) {
            stages += stage;
          }
          worth += 0.3F + share + 0.05F * share * static_cast<float>(stages) -
                   (creature.status == Ailment::none ? 0 : 0.1F);
        }
      }
      for (const Party& party : position.arena.battle.side(bank).parties) {
        for (const Item& item : party.bag) {
          worth += item.amount > 0 ? 0.2F * static_cast<float>(item.count) : 0;
        }
      }
    }
    return (worths[0] - worths[1]) / (worths[0] + worths[1]);
  }
};

} // namespace duel
