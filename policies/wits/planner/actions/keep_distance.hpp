// Keeping a unit that fights at range out of melee.
#pragma once

#include <wits/core/math.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits::planner {

/// For a unit that can shoot or nuke, and that a foe could strike on its next turn. It steps out of
/// that reach if it can still attack from there in this turn. Otherwise it attacks first, and backs
/// away with the action points that are left.
struct KeepDistance {
  static constexpr Bounds allowed = weight_range;
  static constexpr bool only_walks = true;
  static constexpr bool favours_cheaper = true;
  static constexpr auto threat = detail::Threat::melee;

  static void intend(const auto& situation, const auto& want) {
    const Weapons weapons = weapons_of(situation);
    if (weapons.any && is_in_reach(situation, situation.self().cell)) {
      want(Intent{.longest_walk = situation.budget().action_points - weapons.cost});
    }
  }

  static std::optional<Mark> from(const auto& situation, const Intent& /*intent*/, Cell cell) {
    if (is_in_reach(situation, cell)) {
      return std::nullopt;
    }
    const Weapons weapons = weapons_of(situation);
    bool serves = !weapons.affordable;
    for (const Piece& foe : situation.foes()) {
      serves = serves || situation.can_hit(cell, foe.cell, weapons.reach);
    }
    return serves ? std::optional{Mark{cell}} : std::nullopt;
  }

  static float fallback(const auto& situation, Cell cell) {
    return weapons_of(situation).affordable ? -infinity : situation.distance_to_foes(cell);
  }

  /// It is a filter too: once such a unit has done something else, it does not walk up to strike.
  static bool allows(const auto& situation, const Plan& plan) {
    const bool has_done_other = (situation.budget().taken & ~(1U << plan.action)) != 0;
    bool strikes = false;
    if (has_done_other && plan.cost > plan.use_cost) {
      detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
        strikes = fact::purpose(ability) == Purpose::strike;
      });
    }
    return !strikes || !weapons_of(situation).any;
  }

private:
  /// The actor's usable shots and nukes, and the dearest of them that it can still pay for.
  struct Weapons {
    bool any = false;
    bool affordable = false;
    float cost = 0;
    float reach = 0;
  };

  static Weapons weapons_of(const auto& situation) {
    Weapons weapons;
    for (const Purpose purpose : {Purpose::shoot, Purpose::nuke}) {
      situation.for_each_ability(purpose, [&](const Intent& use, const auto& /*ability*/) {
        weapons.any = true;
        if (use.cost <= situation.budget().action_points &&
            (!weapons.affordable || use.cost > weapons.cost)) {
          weapons = {true, true, use.cost, use.range + use.blast_radius};
        }
      });
    }
    return weapons;
  }

  static bool is_in_reach(const auto& situation, Cell cell) {
    return situation.threats().count(situation, cell, threat, 1) > 0;
  }
};

} // namespace wits::planner
