// Setting up a Race from what an AI knows of two creatures.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/attack_picker.hpp>
#include <wits/trainer/detail/race.hpp>
#include <wits/trainer/ladder/knobs.hpp>
#include <wits/trainer/ladder/senses.hpp>
#include <wits/trainer/moves.hpp>

#include <cstddef>

namespace wits {
class SeeKnockOuts;
} // namespace wits

namespace wits::trainer::detail {

template <class View>
inline constexpr bool runs_races =
    View::Policies::template index<SeeKnockOuts> < View::Policies::size;

/// The race between a view's user and one foe, which is judged by its revealed and assumed moves.
struct MatchUp {
  static constexpr int no_move = -1;

  Race race;
  int foe_move = no_move;     ///< The foe's best, counted along its known attacks.
  Hit expected{};             ///< What the attack `foreseen` would do to the user.
  int attack_index = no_move; ///< The user's best attack, among its moves.
  int threat_index = no_move; ///< The foe's, if that is a revealed one.
};

/// Whether a move is an attack that the user could make on this foe now.
bool can_attack(const auto& view, const auto& move, const auto& foe) {
  const MoveTarget kind = trainer::target_of(move);
  return fact::category(move) != MoveCategory::status && trainer::is_for_foes(kind) &&
         (trainer::reaches_far(kind) || view.is_near(foe)) && trainer::is_usable(view, move);
}

/// Calls `visit(hit, move, index)` for each attack in `moves` for which `counts(move)` holds.
template <class View, class Moves, class Counts, class Visit>
WITS_INLINE void for_each_hit(const View& view, Moves&& moves, const typename View::Member& target,
                              const Counts& counts, const Visit& visit) {
  kit::for_each_present(moves, [&]<class Move>(std::size_t index,
                                               const Move& move) WITS_INLINE_LAMBDA {
    if (fact::category(move) != MoveCategory::status && counts(move)) {
      NoTracer silent;
      visit(detail::hit_of(MoveUse<View, Move, NoTracer>{view, view.user(), move, target, silent}),
            move, static_cast<int>(index));
    }
  });
}

/// The match-up before any policy refines its race.
template <class View>
MatchUp plain_match_up(const View& view, const typename View::Member& foe,
                       int foreseen = MatchUp::no_move) {
  const View foe_view = view.as(foe);
  MatchUp found;
  detail::AttackPicker ours{view, view.user()};
  detail::AttackPicker theirs{view, foe};
  detail::for_each_hit(
      view, fact::moves(*view.user()), foe,
      [&](const auto& move) { return trainer::is_usable(view, move); },
      [&]<class Move>(Hit hit, const Move& move, int index) WITS_INLINE_LAMBDA {
        // A bench creature's race is too rough a guess for charging to be worth asking about.
        if (view.is_actor()) {
          NoTracer silent;
          const MoveUse<View, Move, NoTracer> use{view, view.user(), move, foe, silent};
          hit.damage /= 1 + detail::consequences_of(use).charge_turns;
        }
        found.attack_index = ours.consider(hit, theirs.racer.health) ? index : found.attack_index;
      });

  int known = 0;
  const auto threaten = [&](const Hit& hit, bool is_best, int index) WITS_INLINE_LAMBDA {
    found.threat_index = is_best ? index : found.threat_index;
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
      [&](const Hit& hit, const auto& /*move*/, int index)
          WITS_INLINE_LAMBDA { threaten(hit, theirs.consider(hit, ours.racer.health), index); });
  if constexpr (fact::assumed_moves.known<decltype(view.battle()), decltype(*foe)>) {
    detail::for_each_hit(
        foe_view, fact::assumed_moves(view.battle(), *foe), view.user(),
        [](const auto& /*move*/) { return true; },
        [&](const Hit& hit, const auto& move, int /*index*/) WITS_INLINE_LAMBDA {
          const float likelihood = detail::likelihood_of(view, move);
          threaten(hit, theirs.suspect(hit, likelihood, ours.racer.health), MatchUp::no_move);
        });
  }
  if (known == 0) {
    theirs.racer.hit = {view.get(UnknownThreat{})};
    threaten(theirs.racer.hit, true, MatchUp::no_move);
  }
  found.race.user = ours.racer;
  found.race.foe = theirs.racer;
  found.race.life_worth = view.get(LifeWorth{});
  found.race.set_up_worth = view.get(SetUpWorth{});
  return found;
}

/// `foreseen` names one of the foe's known attacks, whose hit is wanted too.
template <class View>
inline MatchUp match_up(const View& view, const typename View::Member& foe,
                        int foreseen = MatchUp::no_move) {
  MatchUp found = detail::plain_match_up(view, foe, foreseen);
  if constexpr (Lists<View, RaceRole>) {
    if (view.user().bank == view.actor().bank) {
      const auto refiners = view.ai().template gather<RaceRole>();
      wits::for_each_part(refiners,
                          [&](const auto& policy) { policy.refine_race(view, foe, found.race); });
    }
  }
  return found;
}

/// The actor's match-up against each foe in the field.
struct PresentMatchUps {
  const void* actor = nullptr;
  PerSlot<MatchUp> by_foe;
};

/// match_up() against the foe at this place in `foes()`. An AI with SeeKnockOuts works it out once
/// for the actor's moves, switches and items.
template <class View>
inline MatchUp present_match_up(const View& view, std::size_t place) {
  if constexpr (runs_races<View>) {
    PresentMatchUps& kept = view.template cache<SeeKnockOuts>();
    if (view.user().creature == view.actor().creature) {
      if (kept.actor != view.actor().creature) {
        kept.actor = view.actor().creature;
        kept.by_foe.clear();
        for (const auto& foe : view.foes()) {
          kept.by_foe.push_back(detail::match_up(view, foe));
        }
      }
      return kept.by_foe[place];
    }
  }
  return detail::match_up(view, view.foes()[place]);
}

/// Tells a tracer how the race between a view's user and a foe goes. Only then is `course()`
/// called.
template <class Tracer>
void trace_race([[maybe_unused]] Tracer& tracer, [[maybe_unused]] TracedRace::Opening opening,
                [[maybe_unused]] const auto& view, [[maybe_unused]] const auto& foe,
                [[maybe_unused]] const auto& course) {
  if constexpr (kit::Notes<Tracer, TracedRace>) {
    const Course found = course();
    tracer.note(TracedRace{opening, TracedCreature::of(view.user()), TracedCreature::of(foe),
                           found.user_turns, found.foe_turns, found.leads});
  }
}

/// The course of a race in which both trade their best hits from now on.
WITS_PER_TARGET inline Course course_of_trading(const Race& race) {
  return race.course(race.user.turns_lost < 1 ? race.user.hit : Hit{}, nullptr, race.foe_hit());
}

/// The knobs that any race reads.
using RaceKnobs = Set<LifeWorth, SetUpWorth, UnknownThreat, AssumedChance>;

} // namespace wits::trainer::detail
