// Running away.
#pragma once

#include <wits/core/math.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <cstddef>
#include <optional>

namespace wits {

/// The share of health below which a unit flees.
struct FleeThreshold {
  static constexpr float by_default = 0.25F;
  static constexpr Bounds allowed{0, 1};
};

/// Walks to the nearest cell that no foe threatens. Failing that, it walks to the farthest of those
/// that fewer foes threaten, and where there is none it does not run at all.
struct Flee {
  static constexpr Bounds allowed = planner::weight_range;
  static constexpr bool only_walks = true;
  static constexpr bool ends_turn = true;
  static constexpr auto threat = planner::detail::Threat::any;

  static void intend(const auto& situation, const auto& want) {
    if (planner::detail::health_share(situation.actor()) < situation.get(FleeThreshold{}) &&
        situation.threats().count_at_start(situation) > 0) {
      const float next_turn = outruns_its_foes(situation) ? situation.turn_points() : 0;
      want(planner::Intent{.longest_walk = situation.budget().action_points + next_turn});
    }
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& /*intent*/,
                                           Cell cell) {
    if (situation.threats().count(situation, cell, threat, 1) > 0) {
      return std::nullopt;
    }
    return planner::Mark{cell};
  }

  static float fallback(const auto& situation, Cell cell) {
    const int now = situation.threats().count_at_start(situation);
    const bool helps = situation.threats().count(situation, cell, threat, now) < now;
    return helps ? situation.distance_to_foes(cell) : -infinity;
  }

private:
  /// Whether no foe that threatens the actor can keep up with it and attack in the same turn.
  static bool outruns_its_foes(const auto& situation) {
    bool outruns = true;
    for (std::size_t foe = 0; foe < situation.foes().size(); ++foe) {
      if (situation.threats().threatens(situation, foe, situation.self().cell, threat)) {
        const auto& unit = situation.unit(situation.foes()[foe].unit);
        planner::detail::for_each_attack(unit, threat, [&](const auto& attack) {
          outruns = outruns && attack.walk < situation.turn_points();
        });
      }
    }
    return outruns;
  }
};

} // namespace wits
