// Setting up a Race from what an AI knows of two creatures.
#pragma once

#include <wits/core/config.hpp>
#include <wits/trainer/appraiser.hpp>
#include <wits/trainer/detail/race.hpp>
#include <wits/trainer/ladder/knobs.hpp>
#include <wits/trainer/ladder/senses.hpp>
#include <wits/trainer/moves.hpp>

#include <cstddef>

namespace wits::trainer::detail {

/// What a move does to its target, as far as this AI's senses can tell.
template <class View, class Move, class Tracer>
WITS_INLINE Hit hit_of(const MoveUse<View, Move, Tracer>& use) {
  const MoveCategory category = fact::category(use.move);
  Hit hit{category == MoveCategory::status ? 0 : detail::damage_share(use),
          trainer::hit_chance(use), 0, category == MoveCategory::physical};
  if constexpr (Lists<View, SpeedRole>) {
    hit.priority = use.view.ai().template sole<SpeedRole, void>().priority(use);
  }
  return hit;
}

template <class View, class Creature>
WITS_INLINE CreatureBurdens burdens_of([[maybe_unused]] const View& view,
                                       [[maybe_unused]] const Creature& creature) {
  if constexpr (Lists<View, ConsequencesRole>) {
    return view.ai().template sole<ConsequencesRole, void>().burdens(view, creature);
  } else {
    return {};
  }
}

/// The race between a view's user and one foe, which is judged by its revealed and assumed moves.
struct MatchUp {
  static constexpr int no_move = -1;

  Race race;
  int foe_move = no_move; ///< The foe's best, counted along its known attacks.
  Hit expected{};         ///< What the attack `foreseen` would do to the user.
};

/// Builds a racer, and picks its best attack from those that it is shown.
struct AttackPicker {
  Racer racer;
  float best = -1;    ///< The merit of the best hit that it surely has.
  float surprise = 0; ///< What the most feared of the others adds to that, on average.

  template <class View>
  WITS_INLINE AttackPicker(const View& view, const typename View::Member& member) {
    const CreatureBurdens burdens = detail::burdens_of(view, *member);
    racer.health = trainer::health_share(*member);
    racer.wear = burdens.wear;
    racer.recovery = only_if(member.bank != view.user().bank, burdens.recovery);
    racer.turns_lost = burdens.turns_lost;
    if constexpr (Lists<View, SpeedRole>) {
      racer.speed = view.ai().template sole<SpeedRole, void>().speed(view, *member);
    }
  }

  /// Returns whether this is its best so far.
  WITS_INLINE bool consider(const Hit& hit, float target_health) {
    const float merit = merit_of(hit, 1, target_health);
    if (!(merit > best)) {
      return false;
    }
    best = merit;
    racer.hit = merit > 0 ? hit : Hit{};
    return true;
  }

  /// The same for a hit that it only may have. These come after all that it surely has.
  WITS_INLINE bool suspect(const Hit& hit, float likelihood, float target_health) {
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
  WITS_INLINE float merit_of(const Hit& hit, float likelihood, float target_health) {
    if (hit.priority > 0 && hit.chance * likelihood > reliable_priority_chance) {
      racer.priority_damage = larger(racer.priority_damage, hit.damage);
    }
    return hit.chance * smaller(hit.damage, overkill_counted * target_health);
  }
};

/// Calls `visit(hit, move)` for each attack in `moves` for which `counts(move)` holds.
template <class View, class Moves, class Counts, class Visit>
WITS_INLINE void for_each_hit(const View& view, Moves&& moves, const typename View::Member& target,
                              const Counts& counts, const Visit& visit) {
  trainer::for_each_indexed(moves, [&]<class Move>(std::size_t,
                                                   const Move& move) WITS_INLINE_LAMBDA {
    if (fact::category(move) != MoveCategory::status && counts(move)) {
      NoTracer silent;
      visit(detail::hit_of(MoveUse<View, Move, NoTracer>{view, view.user(), move, target, silent}),
            move);
    }
  });
}

template <class View>
MatchUp match_up(const View& view, const typename View::Member& foe,
                 int foreseen = MatchUp::no_move) {
  const View foe_view = view.as(foe);
  detail::AttackPicker ours{view, view.user()};
  detail::AttackPicker theirs{view, foe};
  detail::for_each_hit(
      view, fact::moves(*view.user()), foe,
      [&](const auto& move) { return trainer::is_usable(view, move); },
      [&](const Hit& hit, const auto& /*move*/)
          WITS_INLINE_LAMBDA { ours.consider(hit, theirs.racer.health); });

  MatchUp found;
  int known = 0;
  const auto threaten = [&](const Hit& hit, bool is_best) WITS_INLINE_LAMBDA {
    found.foe_move = is_best ? known : found.foe_move;
    if (known++ == foreseen) {
      found.expected = hit;
    }
  };
  detail::for_each_hit(
      foe_view, fact::moves(*foe), view.user(),
      [&](const auto& move) {
        return fact::has_revealed(*foe, move) && trainer::is_usable(foe_view, move);
      },
      [&](const Hit& hit, const auto& /*move*/)
          WITS_INLINE_LAMBDA { threaten(hit, theirs.consider(hit, ours.racer.health)); });
  if constexpr (fact::assumed_moves.known<decltype(view.battle()), decltype(*foe)>) {
    detail::for_each_hit(
        foe_view, fact::assumed_moves(view.battle(), *foe), view.user(),
        [](const auto& /*move*/) { return true; },
        [&](const Hit& hit, const auto& move) WITS_INLINE_LAMBDA {
          const float likelihood = fact::likelihood.value_or(view.get(AssumedChance{}), move);
          threaten(hit, theirs.suspect(hit, likelihood, ours.racer.health));
        });
  }
  if (known == 0) {
    theirs.racer.hit = {view.get(UnknownThreat{})};
    threaten(theirs.racer.hit, true);
  }
  found.race = {ours.racer, theirs.racer, view.get(LifeWorth{}), view.get(SetUpWorth{})};
  return found;
}

} // namespace wits::trainer::detail
