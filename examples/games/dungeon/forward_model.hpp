// The dungeon's rules, as a look-ahead plays them. Nothing is hidden but the dice.
#pragma once

#include "games/dungeon/play.hpp"

#include <wits/look_ahead.hpp>

namespace dungeon {

inline const Mind& mind_of(const Minds& minds, const Fighter& fighter) {
  const Mind* found = nullptr;
  minds.visit(static_cast<std::size_t>(fighter.calling), [&](const Mind& mind) { found = &mind; });
  return *found;
}

/// A side cannot know its foe's weights, so it expects the foe to think as it does.
struct ForwardModel {
  /// With no plan, the turn ends.
  using Order = std::optional<wits::Plan>;

  const Minds* minds;

  [[nodiscard]] wits::Result<Order> next(const Fight& fight, const auto& ask) const {
    const wits::Result<wits::Plan> plan =
        ask.of(mind_of(*minds, fight.world().units[fight.actor()]), fight.world(), fight.actor(),
               fight.budget(), ask.scratch);
    if (!plan && plan.error().problem != wits::Problem::no_option) {
      return plan.error();
    }
    return plan ? Order{*plan} : std::nullopt;
  }

  static void apply(Fight& fight, const Order& order, wits::Generator& dice) {
    fight.carry_out(order, dice);
  }

  static void imagine(Fight& fight, int /*side*/, wits::Generator& /*dice*/) { fight.hide(); }

  static std::optional<int> winner(const Fight& fight) { return fight.winner(); }
  static int turn(const Fight& fight) { return fight.turns(); }

  /// A fighter counts for its health, for the healing that it has left, and for standing at all.
  static float value(const Fight& fight, int side) {
    float lead = 0;
    float total = 0;
    for (const Fighter& fighter : fight.world().units) {
      float worth = 40 + static_cast<float>(fighter.health);
      for (const Skill& skill : fighter.abilities) {
        const bool heals = skill.purpose == wits::Purpose::heal;
        worth += heals ? static_cast<float>(skill.power * skill.uses_left) / 2 : 0;
      }
      worth = fighter.health > 0 ? worth : 0;
      lead += fighter.team == side ? worth : -worth;
      total += worth;
    }
    return wits::ratio(lead, total);
  }
};

} // namespace dungeon
