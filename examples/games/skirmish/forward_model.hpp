// The skirmish's rules, as a look-ahead plays them. Nothing is hidden, and nothing is rolled.
#pragma once

#include "games/skirmish/fight.hpp"
#include "games/skirmish/minds.hpp"

#include <wits/look_ahead.hpp>

namespace skirmish {

inline const Mind& mind_of(const Minds& minds, const Unit& unit) {
  const Mind* found = nullptr;
  minds.visit(static_cast<std::size_t>(unit.role), [&](const Mind& mind) { found = &mind; });
  return *found;
}

/// A side cannot know its foe's weights, so it expects the foe to think as it does.
struct ForwardModel {
  const Minds* minds;

  /// A rollout needs only the gist of each move, so it weighs a quarter of the positions.
  static const wits::Pattern& pattern_for(const Fight& fight) {
    static const wits::Pattern fine = wits::Pattern::rings(512);
    static const wits::Pattern coarse = wits::Pattern::rings(128);
    return fight.is_hidden() ? coarse : fine;
  }

  /// For one decision in a fight that is not hidden.
  static std::size_t scratch_size(const Fight& fight) {
    return ai::scratch_size(
        {.positions = pattern_for(fight).size(), .obstacles = fight.world().obstacles().size()});
  }

  /// A profile's weights can be so large that no score is a number. Then the unit waits.
  [[nodiscard]] wits::Result<wits::Bundle> next(const Fight& fight, const auto& ask) const {
    const Unit& unit = fight.world().units[fight.actor()];
    const wits::Result<wits::Bundle> bundle = ask.of(
        mind_of(*minds, unit), fight.world(), fight.actor(), pattern_for(fight), ask.scratch);
    const bool waits = bundle.error().problem == wits::Problem::no_option;
    return waits ? wits::Bundle{.destination = unit.position} : bundle;
  }

  static void apply(Fight& fight, const wits::Bundle& bundle, wits::Generator& /*dice*/) {
    fight.carry_out(bundle);
  }

  static void imagine(Fight& fight, int /*side*/, wits::Generator& /*dice*/) { fight.hide(); }

  static std::optional<int> winner(const Fight& fight) { return fight.winner(); }

  /// A unit that stands is worth something besides its health, as it still deals its damage.
  static float value(const Fight& fight, int side) {
    float lead = 0;
    float total = 0;
    for (const Unit& unit : fight.world().units) {
      const float worth = unit.is_alive() ? unit.health + 40 : 0;
      lead += unit.team == side ? worth : -worth;
      total += worth;
    }
    return lead / total;
  }
};

} // namespace skirmish
