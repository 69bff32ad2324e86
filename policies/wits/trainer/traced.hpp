// What a Trainer tells a tracer's `note` of the option under way.
#pragma once

#include <wits/trainer/action.hpp>

#include <cstdint>

namespace wits::trainer {

struct TracedCreature {
  std::uint8_t bank = 0;
  std::uint8_t index = 0; ///< In `creatures(bank)`.

  static TracedCreature of(const auto& member) { return {member.bank, member.index}; }
};

/// How a race to a knock-out is expected to go, counting this turn.
struct TracedRace {
  enum class Opening : std::uint8_t { move, item, staying, switching, replacing };

  Opening opening = Opening::move;
  TracedCreature user{};
  TracedCreature foe{};
  float user_turns = 0; ///< That it needs to knock the foe out, or infinity.
  float foe_turns = 0;
  float leads = 0; ///< The chance that the user acts first in the last turn.
};

/// What a move does to one creature that it reaches.
struct TracedBlow {
  TracedCreature target{};
  float damage = 0; ///< A share of its max_health.
  float knock_out_chance = 0;
};

/// An ally that the move would hurt.
struct TracedHarm {
  TracedCreature ally{};
};

/// The pick, as the policies that amend it have left it. It comes just before `picked`.
struct TracedAmendment {
  BattleAction action{};
};

} // namespace wits::trainer
