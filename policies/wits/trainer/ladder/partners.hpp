// Fighting beside a partner.
#pragma once

#include <wits/trainer/detail/match_up.hpp>
#include <wits/trainer/reach.hpp>

#include <cstddef>

namespace wits {

/// Leaves alone a foe that the orders of partners will knock out, and favours one that falls only
/// if this move joins them.
class ShareTargets {
public:
  WITS_INLINE static float factor(const auto& use) {
    if (use.view.orders().empty() || use.target.bank == use.view.actor().bank) {
      return 1;
    }
    const trainer::detail::Hit pledged = pledged_on(use.view, use.target);
    const float health = trainer::health_share(*use.target);
    const float damage = trainer::detail::damage_share(use);
    const float falls = pledged.chance * trainer::detail::knock_out_chance(pledged.damage, health);
    const bool completes =
        larger(damage, pledged.damage) < health && damage + pledged.damage >= health;
    return (completes ? 1.5F : 1) * (1 - 0.95F * falls);
  }

private:
  /// All that partners have been told to do to a foe, as one hit.
  template <class View>
  static trainer::detail::Hit pledged_on(const View& view, const typename View::Member& foe) {
    trainer::detail::Hit total;
    for (const auto& ally : view.allies()) {
      const View partner = view.as(ally);
      for (const BattleAction& order : view.orders()) {
        if (order.kind != BattleAction::Kind::move || order.user != ally.index) {
          continue;
        }
        trainer::for_each_indexed(
            fact::moves(*ally), [&]<class Move>(std::size_t index, const Move& move) {
              if (index == order.index && reaches(partner, order, trainer::target_of(move), foe)) {
                NoTracer silent;
                const trainer::detail::Hit hit = trainer::detail::hit_of(
                    trainer::MoveUse<View, Move, NoTracer>{partner, ally, move, foe, silent});
                if (hit.damage * hit.chance > 0) {
                  total.damage += hit.damage;
                  total.chance *= hit.chance;
                }
              }
            });
      }
    }
    return total;
  }

  static bool reaches(const auto& partner, const BattleAction& order, MoveTarget kind,
                      const auto& foe) {
    if (trainer::is_spread(kind)) {
      return trainer::is_for_foes(kind) && (trainer::reaches_far(kind) || partner.is_near(foe));
    }
    return order.target_bank == foe.bank && order.target == foe.index &&
           (kind != MoveTarget::random_foe || partner.foes().size() == 1);
  }
};

/// Takes off a move's score the health, and the lives, that it would cost allies.
struct SpareAllies {
  template <class View, class Move, class Tracer>
  WITS_INLINE static float bonus(const trainer::MoveUse<View, Move, Tracer>& use) {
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
    // As much as the same harm to a foe scores, with its part in the race.
    return -1.5F * harm;
  }
};

} // namespace wits
