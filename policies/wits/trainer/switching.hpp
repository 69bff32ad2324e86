// When a creature leaves the field, and who takes its place.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/tracing.hpp>
#include <wits/trainer/moves.hpp>
#include <wits/trainer/roles.hpp>
#include <wits/trainer/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace wits {

/// The default DangerRole.
struct GuessedDanger {
  using Slot = trainer::DangerRole;

  static float danger(const auto& view) { return view.generator().fraction(); }
};

namespace trainer {

/// The danger that the user is in, by this AI's formula.
template <class View>
WITS_INLINE float danger(const View& view) {
  return static_cast<float>(view.ai().template sole<DangerRole, GuessedDanger>().danger(view));
}

} // namespace trainer

/// The default SwitchTestRole.
struct DangerAboveBestMove {
  using Slot = trainer::SwitchTestRole;

  template <class View, class Offers>
  WITS_INLINE static bool wants_switch(const View& view, Offers& offers) {
    constexpr bool equal_is_enough = trainer::RulesOf<View>::switches_at_equal_danger;
    const float danger = trainer::danger(view);
    if constexpr (Offers::traces_details) {
      begin_test(view, offers.tracer(), danger, equal_is_enough ? ">=" : ">");
    } else {
      offers.remark("Danger", danger);
    }
    return equal_is_enough ? danger >= view.best_move_score() : danger > view.best_move_score();
  }

private:
  static void begin_test(const auto& view, auto& tracer, float danger, std::string_view is) {
    const auto reader = view.ai().template sole<trainer::DangerRole, GuessedDanger>();
    bool is_guess = std::is_same_v<decltype(reader), const GuessedDanger>;
    trainer::traced(
        tracer, "Danger",
        [&] {
          if constexpr (requires { reader.greatest_threat(view, tracer); }) {
            is_guess = !(reader.greatest_threat(view, tracer) > -infinity);
          } else if (!is_guess) {
            kit::note(tracer, kit::Untraced{});
          }
          if (is_guess) {
            trainer::noted<GuessedDanger>(tracer, danger);
          }
          return danger;
        },
        kit::Join::maximum);
    trainer::traced(tracer, "Best move", [&] {
      kit::note(tracer, kit::BestOfKind{static_cast<std::uint32_t>(BattleAction::Kind::move)});
      return view.best_move_score();
    });
    constexpr std::string_view name = name_of<DangerAboveBestMove>;
    tracer.begin_test(kit::Test{name, is, name, is_guess});
  }
};

/// The default SwitchScoreRole: the bench creature's best move score, or 0 with no move.
struct BestMoveFromBench {
  using Slot = trainer::SwitchScoreRole;

  template <class View, class Tracer = NoTracer>
  WITS_INLINE static float switch_score(const View& view, Tracer&& tracer = {}) {
    const auto counts = []([[maybe_unused]] const auto& move) {
      if constexpr (trainer::RulesOf<View>::bench_counts_status_moves) {
        return true;
      } else {
        return fact::category(move) != MoveCategory::status;
      }
    };
    kit::note(tracer, kit::Join::maximum);
    const float best = trainer::best_move_score(view, counts, tracer);
    return best > -infinity ? best : 0;
  }
};

namespace trainer {

/// What a bench creature would be worth in the user's slot, by this AI's formula.
template <class View>
float switch_score(View view, const typename View::Member& candidate) {
  view.substitute(candidate);
  return static_cast<float>(
      view.ai().template sole<SwitchScoreRole, BestMoveFromBench>().switch_score(view));
}

namespace detail {

template <class View, class Offers>
void offer_bench(const View& view, Offers& offers) {
  const auto formula = view.ai().template sole<SwitchScoreRole, BestMoveFromBench>();
  View stand_in = view;
  view.for_each_on_bench([&](const auto& candidate) WITS_INLINE_LAMBDA {
    stand_in.substitute(candidate);
    const auto score = [&]([[maybe_unused]] auto& tracer) WITS_INLINE_LAMBDA {
      if constexpr (requires { formula.switch_score(stand_in, tracer); }) {
        return formula.switch_score(stand_in, tracer);
      } else {
        kit::note(tracer, kit::Untraced{});
        return formula.switch_score(stand_in);
      }
    };
    offers.add(view.action(BattleAction::Kind::switch_in, candidate.index), score);
  });
}

} // namespace detail
} // namespace trainer

/// Offers each bench creature when the user is in more danger than its best move is worth.
struct CanSwitch {
  template <class View, class Offers>
  WITS_INLINE static void offer(const View& view, Offers& offers) {
    auto test = view.ai().template sole<trainer::SwitchTestRole, DangerAboveBestMove>();
    const bool is_trapped = view.is_trapped();
    if constexpr (!std::is_same_v<decltype(test), DangerAboveBestMove>) {
      kit::note(offers.tracer(), kit::Untraced{});
    }
    if (!is_trapped && test.wants_switch(view, offers)) {
      trainer::detail::offer_bench(view, offers);
    } else if constexpr (Offers::is_traced) {
      view.for_each_on_bench([&](const auto& candidate) {
        offers.refuse(view.action(BattleAction::Kind::switch_in, candidate.index),
                      is_trapped ? "the user is trapped" : name_of<decltype(test)>);
      });
    }
  }
};

/// Takes the danger from the moves that living foes have revealed, whatever their PP or target.
struct ReadOpponentMoves {
  using Slot = trainer::DangerRole;

  template <class View>
  WITS_INLINE static float danger(const View& view) {
    NoTracer silent;
    const float highest = greatest_threat(view, silent);
    return highest > -infinity ? highest : GuessedDanger::danger(view);
  }

  /// The best score of a revealed move on the user, or minus infinity.
  template <class View>
  WITS_INLINE static float greatest_threat(const View& view, auto& tracer) {
    float highest = -infinity;
    for (const auto& foe : view.foes()) {
      const View foe_view = view.as(foe);
      const trainer::Appraiser<View> appraiser{foe_view};
      kit::for_each_present(
          fact::moves(*foe), [&](std::size_t index, const auto& move) WITS_INLINE_LAMBDA {
            if (fact::has_revealed(*foe, move)) {
              const auto score = [&](auto& shown) WITS_INLINE_LAMBDA {
                return appraiser.score_on(move, view.user(), shown);
              };
              highest = larger(highest, trainer::detail::imagined_score(tracer, foe, index, score));
            }
          });
    }
    return highest;
  }
};

} // namespace wits
