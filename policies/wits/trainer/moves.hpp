// A creature's moves: as options, and as the measure of a bench creature.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/tracing.hpp>
#include <wits/trainer/reach.hpp>

#include <cstddef>

namespace wits::trainer {

/// Whether the user has PP for the move, and the game allows it.
template <class View, class Move>
inline bool is_usable(const View& view, const Move& move) {
  return fact::pp.value_or(1, move) > 0 &&
         fact::allows_move.value_or(true, view.battle(), *view.user(), move);
}

namespace detail {

// A walk over a creature's moves is a value with these functions: `counts(move)`; `refuse(kind,
// index, reason)`; `judge(kind, index, target, score)`, which gives the score on one target from
// `score(tracer)`; and `submit(kind, index, aimed)`.

/// For moves that are only imagined, so that no filter, scale or tracer hears of them.
template <class Counts>
struct ImaginedMoves {
  Counts counts;

  WITS_INLINE static float judge(BattleAction::Kind /*kind*/, std::size_t /*index*/,
                                 const auto& /*target*/, const auto& score) {
    NoTracer silent;
    return score(silent);
  }
  static void refuse(BattleAction::Kind /*kind*/, std::size_t /*index*/, const char* /*reason*/) {}
  static void submit(BattleAction::Kind /*kind*/, std::size_t /*index*/, const auto& /*aimed*/) {}
};

/// Imagined moves that a tracer of details is shown.
template <class View, class Counts, class Tracer>
struct TracedImaginedMoves : ImaginedMoves<Counts> {
  const View& view;
  Tracer& tracer;

  float judge(BattleAction::Kind kind, std::size_t index, const auto& /*target*/,
              const auto& score) const {
    const bool struggles = kind == BattleAction::Kind::struggle;
    return detail::imagined_score(tracer, view.user(), struggles ? TracedMove::struggle : index,
                                  score);
  }
};

template <class Offers>
struct OfferedMoves {
  Offers& offers;

  static bool counts(const auto& /*move*/) { return true; }
  WITS_INLINE float judge(BattleAction::Kind kind, std::size_t index, const auto& target,
                          const auto& score) const {
    return offers.judge(offers.view().action(kind, index, target), score);
  }
  void refuse(BattleAction::Kind kind, std::size_t index, const char* reason) const {
    offers.refuse(offers.view().action(kind, index), reason);
  }
  void submit(BattleAction::Kind kind, std::size_t index, const auto& aimed) const {
    offers.submit(offers.view().action(kind, index, aimed.target), aimed.score);
  }
};

/// Scores one move of a walk on each target that aiming tries.
template <class Walk>
struct MoveScorer {
  const Walk& walk;
  BattleAction::Kind kind;
  std::size_t index;

  WITS_INLINE float operator()(const auto& target, const auto& score) const {
    return walk.judge(kind, index, target, score);
  }
  void missed() const { walk.refuse(kind, index, "it reaches nobody"); }
};

/// Gives minus infinity unless the user must struggle.
template <class View, class Walk>
WITS_NOINLINE float walk_struggle(const View& view, Walk walk) {
  bool has_usable = false;
  kit::for_each_present(fact::moves(*view.user()), [&](std::size_t, const auto& move) {
    has_usable = has_usable || trainer::is_usable(view, move);
  });
  if (has_usable) {
    return -infinity;
  }
  const auto aimed =
      detail::aim_struggle(view, MoveScorer<Walk>{walk, BattleAction::Kind::struggle, 0});
  walk.submit(BattleAction::Kind::struggle, 0, aimed);
  return aimed.score;
}

template <class View, class Walk, class Aim>
WITS_INLINE float walk_usable(const View& view, const Walk& walk, const Aim& aim) {
  const Appraiser<View> appraiser{view};
  float best = -infinity;
  kit::for_each_present(
      fact::moves(*view.user()), [&](std::size_t index, const auto& move) WITS_INLINE_LAMBDA {
        constexpr auto kind = BattleAction::Kind::move;
        if (!trainer::is_usable(view, move)) [[unlikely]] {
          walk.refuse(kind, index, "it has no PP, or the game forbids it");
        } else if (walk.counts(move)) {
          const auto aimed = aim(appraiser, move, MoveScorer<Walk>{walk, kind, index});
          walk.submit(kind, index, aimed);
          best = larger(best, aimed.score);
        }
      });
  return best;
}

template <class View, class Walk>
WITS_NOINLINE float walk_in_crowd(const View& view, Walk walk) {
  return detail::walk_usable(view, walk, AimInCrowd{});
}

/// Aims and submits each usable move, or else struggling. Returns the best score.
template <class View, class Walk>
WITS_INLINE float walk_moves(const View& view, const Walk& walk) {
  // The rare paths get a view of their own, so that this one can stay in registers.
  const float best =
      view.is_one_on_one()
          ? detail::walk_usable(view, walk, AimOneOnOne<typename View::Member>{view.foes()[0]})
          : detail::walk_in_crowd(view.as(view.user()), walk);
  if (best > -infinity) [[likely]] {
    return best;
  }
  return detail::walk_struggle(view.as(view.user()), walk);
}

} // namespace detail

/// The best score of the user's usable moves for which `counts(move)` holds, or of struggling if
/// it has no usable move at all. It is minus infinity where there is none.
template <class View, class Counts, class Tracer = NoTracer>
WITS_INLINE float best_move_score(const View& view, const Counts& counts,
                                  [[maybe_unused]] Tracer&& tracer = {}) {
  if constexpr (kit::TracingDetails<Tracer>) {
    return detail::walk_moves(
        view, detail::TracedImaginedMoves<View, Counts, Tracer>{{counts}, view, tracer});
  } else {
    return detail::walk_moves(view, detail::ImaginedMoves<Counts>{counts});
  }
}

} // namespace wits::trainer
