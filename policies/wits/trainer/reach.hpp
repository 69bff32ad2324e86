// Whom a move reaches, and its score over all of them.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/aim.hpp>
#include <wits/trainer/appraiser.hpp>
#include <wits/trainer/detail/tracing.hpp>
#include <wits/trainer/knobs.hpp>

#include <type_traits>

namespace wits::trainer {

/// Those among whom a move is aimed, drawn or spread. Allies that it hits by the way are left out.
template <class View>
typename View::Lineup targets_of(const View& view, MoveTarget kind) {
  typename View::Lineup targets;
  if (kind == MoveTarget::self || kind == MoveTarget::self_or_ally ||
      kind == MoveTarget::own_bank) {
    targets.push_back(view.user());
  }
  const auto add = [&](const typename View::Lineup& others) {
    for (const auto& other : others) {
      if (targets.size() < most_in_field && (reaches_far(kind) || view.is_near(other))) {
        targets.push_back(other);
      }
    }
  };
  if (is_for_foes(kind)) {
    add(view.foes());
  } else if (kind != MoveTarget::self) {
    add(view.allies());
  }
  return targets;
}

namespace detail {

template <class View, class Move>
bool hurts_ally([[maybe_unused]] const View& view, [[maybe_unused]] const Move& move) {
  if constexpr (Lists<View, EffectivenessRole>) {
    const MoveTarget kind = trainer::target_of(move);
    if (!hits_allies_too(kind) || fact::category(move) == MoveCategory::status) {
      return false;
    }
    NoTracer silent;
    for (const auto& ally : view.allies()) {
      const MoveUse<View, Move, NoTracer> use{view, view.user(), move, ally, silent};
      if ((reaches_far(kind) || view.is_near(ally)) && trainer::effectiveness(use) != 0) {
        return true;
      }
    }
  }
  return false;
}

/// Names the allies that a move would hurt, by all that the game says and not only what the AI
/// sees.
template <class View, class Move>
void trace_harm(const View& view, const Move& move, auto& tracer) {
  const MoveTarget kind = trainer::target_of(move);
  if (!view.is_actor() || !hits_allies_too(kind) || fact::category(move) == MoveCategory::status) {
    return;
  }
  for (const auto& ally : view.allies()) {
    if ((reaches_far(kind) || view.is_near(ally)) &&
        fact::effectiveness.value_or(1.F, view.battle(), move, *ally) != 0) {
      tracer.note(TracedHarm{TracedCreature::of(ally)});
    }
  }
}

/// score_on, compiled once for all the paths that are not hot.
template <class View, class Move, class Tracer>
float score_apart(const Appraiser<View>& appraiser, const Move& move,
                  const typename View::Member& target, Tracer& tracer) {
  return appraiser.score_on(move, target, tracer);
}

template <class View, class Move, class Tracer>
float spread_score(const Appraiser<View>& appraiser, const Move& move,
                   const typename View::Lineup& targets, Tracer& tracer) {
  if constexpr (kit::Notes<Tracer, TracedHarm>) {
    detail::trace_harm(appraiser.view(), move, tracer);
  }
  return trainer::traced(
      tracer, "Product",
      [&] {
        const float mean = trainer::traced(
            tracer, "Mean",
            [&] {
              float total = 0;
              for (const auto& target : targets) {
                total += detail::score_apart(appraiser, move, target, tracer);
              }
              return total / static_cast<float>(targets.size());
            },
            kit::Join::mean);
        if (mean > 0 && detail::hurts_ally(appraiser.view(), move)) {
          return mean * detail::noted_knob<AllyHitFactor>(appraiser.view(), tracer);
        }
        return mean;
      },
      kit::Join::product);
}

/// Aims a move. Each target that is tried goes through `scorer(target, score)`, where
/// `score(tracer)` computes the move's score there. `scorer.missed()` hears if it reaches nobody.
struct AimInCrowd {
  template <class View, class Move, class MoveScorer>
  Aimed<typename View::Member> operator()(const Appraiser<View>& appraiser, const Move& move,
                                          const MoveScorer& scorer) const {
    const View& view = appraiser.view();
    const MoveTarget kind = trainer::target_of(move);
    const auto targets = trainer::targets_of(view, kind);
    if (targets.empty()) {
      scorer.missed();
      return {view.user(), -infinity};
    }
    if (is_spread(kind)) {
      return {targets[0], scorer(targets[0], [&](auto& tracer) {
                return detail::spread_score(appraiser, move, targets, tracer);
              })};
    }
    const auto score_on = [&](const typename View::Member& target) -> float {
      return scorer(target, [&](auto& tracer) {
        return detail::score_apart(appraiser, move, target, tracer);
      });
    };
    if (kind == MoveTarget::random_foe) {
      return RandomTarget::aim(view, targets, score_on);
    }
    return view.ai().template sole<AimRole, RandomTarget>().aim(view, targets, score_on);
  }
};

/// The same where no move has more than one possible target.
template <class Member>
struct AimOneOnOne {
  Member foe;

  template <class View, class Move, class MoveScorer>
  WITS_INLINE Aimed<Member> operator()(const Appraiser<View>& appraiser, const Move& move,
                                       const MoveScorer& scorer) const {
    const auto on = [&](const Member& target) WITS_INLINE_LAMBDA {
      const auto score = [&](auto& tracer) WITS_INLINE_LAMBDA {
        return appraiser.score_on(move, target, tracer);
      };
      return Aimed<Member>{target, scorer(target, score)};
    };
    const MoveTarget kind = trainer::target_of(move);
    if (is_for_foes(kind)) [[likely]] {
      return on(foe);
    }
    if (kind != MoveTarget::one_ally) {
      return on(appraiser.view().user());
    }
    scorer.missed();
    return {foe, -infinity};
  }
};

template <class View, class MoveScorer>
Aimed<typename View::Member> aim_struggle(const View& view, const MoveScorer& scorer) {
  if (view.foes().empty()) {
    scorer.missed();
    return {view.user(), -infinity};
  }
  return RandomTarget::aim(view, view.foes(), [&](const typename View::Member& foe) -> float {
    return scorer(foe, [&](auto& tracer) {
      if constexpr (fact::struggle.known<decltype(view.battle())>) {
        return Appraiser<View>{view}.score_on(kit::pointee(fact::struggle(view.battle())), foe,
                                              tracer);
      } else {
        // The stock formula's number would mean nothing on the scale of another.
        using Formula = decltype(view.ai().template sole<FormulaRole, MoveFormula>());
        constexpr bool is_stock = std::is_base_of_v<MoveFormula, Formula>;
        return trainer::noted<Formula>(tracer,
                                       is_stock ? MoveFormula::rate_struggle(view, foe) : 0);
      }
    });
  });
}

} // namespace detail
} // namespace wits::trainer
