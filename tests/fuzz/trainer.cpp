#include "fuzz/fuzz.hpp"
#include "fuzz/numbers.hpp"
#include "fuzz/witness.hpp"

#include <wits/trainer.hpp>

#include <algorithm>

namespace fuzz {
namespace fuzzed_trainer {

using namespace wits::trainer;
using Kind = BattleAction::Kind;

/// With the facts that the levels above 7 read. A move's go by its type.
struct Arena : Battle {
  struct Estimate {
    float damage = 0;
    float accuracy = 1;
    float speed = 0;
    MoveConsequences consequences{};
    CreatureBurdens burdens{};
  };
  std::array<Estimate, 3> estimates{};

  [[nodiscard]] const Estimate& of(int type) const {
    return estimates[static_cast<std::size_t>(type) % estimates.size()];
  }
  [[nodiscard]] float expected_damage(const Creature& /*user*/, const Move& move,
                                      const Creature& target) const {
    return move.power > 0 ? of(move.type).damage * effectiveness(move, target) : 0;
  }
  float accuracy(const auto& /*user*/, const Move& move, const auto& /*target*/) const {
    return of(move.type).accuracy;
  }
  auto consequences(const auto& /*user*/, const Move& move, const auto& /*target*/) const {
    return of(move.type).consequences;
  }
  static bool negates(const auto& /*user*/, const Move& move, const auto& /*target*/) {
    return move.pp == 2;
  }
  static bool just_failed(const auto& /*user*/, const Move& move, const auto& /*target*/) {
    return move.pp == 3;
  }
  static int priority(const auto& /*user*/, const Move& move) { return move.type; }
  [[nodiscard]] float speed(const Creature& creature) const { return of(creature.attack).speed; }
  [[nodiscard]] auto burdens(const Creature& creature) const {
    return of(creature.defence).burdens;
  }
};

CreatureChange change_from(Numbers& numbers) {
  return {numbers.real(0, 2), numbers.real(0, 2),  numbers.real(0, 2),     numbers.real(0, 2),
          numbers.real(0, 2), numbers.real(-1, 1), numbers.real(0, 0.25F), numbers.real(0, 2)};
}

Creature creature_from(Numbers& numbers) {
  Creature creature{.slot = numbers.whole(-2, 2),
                    .types = {numbers.whole(0, 2)},
                    .health = numbers.whole(0, 60),
                    .max_health = numbers.whole(50, 200),
                    .attack = numbers.whole(1, 200),
                    .defence = numbers.whole(1, 200),
                    .special_attack = numbers.whole(1, 200),
                    .special_defence = numbers.whole(1, 200),
                    .status = static_cast<Ailment>(numbers.below(8)),
                    .stages = {numbers.whole(-6, 6)},
                    .last_sent_turn = numbers.whole(-1, 9),
                    .protect_streak = numbers.whole(0, 2),
                    .trapped = numbers.one_in(8),
                    .forced = numbers.one_in(16),
                    .can_mega_evolve = numbers.one_in(4)};
  for (std::size_t left = numbers.below(4); left > 0; --left) {
    creature.moves.push_back({"", numbers.whole(0, 2), numbers.whole(0, 120),
                              static_cast<MoveCategory>(numbers.below(3)),
                              static_cast<MoveTarget>(numbers.below(12)), numbers.whole(0, 7),
                              numbers.one_in(2), static_cast<Move::Modifier>(numbers.below(8))});
  }
  return creature;
}

Arena arena_from(Numbers& numbers) {
  Arena arena;
  arena.turn = numbers.whole(1, 12);
  for (Arena::Estimate& estimate : arena.estimates) {
    arena.chart.push_back({numbers.real(0, 2), numbers.real(0, 2), numbers.real(0, 2)});
    estimate = {numbers.real(0, 64),
                numbers.real(0, 1),
                numbers.real(0, 160),
                {change_from(numbers), change_from(numbers), numbers.real(-1, 1),
                 numbers.real(0, 1), numbers.one_in(8), numbers.one_in(4) ? numbers.real(0, 2) : 0,
                 numbers.whole(0, 1), numbers.real(-0.25F, 0.25F), numbers.real(-0.25F, 0),
                 numbers.one_in(4)},
                {numbers.real(0, 0.25F), numbers.real(0, 0.5F), numbers.real(0, 2)}};
  }
  for (Battle::Bank& bank : arena.banks) {
    bank.creatures.resize(numbers.below(6));
    std::generate(bank.creatures.begin(), bank.creatures.end(),
                  [&] { return creature_from(numbers); });
  }
  for (Item& item : arena.banks[0].bags.emplace_back(numbers.below(4))) {
    item = {"",
            static_cast<ItemKind>(numbers.below(5)),
            numbers.whole(0, 2),
            numbers.below(2),
            numbers.real(0, 16),
            static_cast<Ailment>(numbers.below(8))};
  }
  return arena;
}

void expect_legal(const BattleAction& action, const BattleOrders& all, const Arena& arena) {
  const std::vector<Creature>& own = arena.creatures(0);
  const Creature& user = own.at(action.user);
  const auto claims = std::count_if(all.begin(), all.end(), [&](const BattleAction& other) {
    return other.kind == action.kind && other.index == action.index;
  });
  expect(user.health > 0 && user.slot >= 0, "a user is in the field");
  expect(user.forced == (action.kind == Kind::forced), "what the game has decided stands");
  if (action.kind == Kind::move) {
    const Creature& target = arena.creatures(action.target_bank).at(action.target);
    expect(user.moves.at(action.index).pp > 0, "a move has uses left");
    expect(target.health > 0 && target.slot >= 0, "a target is in the field");
  } else if (action.kind == Kind::switch_in) {
    expect(!user.trapped && own.at(action.index).health > 0 && own[action.index].slot < 0,
           "a switch is to a living creature on the bench");
    expect(claims == 1, "partners do not claim one creature");
  } else if (action.kind == Kind::item) {
    expect(claims <= arena.banks[0].bags[0].at(action.index).count, "an item is in the bag");
  }
}

template <class Ai>
void ask(Numbers& numbers) {
  Ai ai;
  numbers.tune(ai, 0, 4);
  const Arena arena = arena_from(numbers);
  std::vector<Generator> generators(2);
  const auto orders = ai.trigger(arena, {}, generators[0]);
  const auto traced =
      ai.trigger(arena, {}, generators[1], Witness{numbers.all(), ai, arena, BattleParty{}});
  expect_explained(orders);
  if (!orders) {
    return;
  }
  expect(traced && std::equal(orders->begin(), orders->end(), traced->begin(), traced->end()),
         "a tracer changes no choice");
  for (const BattleAction& action : *orders) {
    expect_legal(action, *orders, arena);
    const auto next = ai.request_switch(arena, {}, action.user, generators[0]);
    expect_explained(next);
    expect(!next || (arena.creatures(0).at(next->index).health > 0 &&
                     arena.creatures(0)[next->index].slot < 0),
           "a replacement is a living creature on the bench");
  }
}

} // namespace fuzzed_trainer

void ask_trainer(std::string_view bytes) {
  using namespace fuzzed_trainer;
  Numbers numbers{bytes};
  if (numbers.one_in(2)) {
    ask<TrainerLv7::With<TunableTrainerKnobs>>(numbers);
  } else {
    ask<TrainerLv11::With<TunableLadderKnobs>>(numbers);
  }
}

} // namespace fuzz
