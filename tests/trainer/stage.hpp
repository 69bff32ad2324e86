// Small battles, and ways to see what a Trainer makes of them.
#pragma once

#include "support/catch.hpp"

#include <wits/trainer.hpp>

#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace stage {

using namespace wits::trainer;
using Kind = BattleAction::Kind;

inline constexpr int plain = 0; ///< Cannot touch shade.
inline constexpr int flame = 1; ///< Doubly effective on leaf.
inline constexpr int leaf = 2;
inline constexpr int shade = 3;

inline Move hit(int power, int type = plain, MoveTarget target = MoveTarget::one_other) {
  return {.type = type, .power = power, .target = target};
}

inline Move trick(MoveTarget target = MoveTarget::self, Move::Modifier modifier = {}) {
  return {.type = plain, .category = MoveCategory::status, .target = target, .modifier = modifier};
}

inline Creature in_slot(int slot, std::vector<Move> moves = {hit(80)},
                        std::vector<int> types = {}) {
  return {.slot = slot, .types = std::move(types), .moves = std::move(moves)};
}

inline Creature benched(std::vector<Move> moves = {hit(80)}, std::vector<int> types = {}) {
  return in_slot(-1, std::move(moves), std::move(types));
}

inline Battle battle_of(std::vector<Creature> own, std::vector<Creature> foes = {in_slot(0)}) {
  return {.banks = {{{std::move(own)}, {std::move(foes)}}}, .chart = {{1, 1, 1, 0}, {1, 1, 2, 1}}};
}

inline Creature& own(Battle& battle, std::size_t index = 0) {
  return battle.banks[0].creatures[index];
}
inline Creature& foe(Battle& battle, std::size_t index = 0) {
  return battle.banks[1].creatures[index];
}

inline double fresh(int turns_in_field) { return 0.85 * std::exp(-turns_in_field / 10.0); }

/// The best score that each option was given.
struct Scores : NoTracer {
  std::map<std::pair<Kind, std::size_t>, float> best;
  BattleAction current;

  void option(const BattleAction& action) { current = action; }
  void scored(float score) {
    float& kept = best.try_emplace({current.kind, current.index}, score).first->second;
    kept = larger(kept, score);
  }

  [[nodiscard]] bool has(Kind kind, std::size_t index = 0) const {
    return best.contains({kind, index});
  }
  [[nodiscard]] float of(Kind kind, std::size_t index = 0) const { return best.at({kind, index}); }
  [[nodiscard]] float move(std::size_t index = 0) const { return of(Kind::move, index); }
};

template <class Ai>
Scores scores_of(const Battle& battle, const Ai& ai = {}) {
  Generator generator;
  Scores scores;
  REQUIRE(ai.decide(battle, {}, 0, generator, scores));
  return scores;
}

template <class Ai>
Scores bench_scores_of(const Battle& battle) {
  Generator generator;
  Scores scores;
  REQUIRE(Ai{}.request_switch(battle, {}, 0, generator, scores));
  return scores;
}

template <class Ai>
BattleOrders orders_of(const Battle& battle, std::uint64_t seed = 0, BattleParty party = {}) {
  Generator generator{seed};
  const auto orders = Ai{}.trigger(battle, party, generator, Scores{});
  REQUIRE(orders);
  return *orders;
}

template <class Ai>
BattleAction action_of(const Battle& battle, std::uint64_t seed = 0) {
  return orders_of<Ai>(battle, seed)[0];
}

/// The share of 4,000 decisions for which `holds(action)`. Its standard error is under 0.008.
template <class Ai, class Holds>
double share_of(const Battle& battle, const Holds& holds) {
  constexpr int decisions = 4000;
  Generator generator{5};
  Scores scores;
  int count = 0;
  for (int decision = 0; decision < decisions; ++decision) {
    count += holds(*Ai{}.decide(battle, {}, 0, generator, scores)) ? 1 : 0;
  }
  return static_cast<double>(count) / decisions;
}

inline Approx about(double share) { return Approx(share).margin(0.03); }

inline bool switches(const BattleAction& action) { return action.kind == Kind::switch_in; }

} // namespace stage
