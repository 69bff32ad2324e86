// Picking the attack that a creature would use in a race.
#pragma once

#include <wits/core/config.hpp>
#include <wits/trainer/detail/estimates.hpp>

namespace wits::trainer::detail {

/// Builds a racer, and picks its best attack from those that it is shown.
struct WITS_PER_TARGET AttackPicker {
  Racer racer;
  float best = -1;    ///< The merit of the best hit that it surely has.
  float surprise = 0; ///< What the most feared of the others adds to that, on average.

  template <class View>
  AttackPicker(const View& view, const typename View::Member& member) {
    const CreatureBurdens burdens = detail::burdens_of(view, *member);
    racer.health = trainer::health_share(*member);
    racer.wear = burdens.wear;
    racer.recovery = only_if(member.bank != view.user().bank, burdens.recovery);
    racer.exit_cost = burdens.exit_cost;
    racer.turns_lost = burdens.turns_lost;
    if constexpr (Lists<View, SpeedRole>) {
      racer.speed = view.ai().template sole<SpeedRole, void>().speed(view, *member);
    }
  }

  /// Returns whether this is its best so far.
  bool consider(const Hit& hit, float target_health) {
    const float merit = merit_of(hit, 1, target_health);
    if (!(merit > best)) {
      return false;
    }
    best = merit;
    racer.hit = merit > 0 ? hit : Hit{};
    return true;
  }

  /// The same for a hit that it only may have. These come after all that it surely has.
  bool suspect(const Hit& hit, float likelihood, float target_health) {
    const float merit = merit_of(hit, likelihood, target_health);
    const float sure = larger(best, 0);
    Hit& feared = racer.hit;
    if (likelihood * (merit - sure) > surprise) {
      feared = hit;
      feared.chance *= likelihood;
      feared.instead = ratio((1 - likelihood) * (sure + surprise), 1 - feared.chance);
      surprise = likelihood * (merit - sure);
      return true;
    }
    if (surprise > 0) {
      feared.instead += likelihood * larger(smaller(merit, feared.damage) - feared.instead, 0);
    }
    return false;
  }

private:
  float merit_of(const Hit& hit, float likelihood, float target_health) {
    if (hit.priority > 0 && hit.chance * likelihood > reliable_priority_chance) {
      racer.priority_damage = larger(racer.priority_damage, hit.damage);
    }
    return hit.chance * smaller(hit.damage, overkill_counted * target_health);
  }
};

} // namespace wits::trainer::detail
