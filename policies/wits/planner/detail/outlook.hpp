// How the whole fight stands: whether a plan would end it, the actor would win it, or it has
// stalled.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/knobs.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>

namespace wits::planner::detail {

/// Whether nobody has been hurt for so long that caution can only keep the fight from ending.
bool has_stalled(const auto& situation) {
  return fact::quiet_rounds.value_or(-1.F, situation.scene()) >= situation.get(Patience{});
}

/// Whether the plan's ability, used for the rest of this turn, would fell each foe for which
/// `is_hit(foe, ability)` holds, and that is every foe.
WITS_NOINLINE bool fells_all(const auto& situation, const Plan& plan, const auto& is_hit) {
  const float points = situation.budget().spendable() - (plan.cost - plan.use_cost);
  bool fells = false;
  if (plan.cost <= situation.budget().spendable()) {
    detail::with_ability(situation.actor(), plan.ability, [&](const auto& ability) {
      const float uses = detail::uses_within(ability, larger(points, plan.use_cost));
      fells = does_harm(fact::purpose(ability)) && !situation.foes().empty();
      for (std::size_t place = 0; fells && place < situation.foes().size(); ++place) {
        const Piece& foe = situation.foes()[place];
        const auto& target = situation.unit(foe.unit);
        const auto damage = fact::estimate(situation.scene(), situation.actor(), ability, target);
        fells = uses * static_cast<float>(damage) >= static_cast<float>(fact::health(target)) &&
                is_hit(foe, ability);
      }
    });
  }
  return fells;
}

/// Whether the plan would leave no foe standing by the end of this turn.
bool ends_fight(const auto& situation, const Plan& plan) {
  return detail::fells_all(situation, plan, [&](const Piece& foe, const auto& ability) {
    return foe.unit == plan.target ||
           (fact::purpose(ability) == Purpose::nuke &&
            situation.distance(Piece{plan.aim}, foe) <= fact::blast_radius.value_or(0.F, ability));
  });
}

/// Whether it might, with any aim and a walk that is no shorter.
bool may_end_fight(const auto& situation, const Plan& plan) {
  return detail::fells_all(situation, plan, [](const Piece&, const auto&) { return true; });
}

/// The most health that a whole turn of one attack would take from the target.
float damage_in_a_turn(const auto& situation, const auto& user, float turn_points,
                       const auto& target) {
  float most = 0;
  kit::for_each_present(fact::abilities(user), [&](std::size_t /*index*/, const auto& ability) {
    if (does_harm(fact::purpose(ability)) && detail::usable(ability)) {
      const auto damage = fact::estimate(situation.scene(), user, ability, target);
      most = larger(most, detail::uses_within(ability, with_rounding(turn_points)) *
                              static_cast<float>(damage));
    }
  });
  return most;
}

/// Whether the actor alone, striking first, would fell its foes one after another before they
/// felled it. Of two units that face each other at least one would, so they never both keep away.
WITS_NOINLINE bool would_win(const auto& situation) {
  constexpr float longest_fight = 1000;
  const auto& actor = situation.actor();
  auto health = static_cast<float>(fact::health(actor));
  float turns = 0;
  for (std::size_t place = 0; health > 0 && place < situation.foes().size(); ++place) {
    const auto& foe = situation.unit(situation.foes()[place].unit);
    const float needed = static_cast<float>(fact::health(foe)) /
                         detail::damage_in_a_turn(situation, actor, situation.turn_points(), foe);
    if (!(needed < longest_fight)) {
      return false;
    }
    const auto whole = static_cast<float>(static_cast<int>(needed));
    turns += whole < needed ? whole + 1 : whole;
    const auto its_points = static_cast<float>(fact::action_points(foe));
    health -= (turns - 1) * detail::damage_in_a_turn(situation, foe, its_points, actor);
  }
  return health > 0;
}

} // namespace wits::planner::detail
