// Running away.
#pragma once

#include <wits/core/math.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {
namespace planner::detail {

/// How far away a unit could do harm in one turn over open ground. Negative if it can do none.
float threat_range(const auto& unit) {
  const auto action_points = static_cast<float>(fact::action_points(unit));
  float farthest = -1;
  for (const auto& ability : fact::abilities(unit)) {
    const Purpose purpose = fact::purpose(ability);
    const float walk = action_points - static_cast<float>(fact::cost(ability));
    if (walk < 0 || !detail::usable(ability)) {
      continue;
    }
    if (purpose == Purpose::strike) {
      farthest = larger(farthest, walk + melee_range);
    } else if (purpose == Purpose::shoot || purpose == Purpose::nuke) {
      farthest = larger(farthest, walk + fact::range.value_or(1.F, ability) +
                                      fact::blast_radius.value_or(0.F, ability));
    }
  }
  return farthest;
}

/// Whether a foe sees the cell and has it within its threat_range.
bool threatened(const auto& situation, Cell cell) {
  for (const Piece& foe : situation.foes()) {
    if (situation.can_hit(foe.cell, cell, detail::threat_range(situation.unit(foe.unit)))) {
      return true;
    }
  }
  return false;
}

} // namespace planner::detail

/// The share of health below which a unit flees.
struct FleeThreshold {
  static constexpr float by_default = 0.25F;
  static constexpr Bounds allowed{0, 1};
};

/// Walks to the nearest cell that no foe threatens, or else to the one farthest from them.
struct Flee {
  static constexpr Bounds allowed = planner::weight_range;
  static constexpr bool only_walks = true;
  static constexpr bool ends_turn = true;

  static void intend(const auto& situation, const auto& want) {
    if (planner::detail::health_share(situation.actor()) < situation.get(FleeThreshold{}) &&
        planner::detail::threatened(situation, situation.self().cell)) {
      want(planner::Intent{});
    }
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& /*intent*/,
                                           Cell cell) {
    if (planner::detail::threatened(situation, cell)) {
      return std::nullopt;
    }
    return planner::Mark{cell};
  }

  static float fallback(const auto& situation, Cell cell) {
    return situation.distance_to_foes(cell);
  }
};

} // namespace wits
