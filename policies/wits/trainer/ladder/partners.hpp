// Fighting beside a partner.
#pragma once

#include <wits/trainer/detail/partner_orders.hpp>
#include <wits/trainer/reach.hpp>

#include <cstddef>

namespace wits {

/// Leaves alone a foe that the orders of partners will knock out, and favours one that falls only
/// if this move joins them.
class ShareTargets {
public:
  static float factor(const auto& use) {
    if (use.view.orders().empty() || use.target.bank == use.view.actor().bank) {
      return 1;
    }
    const float weight = 1 - trainer::detail::team_weight(use.view);
    if (!(weight > 0)) {
      return 1;
    }
    // A team's score has seen the orders already, but to aim at a doomed foe is waste in any score.
    const float plain = factor_on_foe(use);
    const bool is_waste = plain < 1 && !trainer::is_spread(trainer::target_of(use.move));
    return is_waste || weight == 1 ? plain : 1 + weight * (plain - 1);
  }

private:
  static constexpr float joint_knock_out_bonus = 0.5F;
  static constexpr float overkill_penalty = 0.95F;

  static float factor_on_foe(const auto& use) {
    const trainer::detail::Hit pledged = pledged_on(use.view, use.target);
    const float health = trainer::health_share(*use.target);
    const float damage = trainer::detail::damage_share(use);
    const float falls = pledged.chance * trainer::detail::knock_out_chance(pledged.damage, health);
    const bool completes =
        larger(damage, pledged.damage) < health && damage + pledged.damage >= health;
    return (1 + only_if(completes, joint_knock_out_bonus * pledged.chance)) *
           (1 - overkill_penalty * falls);
  }

  /// All that partners have been told to do to a foe, as one hit.
  template <class View>
  static trainer::detail::Hit pledged_on(const View& view, const typename View::Member& foe) {
    trainer::detail::Hit total;
    trainer::detail::for_each_ordered_move(view, [&]<class Use>(const Use& ordered) {
      if (!reaches(ordered, foe)) {
        return;
      }
      const Use use{ordered.view, ordered.user, ordered.move, foe, ordered.tracer};
      const trainer::detail::Hit hit = trainer::detail::hit_of(use);
      const float chance =
          hit.damage > 0 ? hit.chance * trainer::detail::chance_to_deliver(use) : 0;
      if (chance > 0) {
        total.damage += hit.damage;
        total.chance *= chance;
      }
    });
    return total;
  }

  static bool reaches(const auto& ordered, const auto& foe) {
    const MoveTarget kind = trainer::target_of(ordered.move);
    if (trainer::is_spread(kind)) {
      return trainer::is_for_foes(kind) &&
             (trainer::reaches_far(kind) || ordered.view.is_near(foe));
    }
    return ordered.target.creature == foe.creature &&
           (kind != MoveTarget::random_foe || ordered.view.foes().size() == 1);
  }
};

/// Takes off a move's score the health, and the lives, that it would cost allies.
struct SpareAllies {
  template <class View, class Move, class Tracer>
  static float bonus(const trainer::MoveUse<View, Move, Tracer>& use) {
    const MoveTarget kind = trainer::target_of(use.move);
    if (use.view.is_one_on_one() || !trainer::hits_allies_too(kind)) {
      return 0;
    }
    float harm = 0;
    for (const auto& ally : use.view.allies()) {
      if (trainer::reaches_far(kind) || use.view.is_near(ally)) {
        NoTracer silent;
        const trainer::detail::Hit hit = trainer::detail::hit_of(
            trainer::MoveUse<View, Move, NoTracer>{use.view, use.user, use.move, ally, silent});
        const float health = trainer::health_share(*ally);
        const float falls = trainer::detail::knock_out_chance(hit.damage, health);
        harm += hit.chance * (smaller(hit.damage, health) + falls * use.view.get(LifeWorth{}));
      }
    }
    constexpr float as_harm_to_a_foe = 1.5F; // That is its damage, and its part in the race.
    return -as_harm_to_a_foe * harm * (1 - trainer::detail::team_weight(use.view));
  }
};

} // namespace wits
