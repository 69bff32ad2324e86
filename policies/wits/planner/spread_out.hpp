// Keeping apart from allies where a foe's blast could catch both.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>

namespace wits {

/// Within reach of a foe's blast, acts from the least crowded cell that its spare action points
/// allow, and gives up at most half of a longer walk to stay clear of allies. Where blasts are
/// the main threat it also gives up a blow, if one aimed at it would then catch no ally.
class SpreadOut {
public:
  static float drawback(const auto& situation, const Plan& plan, const Plan& nearest) {
    if (nearest.cost > situation.budget().spendable()) {
      return 0;
    }
    const Crowding there = crowding(situation, plan.destination);
    if (plan.destination == nearest.destination) {
      return there.depth + only_if(there.is_bunched, 2 * tier);
    }
    const float nearer = situation.distance_to_foes(nearest.destination) -
                         situation.distance_to_foes(plan.destination);
    if (nearer > 1) {
      return infinity;
    }
    if (nearer < hardly_nearer && uses_after(situation, plan) >= uses_after(situation, nearest)) {
      return there.depth + only_if(there.is_bunched, 2 * tier);
    }
    const Crowding before = crowding(situation, nearest.destination);
    const bool pays = before.is_bunched && !there.is_bunched &&
                      (2 * before.casters >= situation.foes().size() ||
                       before.damage >= 2 * effect_of(situation, plan));
    return pays ? there.depth + tier : infinity;
  }

  static std::size_t steps_to_take(const auto& situation, const Plan& plan) {
    std::size_t best = plan.steps.size();
    if (plan.ability == Plan::none || plan.danger > 0) {
      return best;
    }
    // A walk that would let the action be finished next turn still does.
    const float needed = plan.cost - planner::detail::with_rounding(situation.turn_points());
    const float shortest = larger(plan.spent / 2, only_if(needed <= plan.spent, needed));
    float least = crowding(situation, plan.steps.back().cell).depth;
    float walked = plan.spent;
    for (std::size_t count = best - 1; count > 0 && least > 0; --count) {
      walked -= plan.steps[count].cost;
      if (walked < shortest) {
        break;
      }
      if (const float depth = crowding(situation, plan.steps[count - 1].cell).depth;
          depth < least) {
        least = depth;
        best = count;
      }
    }
    return best;
  }

private:
  static constexpr float tier = 1000; ///< To lose a blow is one tier worse, and to be bunched two.
  static constexpr float hardly_nearer = 0.3F; ///< In cells. To go nearer is as bad as a lost blow.

  struct Crowding {
    float radius = 0;        ///< Of the widest blast that a foe could walk straight up and cast.
    float damage = 0;        ///< Of the hardest, where the scene has `estimate`.
    std::size_t casters = 0; ///< The foes that have a blast.
    float depth = 0;         ///< How far inside the blast's width its allies are, summed.
    bool is_bunched = false; ///< Whether an ally is within the radius.
  };

  template <class Situation>
  static Crowding crowding([[maybe_unused]] const Situation& situation,
                           [[maybe_unused]] planner::Cell cell) {
    if constexpr (Situation::template abilities_state<decltype(fact::blast_radius)>) {
      if (situation.allies().size() > 1 && situation.memo().foes_may_blast) {
        return among_allies(situation, situation.self_at(cell));
      }
    }
    return {};
  }

  WITS_NOINLINE static Crowding among_allies(const auto& situation, const planner::Piece& actor) {
    Crowding found = blasts_on(situation, actor);
    const float width = 2 * found.radius;
    for (std::size_t place = 0; width > 0 && place < situation.allies().size(); ++place) {
      if (const planner::Piece& ally = situation.allies()[place]; ally.unit != actor.unit) {
        const float apart = situation.distance(actor, ally);
        found.depth += only_if(apart <= width, 1 + width - apart);
        found.is_bunched = found.is_bunched || apart <= found.radius;
      }
    }
    return found;
  }

  static Crowding blasts_on(const auto& situation, const planner::Piece& actor) {
    Crowding found;
    for (const planner::Piece& foe : situation.foes()) {
      const auto& unit = situation.unit(foe.unit);
      bool casts = false;
      kit::for_each_present(fact::abilities(unit), [&](std::size_t /*index*/, const auto& ability) {
        if (fact::purpose(ability) != Purpose::nuke || !planner::detail::usable(ability)) {
          return;
        }
        const float points = fact::action_points.value_or(situation.turn_points(), unit);
        const float walk =
            planner::detail::with_rounding(points) - static_cast<float>(fact::cost(ability));
        casts = true;
        if (walk >= 0 &&
            situation.distance(foe, actor) <= walk + planner::detail::reach_of(ability)) {
          found.radius = larger(found.radius, static_cast<float>(fact::blast_radius(ability)));
          found.damage = larger(found.damage, fact::estimate.value_or(0.F, situation.scene(), unit,
                                                                      ability, situation.actor()));
        }
      });
      found.casters += casts ? 1 : 0;
    }
    situation.memo().foes_may_blast = found.casters > 0;
    return found;
  }

  static float effect_of(const auto& situation, const Plan& plan) {
    float effect = infinity;
    planner::detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      effect = fact::estimate.value_or(infinity, situation.scene(), situation.actor(), ability,
                                       situation.unit(plan.target));
    });
    return effect;
  }

  /// How often the plan's ability could be used in this turn, after the plan's walk.
  static float uses_after(const auto& situation, const Plan& plan) {
    const float points = situation.budget().spendable() - (plan.cost - plan.use_cost);
    float uses = 0;
    planner::detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      uses = planner::detail::uses_within(ability, points);
    });
    return uses;
  }
};

} // namespace wits
