// Policies that choose among abilities by the game's estimate of what they would do.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/weight.hpp>
#include <wits/overlook.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>

namespace wits {
namespace planner::detail {

struct AbilityEffect {
  float possible = 0; ///< What the ability would do if it met enough health, or enough wounds.
  float real = 0;     ///< The same, without what it would waste.
};

/// What an ability would do to one unit.
WITS_INLINE AbilityEffect effect_on(const auto& situation, const auto& ability, int index) {
  const auto& target = situation.unit(index);
  const auto estimate =
      static_cast<float>(fact::estimate(situation.scene(), situation.actor(), ability, target));
  const auto health = static_cast<float>(fact::health(target));
  const Purpose purpose = fact::purpose(ability);
  if (!(estimate > 0)) {
    return {};
  }
  if (purpose == Purpose::heal) {
    const float most = fact::max_health.value_or(infinity, target);
    return {smaller(estimate, most), clamped(most - health, 0, estimate)};
  }
  if constexpr (fact::buffs.known<decltype(ability)> && fact::buffs.known<decltype(target)>) {
    if (purpose == Purpose::buff &&
        (fact::buffs(target) & fact::buffs(ability)) == fact::buffs(ability)) {
      return {estimate, 0};
    }
  }
  return {estimate, purpose == Purpose::buff ? estimate : smaller(estimate, health)};
}

/// What an ability would do if it were used on the plan's target. A nuke also hits the foes
/// that are within its radius of the plan's aim.
AbilityEffect effect_of(const auto& situation, const auto& ability, const Plan& plan) {
  if (fact::purpose(ability) != Purpose::nuke) {
    return detail::effect_on(situation, ability, plan.target);
  }
  AbilityEffect sum;
  for (const Piece& foe : situation.foes()) {
    if (foe.unit == plan.target ||
        situation.distance(Piece{plan.aim}, foe) <= fact::blast_radius.value_or(0.F, ability)) {
      const AbilityEffect effect = detail::effect_on(situation, ability, foe.unit);
      sum = {sum.possible + effect.possible, sum.real + effect.real};
    }
  }
  return sum;
}

/// Calls `visit(ability)` if the plan uses an ability of a stock purpose on a unit.
WITS_INLINE void with_estimated_ability(const auto& situation, const Plan& plan,
                                        const auto& visit) {
  if (plan.target >= 0 && static_cast<std::size_t>(plan.target) < situation.unit_count()) {
    detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      if (fact::purpose(ability) != Purpose::other) {
        visit(ability);
      }
    });
  }
}

/// Refuses a plan that would do nothing. A trace shows its name as the veto.
struct NoEffect {
  static bool allows(const auto& situation, const Plan& plan) {
    bool does_something = true;
    detail::with_estimated_ability(situation, plan, [&](const auto& ability) {
      does_something = detail::effect_of(situation, ability, plan).real > 0;
    });
    return does_something;
  }
};

/// The best effect of an ability of the plan's purpose, over the plan's own. It is never below 1,
/// so the search's bounds still hold.
WITS_NOINLINE float cost_factor(const auto& situation, const Plan& plan) {
  constexpr float largest = 1e6;
  float factor = 1;
  detail::with_estimated_ability(situation, plan, [&](const auto& used) {
    situation.for_each_ability(fact::purpose(used), [&](const Intent& use, const auto& other) {
      if (use.ability != plan.ability && use.cost <= situation.budget().spendable()) {
        factor = larger(factor, detail::effect_of(situation, other, plan).real /
                                    detail::effect_of(situation, used, plan).real);
      }
    });
  });
  return smaller(factor, largest);
}

} // namespace planner::detail

/// Ranks an ability that does half as much as another of its purpose as if it cost twice as much.
/// It refuses one that would do nothing. Overkill, and healing past full health, count for nothing.
/// A plan that would end the fight in this turn beats any that would not.
/// It applies wherever the scene has `estimate`, and to list it insists on that fact.
struct PreferEffective : kit::Judgement {};

/// SaveLastUses guards an ability that has this many uses left, or fewer.
struct ScarceUses {
  static constexpr float by_default = 1;
  static constexpr Bounds allowed{0, 1'000'000, true};
};

/// Refuses to spend a scarce use where more than half of it would be wasted. An attack is refused
/// only if one that is not scarce could do as much in a turn, so a unit never spares its only
/// weapon.
struct SaveLastUses {
  static bool allows(const auto& situation, const Plan& plan) {
    bool is_trifle = false;
    planner::detail::with_estimated_ability(situation, plan, [&](const auto& ability) {
      if (is_scarce(situation, ability)) {
        const auto [possible, real] = planner::detail::effect_of(situation, ability, plan);
        is_trifle = 2 * real < possible && (!planner::detail::does_harm(fact::purpose(ability)) ||
                                            plentiful_harm(situation, plan) >= real);
      }
    });
    return !is_trifle;
  }

private:
  static bool is_scarce(const auto& situation, const auto& ability) {
    const auto uses = static_cast<float>(fact::uses_left(ability));
    return 0 <= uses && uses <= situation.get(ScarceUses{});
  }

  /// The most that a whole turn of one attack that is not scarce would do to the plan's target.
  static float plentiful_harm(const auto& situation, const Plan& plan) {
    float most = 0;
    for (const Purpose purpose : {Purpose::strike, Purpose::shoot, Purpose::nuke}) {
      situation.for_each_ability(purpose, [&](const planner::Intent& /*use*/, const auto& ability) {
        if (!is_scarce(situation, ability)) {
          const float turn = planner::detail::with_rounding(situation.turn_points());
          most = larger(most, planner::detail::uses_within(ability, turn) *
                                  planner::detail::effect_of(situation, ability, plan).possible);
        }
      });
    }
    return most;
  }
};

} // namespace wits
