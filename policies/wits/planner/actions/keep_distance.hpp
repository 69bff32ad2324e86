// Keeping a unit that fights at range out of melee.
#pragma once

#include <wits/core/math.hpp>
#include <wits/planner/detail/legality.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/outlook.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {

/// For a unit that can shoot or nuke, and that a foe could strike on its next turn. It steps out of
/// that reach if it can still attack from there in this turn. Otherwise it attacks first, and backs
/// away with the action points that are left.
struct KeepDistance {
  static constexpr Bounds allowed = planner::weight_range;
  static constexpr bool only_walks = true;
  static constexpr bool favours_cheaper = true;
  static constexpr auto threat = planner::detail::Threat::melee;

  static void intend(const auto& situation, const auto& want) {
    const Weapons weapons = weapons_of(situation);
    // To back away from a shot that it has just walked up for would undo that walk.
    if (weapons.any && !situation.budget().fell_short &&
        is_in_reach(situation, situation.self().cell)) {
      want(planner::Intent{.longest_walk = situation.budget().spendable() - weapons.cost});
    }
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& /*intent*/,
                                           planner::Cell cell) {
    if (is_in_reach(situation, cell)) {
      return std::nullopt;
    }
    const Weapons weapons = weapons_of(situation);
    bool serves = !weapons.affordable;
    for (const planner::Piece& foe : situation.foes()) {
      serves = serves || situation.any_cell(foe, cell, [&](planner::Cell aim) {
        return situation.can_hit(situation.self_at(cell), planner::Piece{aim}, weapons.reach) &&
               is_legal(situation, {.name = {},
                                    .ability = weapons.ability,
                                    .target = foe.unit,
                                    .destination = cell,
                                    .aim = aim});
      });
    }
    return serves ? std::optional{planner::Mark{cell}} : std::nullopt;
  }

  static float fallback(const auto& situation, planner::Cell cell) {
    return weapons_of(situation).affordable ? -infinity : situation.distance_to_foes(cell);
  }

  /// It is a filter too: once such a unit has done something else, it does not walk up to strike.
  static bool allows(const auto& situation, const Plan& plan) {
    const bool has_done_other = (situation.budget().taken & ~(1U << plan.action)) != 0;
    bool strikes = false;
    if (has_done_other && plan.cost > plan.use_cost) {
      planner::detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
        strikes = fact::purpose(ability) == Purpose::strike;
      });
    }
    return !strikes || !weapons_of(situation).any;
  }

private:
  /// The actor's shots and nukes that could harm a foe, and the dearest of them that it can still
  /// pay for.
  struct Weapons {
    bool any = false;
    bool affordable = false;
    float cost = 0;
    float reach = 0;
    int ability = Plan::none;
  };

  static Weapons weapons_of(const auto& situation) {
    Weapons weapons;
    if (planner::detail::has_stalled(situation)) {
      return weapons;
    }
    for (const Purpose purpose : {Purpose::shoot, Purpose::nuke}) {
      situation.for_each_ability(purpose, [&](const planner::Intent& use, const auto& ability) {
        if (!is_weapon(situation, use, ability)) {
          return;
        }
        weapons.any = true;
        if (use.cost <= situation.budget().spendable() &&
            (!weapons.affordable || use.cost > weapons.cost)) {
          weapons = {true, true, use.cost, use.range + use.blast_radius, use.ability};
        }
      });
    }
    return weapons;
  }

  template <class Situation>
  static bool is_weapon(const Situation& situation, const planner::Intent& use,
                        [[maybe_unused]] const auto& ability) {
    bool harms = true;
    if constexpr (planner::detail::SeesEffects<planner::detail::AiOf<Situation>, Situation>) {
      harms = false;
      for (const planner::Piece& foe : situation.foes()) {
        harms = harms || planner::detail::effect_on(situation, ability, foe.unit).real > 0;
      }
    }
    return harms && use.cost <= planner::detail::with_rounding(situation.turn_points());
  }

  template <class Situation>
  static bool is_legal(const Situation& situation, const Plan& shot) {
    return planner::detail::all_stated_rules<Situation>(
        [&](auto rule) { return rule.allows(situation, shot); });
  }

  static bool is_in_reach(const auto& situation, planner::Cell cell) {
    return situation.threats().count(situation, cell, threat, 1) > 0;
  }
};

} // namespace wits
