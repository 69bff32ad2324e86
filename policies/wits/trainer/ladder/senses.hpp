// What the levels above 7 can notice.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/race_constants.hpp>
#include <wits/trainer/field.hpp>
#include <wits/trainer/ladder/facts.hpp>
#include <wits/trainer/reach.hpp>
#include <wits/trainer/roles.hpp>
#include <wits/trainer/vocabulary.hpp>

#include <utility>

namespace wits {
namespace trainer::detail {

/// Whether a game has the fact that every level above 7 starts from.
template <class Battle>
concept EstimatesDamage = requires(const BattlerOf<Battle>& one) {
  requires fact::expected_damage.known<
      Battle, decltype(*one),
      decltype(kit::pointee(std::declval<kit::ElementOf<decltype(fact::moves(*one))>>())),
      decltype(*one)>;
};

/// What a hit would take, by the game's estimate, as a share of the target's max_health.
inline float damage_share(const auto& use) {
  const auto damage = fact::expected_damage(use.view.battle(), *use.user, use.move, *use.target);
  return ratio(static_cast<float>(damage), static_cast<float>(fact::max_health(*use.target)));
}

/// A spread move's scores are averaged. Times this, they are summed.
inline float targets_reached(const auto& use) {
  const MoveTarget kind = trainer::target_of(use.move);
  return use.view.is_one_on_one() || !trainer::is_spread(kind)
             ? 1
             : static_cast<float>(trainer::targets_of(use.view, kind).size());
}

/// The chance that a hit of this mean takes all the health.
WITS_PER_TARGET inline float knock_out_chance(float damage, float health) {
  return clamped(0.5F + (0.5F / roll_spread) * (1 - health / larger(damage, 1e-6F)), 0, 1);
}

} // namespace trainer::detail

/// Scores a move by the share of each target's remaining health that it takes.
struct SeeDamage {
  using Slot = trainer::FormulaRole;

  static constexpr bool blends_with_team = true;

  static float rate(const auto& use) {
    if (fact::category(use.move) == MoveCategory::status) {
      return 0.05F;
    }
    const auto damage = fact::expected_damage(use.view.battle(), *use.user, use.move, *use.target);
    const float share =
        ratio(static_cast<float>(damage), static_cast<float>(fact::health(*use.target)));
    // A little of the excess counts, so that the surer of two knock-outs wins.
    return trainer::detail::targets_reached(use) *
           (smaller(share, 1) + 0.04F * share / (1 + share));
  }
};

/// Knows that a move may miss.
struct SeeAccuracy {
  static float hit_chance(const auto& use) {
    return fact::accuracy.value_or(1.F, use.view.battle(), *use.user, use.move, *use.target);
  }
};

/// Knows the abilities and items that stop a move, though the chart allows it.
struct SeeImmunities {
  static float hit_chance(const auto& use) {
    return fact::negates.value_or(false, use.view.battle(), *use.user, use.move, *use.target) ? 0.F
                                                                                              : 1.F;
  }
};

/// Expects a move that has just failed to fail again, whatever the reason was.
struct AvoidFailedMoves {
  static float hit_chance(const auto& use) {
    return fact::just_failed.value_or(false, use.view.battle(), *use.user, use.move, *use.target)
               ? 0.F
               : 1.F;
  }
};

/// Knows who acts first in a race. Without it that is a coin toss.
struct SeeSpeed {
  using Slot = trainer::SpeedRole;

  static float speed(const auto& view, const auto& creature) {
    return static_cast<float>(fact::speed(view.battle(), creature));
  }
  static int priority(const auto& use) {
    return fact::priority.value_or(0, use.view.battle(), *use.user, use.move);
  }
};

/// Knows what set-up, status, recovery and recoil do to a race. Without it only damage counts.
struct SeeConsequences {
  using Slot = trainer::ConsequencesRole;

  static MoveConsequences consequences(const auto& use) {
    return fact::consequences.value_or(MoveConsequences{}, use.view.battle(), *use.user, use.move,
                                       *use.target);
  }
  static CreatureBurdens burdens(const auto& view, const auto& creature) {
    return fact::burdens.value_or(CreatureBurdens{}, view.battle(), creature);
  }
};

} // namespace wits
