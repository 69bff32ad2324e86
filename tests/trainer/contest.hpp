// A game for levels 10 and 11 whose numbers can be followed by hand. Health is out of 100.
#pragma once

#include "trainer/stage.hpp"

#include <map>
#include <string>

namespace contest {

using namespace stage;

/// A move deals its power times the chart, and does what `effects` says under its name.
struct Game : Battle {
  std::map<std::string, MoveConsequences> effects{
      {"guard", {.protects = true}},
      {"mend", {.user = {.health = 0.5F}}},
      {"whet", {.user = {.attack = 3}, .worth = 0.2F}},
      {"lull", {.target = {.turns_lost = 3}, .worth = 1}},
      {"assist", {.target = {.attack = 1.5F}, .worth = 0.25F}},
      {"beam", {.charge_turns = 1}},
      {"turn", {.switches_out = true}}};
  std::optional<Creature> form{};

  [[nodiscard]] float expected_damage(const Creature& /*user*/, const Move& move,
                                      const Creature& target) const {
    return static_cast<float>(move.power) * effectiveness(move, target);
  }
  static float accuracy(const Creature& /*user*/, const Move& move, const Creature& /*target*/) {
    return move.name == "wild" ? 0.75F : 1;
  }
  static float speed(const Creature& one) {
    return one.name == "quick" ? 3.F : one.name == "slow" ? 1.F : 2.F;
  }
  [[nodiscard]] MoveConsequences consequences(const Creature& /*user*/, const Move& move,
                                              const Creature& /*target*/) const {
    const auto found = effects.find(move.name);
    return found == effects.end() ? MoveConsequences{} : found->second;
  }
  static CreatureBurdens burdens(const Creature& one) {
    return {.turns_lost = one.status == Ailment::sleep ? 2.F : 0.F};
  }
  [[nodiscard]] const Creature* changed_form(const Creature& /*one*/) const {
    return form ? &*form : nullptr;
  }
};

inline Move attack(int power, const char* name = "attack", int type = plain) {
  return {.name = name, .type = type, .power = power, .revealed = true};
}

inline Move status_move(const char* name, MoveTarget target = MoveTarget::self) {
  return {.name = name, .category = MoveCategory::status, .target = target, .revealed = true};
}

inline Creature named(const char* name, Creature creature, int health = 100) {
  creature.name = name;
  creature.health = health;
  return creature;
}

/// A bench creature that has never been in the field.
inline Creature unseen() { return {.moves = {attack(30)}, .last_sent_turn = -1}; }

inline Game game_of(std::vector<Creature> ours, std::vector<Creature> theirs) {
  return {battle_of(std::move(ours), std::move(theirs))};
}

template <class Ai>
BattleOrders orders_in(const Game& game) {
  Generator generator{1};
  return *Ai{}.trigger(game, {}, generator);
}

/// The name of the move that a creature is told to use, or else "switch".
template <class Ai>
std::string choice_in(const Game& game, std::size_t who = 0) {
  const BattleAction action = orders_in<Ai>(game)[who];
  return action.kind == Kind::switch_in ? "switch"
                                        : game.creatures(0)[who].moves[action.index].name;
}

} // namespace contest
