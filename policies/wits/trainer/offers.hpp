// How every option reaches the selector: filters may veto it, and scales multiply its score.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/math.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/trace_details.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/roles.hpp>

#include <string_view>
#include <type_traits>

namespace wits::trainer {

/// What a source offers its options to. Traces name each score after `Source`.
template <class Source, class View, class Selection, class Tracer>
class Offers {
public:
  /// A source may skip explaining itself with refuse() where this is false.
  static constexpr bool is_traced = Tracing<Tracer>;
  static constexpr bool traces_details = kit::TracingDetails<Tracer>;

  Offers(const View& view, Selection& selection, Tracer& tracer)
      : view_{view}, selection_{selection}, tracer_{tracer} {}

  [[nodiscard]] const View& view() const { return view_; }
  /// For the events of <wits/core/trace_details.hpp>, which a source may send between options.
  [[nodiscard]] Tracer& tracer() const { return tracer_; }

  /// `score` is a number, or a function that gives one and is called only if no filter objects.
  /// The function may take a tracer, to show a tracer of details what the score is made of.
  template <class Score>
  WITS_INLINE void add(const BattleAction& action, const Score& score) {
    submit(action, judge(action, [&](Tracer& tracer) WITS_INLINE_LAMBDA {
             if constexpr (std::is_arithmetic_v<Score>) {
               return trainer::noted<Source>(tracer, score);
             } else if constexpr (std::is_invocable_v<const Score&>) {
               return trainer::noted<Source>(tracer, score());
             } else if constexpr (traces_details) {
               return trainer::traced(tracer, name_of<Source>, [&] { return score(tracer); });
             } else {
               NoTracer silent;
               return trainer::noted<Source>(tracer, score(silent));
             }
           }));
  }

  /// Tells a tracer why an action is not on offer.
  void refuse([[maybe_unused]] const BattleAction& action,
              [[maybe_unused]] std::string_view reason) {
    if constexpr (is_traced) {
      announce(action);
      tracer_.vetoed(reason);
    }
  }

  /// Shows a tracer a number behind this source's next options, as a term of weight 0 in each.
  void remark([[maybe_unused]] std::string_view name, [[maybe_unused]] float value) {
    if constexpr (is_traced) {
      remark_ = Term{name, value, 0, 0};
    }
  }

  // add() in two halves, for a source that tries several actions and submits one.

  /// The final score, from `score(tracer)`. It is minus infinity for a vetoed action.
  template <class Score>
  WITS_INLINE float judge(const BattleAction& action, const Score& score) {
    announce(action);
    if constexpr (Lists<View, FilterRole>) {
      const auto allows = [&]<class Filter>(const Filter& filter) {
        constexpr bool fits = requires { filter.allows(view_, action); };
        static_assert(detail::FilterOfActions<Filter, fits>::value);
        return filter.allows(view_, action);
      };
      if (!wits::all_allow(view_.ai().template gather<FilterRole>(), allows, tracer_)) {
        return -infinity;
      }
    }
    const float value = scaled(action, score);
    if constexpr (is_traced) {
      tracer_.scored(value);
    }
    return value;
  }

  WITS_INLINE void submit(const BattleAction& action, float score) {
    if (score > -infinity) {
      selection_.offer(action, score);
    }
  }

private:
  void announce([[maybe_unused]] const BattleAction& action) {
    if constexpr (is_traced) {
      tracer_.option(action);
      if (!remark_.name.empty()) {
        kit::trace_term(tracer_, remark_);
      }
    }
  }

  template <class Score>
  WITS_INLINE float scaled([[maybe_unused]] const BattleAction& action, const Score& score) {
    if constexpr (Lists<View, ScaleRole>) {
      const auto scale = [&](const auto& policy) { return policy.scale(view_, action); };
      const auto scales = view_.ai().template gather<ScaleRole, Product>();
      return trainer::traced(
          tracer_, "Product",
          [&] {
            const float base = score(tracer_);
            return base * wits::evaluate_operands<float>(scales, scale, tracer_);
          },
          kit::Join::product);
    } else {
      return score(tracer_);
    }
  }

  const View& view_;
  Selection& selection_;
  Tracer& tracer_;
  std::conditional_t<is_traced, Term, NoTracer> remark_{};
};

} // namespace wits::trainer
