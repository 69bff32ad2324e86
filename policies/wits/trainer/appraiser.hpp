// Scoring one creature's moves on single targets.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/prepared.hpp>
#include <wits/core/scorer.hpp>
#include <wits/trainer/formula.hpp>
#include <wits/trainer/roles.hpp>
#include <wits/trainer/viewpoint.hpp>

#include <type_traits>

namespace wits::trainer {

/// The chance that a move works on its target, as far as this AI can tell.
template <class View, class Move, class Tracer>
WITS_INLINE float hit_chance([[maybe_unused]] const MoveUse<View, Move, Tracer>& use) {
  if constexpr (Lists<View, HitChanceRole>) {
    const auto ask = [&](const auto& policy) WITS_INLINE_LAMBDA { return policy.hit_chance(use); };
    return wits::evaluate_operands<float>(use.view.ai().template gather<HitChanceRole, Product>(),
                                          ask, use.tracer);
  } else {
    return 1;
  }
}

/// Gives (formula + bonuses) * factors for the moves of a view's user. Making one runs the
/// policies' `prepare`, so keep it for all of a creature's moves.
template <class View>
class Appraiser {
public:
  using Member = typename View::Member;

  WITS_INLINE explicit Appraiser(const View& view) : view_{view}, prepared_{view} {}
  explicit Appraiser(const View&&) = delete;

  [[nodiscard]] WITS_INLINE const View& view() const { return view_; }

  template <class Move, class Tracer = NoTracer>
  [[nodiscard]] WITS_INLINE float score_on(const Move& move, const Member& target,
                                           Tracer&& tracer = {}) const {
    const MoveUse<View, Move, std::remove_reference_t<Tracer>> use{view_, view_.user(), move,
                                                                   target, tracer};
    if constexpr (Lists<View, FactorRole>) {
      const auto factor = [&](const auto& policy) {
        return ask(policy, [&](const auto&... state) { return policy.factor(state..., use); });
      };
      const auto factors = view_.ai().template gather<FactorRole, Product>();
      return trainer::traced(tracer, "Product", [&] {
        const float base = with_bonuses(use);
        return base * wits::evaluate_operands<float>(factors, factor, tracer);
      });
    } else {
      return with_bonuses(use);
    }
  }

private:
  using Listed = typename View::Policies;
  using Formula = typename Flattened<Matching<FormulaRole, Listed>, MoveFormula>::template At<0>;
  using Scorers = typename Flattened<Formula, Listed>::template Into<LeavesOf>;

  template <class Use>
  [[nodiscard]] WITS_INLINE float with_bonuses(const Use& use) const {
    if constexpr (Lists<View, BonusRole>) {
      const auto bonus = [&](const auto& policy) {
        return ask(policy, [&](const auto&... state) { return policy.bonus(state..., use); });
      };
      const auto bonuses = view_.ai().template gather<BonusRole, Sum>();
      return trainer::traced(use.tracer, "Sum", [&] {
        const float base = by_formula(use);
        return base + wits::evaluate_operands<float>(bonuses, bonus, use.tracer);
      });
    } else {
      return by_formula(use);
    }
  }

  template <class Use>
  [[nodiscard]] WITS_INLINE float by_formula(const Use& use) const {
    if constexpr (Lists<View, HitChanceRole> && !requires { Formula::weighs_hit_chance; }) {
      return trainer::traced(use.tracer, "Product", [&] {
        const float on_a_hit = named_rate(use);
        return on_a_hit * trainer::hit_chance(use);
      });
    } else {
      return named_rate(use);
    }
  }

  template <class Use>
  [[nodiscard]] WITS_INLINE float named_rate(const Use& use) const {
    if constexpr (Tracing<decltype(use.tracer)>) {
      return trainer::traced(use.tracer, name_of<Formula>, [&] { return rate(use); });
    } else {
      return rate(use);
    }
  }

  template <class Use>
  [[nodiscard]] WITS_INLINE float rate(const Use& use) const {
    const Formula formula = view_.ai().template sole<FormulaRole, MoveFormula>();
    if constexpr (PrepareRole::holds<Formula>) {
      return static_cast<float>(formula.rate(prepared<Formula>(), use));
    } else {
      return static_cast<float>(formula.rate(use));
    }
  }

  template <class Policy>
  [[nodiscard]] WITS_INLINE const auto& prepared() const {
    return prepared_.template state_of<Policy>();
  }

  template <class Policy, class Call>
  [[nodiscard]] WITS_INLINE float ask(const Policy& /*policy*/, const Call& call) const {
    if constexpr (PrepareRole::holds<Policy>) {
      return static_cast<float>(call(prepared<Policy>()));
    } else {
      return static_cast<float>(call());
    }
  }

  const View& view_;
  kit::Prepared<View, Matching<PrepareRole, Scorers>> prepared_;
};

} // namespace wits::trainer
