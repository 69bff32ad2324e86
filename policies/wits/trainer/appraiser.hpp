// Scoring one creature's moves on single targets.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/prepared.hpp>
#include <wits/core/scorer.hpp>
#include <wits/trainer/formula.hpp>
#include <wits/trainer/roles.hpp>
#include <wits/trainer/viewpoint.hpp>

#include <optional>
#include <type_traits>

namespace wits::trainer {
namespace detail {

/// A game's own formula is left as it is.
template <class View>
concept BlendsWithTeam =
    Lists<View, TeamRole> && Lists<View, FormulaRole> && requires(const View& view) {
      Matching<FormulaRole, typename View::Policies>::template At<0>::blends_with_team;
      requires fact::max_health.known<decltype(*view.user())>;
    };

/// How far a move's score is what it does for the team, and not what the formula says.
template <class View>
float team_weight([[maybe_unused]] const View& view) {
  if constexpr (BlendsWithTeam<View>) {
    if (!view.is_one_on_one() && view.is_actor() && !view.foes().empty()) {
      return view.ai().template sole<TeamRole, void>().team_weight(view);
    }
  }
  return 0;
}

/// The Prospect of the policy in the TeamRole, where that has a say. It is too large for `prepare`,
/// whose result is copied.
template <class View>
struct TeamProspect {
  explicit TeamProspect(const View& /*view*/) {}
};
template <BlendsWithTeam View>
struct TeamProspect<View> {
  using Team = typename Matching<TeamRole, typename View::Policies>::template At<0>;

  WITS_INLINE explicit TeamProspect(const View& view) {
    if (detail::team_weight(view) > 0) {
      found.emplace(view);
    }
  }

  std::optional<typename Team::template Prospect<View>> found;
};

} // namespace detail

/// The chance that a move works on its target, as far as this AI can tell.
template <class View, class Move, class Tracer>
WITS_INLINE float hit_chance([[maybe_unused]] const MoveUse<View, Move, Tracer>& use) {
  if constexpr (Lists<View, HitChanceRole>) {
    const auto ask = [&](const auto& policy) WITS_INLINE_LAMBDA {
      return use.view.checked_chance(static_cast<float>(policy.hit_chance(use)),
                                     "a move's `accuracy` or a policy's `hit_chance` is not from 0 "
                                     "to 1: divide a percentage by 100");
    };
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

  WITS_INLINE explicit Appraiser(const View& view) : view_{view}, prepared_{view}, team_{view} {}
  explicit Appraiser(const View&&) = delete;

  [[nodiscard]] const View& view() const { return view_; }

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
      return trainer::traced(
          tracer, "Product",
          [&] {
            const float base = with_bonuses(use);
            return base * wits::evaluate_operands<float>(factors, factor, tracer);
          },
          kit::Join::product);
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
      return trainer::traced(
          use.tracer, "Sum",
          [&] {
            const float base = by_formula(use);
            return base + wits::evaluate_operands<float>(bonuses, bonus, use.tracer);
          },
          kit::Join::sum);
    } else {
      return by_formula(use);
    }
  }

  template <class Use>
  [[nodiscard]] WITS_INLINE float by_formula(const Use& use) const {
    if constexpr (detail::BlendsWithTeam<View>) {
      if (team_.found) {
        return with_team<typename detail::TeamProspect<View>::Team>(*team_.found, use);
      }
    }
    return by_formula_alone(use);
  }

  template <class Team, class Use>
  [[nodiscard]] WITS_NOINLINE float with_team(const auto& prospect, const Use& use) const {
    const float weight = detail::team_weight(view_);
    return trainer::traced(
        use.tracer, "Sum",
        [&] {
          float alone = 0;
          if (weight < 1) {
            alone = trainer::traced(
                use.tracer, "Product",
                [&] {
                  const float share = trainer::traced(use.tracer, "Share on the benches",
                                                      [&] { return 1 - weight; });
                  return share * by_formula_alone(use);
                },
                kit::Join::product);
          }
          const float for_team = Team::rate_for_team(prospect, use);
          if constexpr (Tracing<decltype(use.tracer)>) {
            kit::trace_term(use.tracer, Term{name_of<Team>, for_team, weight, weight * for_team});
          }
          return alone + weight * for_team;
        },
        kit::Join::sum);
  }

  template <class Use>
  [[nodiscard]] WITS_INLINE float by_formula_alone(const Use& use) const {
    if constexpr (Lists<View, HitChanceRole> && !requires { Formula::weighs_hit_chance; }) {
      return trainer::traced(
          use.tracer, "Product",
          [&] {
            const float on_a_hit = named_rate(use);
            return on_a_hit * trainer::hit_chance(use);
          },
          kit::Join::product);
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
  [[nodiscard]] const auto& prepared() const {
    return prepared_.template state_of<Policy>();
  }

  template <class Policy, class Call>
  [[nodiscard]] float ask(const Policy& /*policy*/, const Call& call) const {
    if constexpr (PrepareRole::holds<Policy>) {
      return static_cast<float>(call(prepared<Policy>()));
    } else {
      return static_cast<float>(call());
    }
  }

  const View& view_;
  kit::Prepared<View, Matching<PrepareRole, Scorers>> prepared_;
  detail::TeamProspect<View> team_;
};

} // namespace wits::trainer
