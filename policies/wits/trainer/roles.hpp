// Every way to extend a Trainer. The name of a policy's function gives its role.
//
// `view` is a Viewpoint, `use` a MoveUse, and `offers` an Offers.
#pragma once

#include <wits/core/role.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/set.hpp>
#include <wits/core/tracing.hpp>

#include <type_traits>

namespace wits::trainer {

// Any number of policies may play these.

WITS_DEFINE_ROLE(SourceRole, offer);  ///< (view, offers): a kind of option.
WITS_DEFINE_ROLE(FilterRole, allows); ///< (view, action) -> bool: a veto on any option.
WITS_DEFINE_ROLE(ScaleRole, scale);   ///< (view, action) -> number: multiplies any option's score.
WITS_DEFINE_ROLE(BonusRole, bonus);   ///< (use) -> number: is added to the formula's value.
WITS_DEFINE_ROLE(FactorRole, factor); ///< (use) -> number: multiplies that sum.
WITS_DEFINE_ROLE(AmendRole, amend);   ///< (view, action&): changes the chosen action.
WITS_DEFINE_ROLE(HitChanceRole, hit_chance); ///< (use) -> 0 to 1. The chances are multiplied.

/// Beside `rate`, `bonus` or `factor`: `static auto prepare(view)` runs once for all the moves of
/// a creature, and what it returns is passed before `use`.
WITS_DEFINE_ROLE(PrepareRole, prepare);

// At most one policy plays each of these. With `using Slot = TheRole`, With<...> swaps it in.

WITS_DEFINE_ROLE(FormulaRole, rate);                ///< (use) -> a move's score on a target.
WITS_DEFINE_ROLE(RulesRole, damage_score);          ///< (power, effectiveness) -> score.
WITS_DEFINE_ROLE(PowerRole, power);                 ///< (use) -> number.
WITS_DEFINE_ROLE(EffectivenessRole, effectiveness); ///< (use) -> number, 0 when immune.
WITS_DEFINE_ROLE(StatsRole, stat_ratio);            ///< (view, target, is_physical) -> number.
WITS_DEFINE_ROLE(FreshnessRole, freshness);         ///< (view) -> number.
WITS_DEFINE_ROLE(AimRole, aim);                     ///< (view, targets, score_on) -> Aimed.
WITS_DEFINE_ROLE(DangerRole, danger);               ///< (view) -> number.
WITS_DEFINE_ROLE(SwitchTestRole, wants_switch);     ///< (view, offers) -> bool.
WITS_DEFINE_ROLE(SwitchScoreRole, switch_score);    ///< (view of the bench creature) -> score.
WITS_DEFINE_ROLE(SpeedRole, speed); ///< (view, creature) -> number. Beside it: priority(use).
WITS_DEFINE_ROLE(ConsequencesRole, consequences); ///< (use). Beside it: burdens(view, creature).

/// Whether the AI behind a view lists a policy that plays this role.
template <class View, class Role>
concept Lists = Matching<Role, typename std::remove_cvref_t<View>::Policies>::size > 0;

using kit::noted;
using kit::traced;

namespace detail {

// Only stock policies play these, as their arguments are no part of the public API.

WITS_DEFINE_ROLE(RaceRole, refine_race); ///< (view, foe, Race&), for any number of policies.
WITS_DEFINE_ROLE(SwitchTermsRole, switch_terms); ///< (view, Race, CreatureBurdens) -> SwitchTerms.
/// (view, foe) -> a pointer to the creature that is expected in that foe's slot when moves land.
WITS_DEFINE_ROLE(ArrivalRole, expected_in_slot);
/// (Prospect<View>, use) -> a score that is blended with the formula's, by team_weight(view).
WITS_DEFINE_ROLE(TeamRole, rate_for_team);

template <class Policy, class... Roles>
inline constexpr bool plays_any = (Roles::template holds<Policy> || ...);

template <class Policy>
concept TakesWeight = Knob<Policy> || plays_any<Policy, BonusRole, FactorRole, ScaleRole>;

template <class Policy>
concept TakesNoWeight =
    plays_any<Policy, SourceRole, FilterRole, AmendRole, FormulaRole, RulesRole, PowerRole,
              EffectivenessRole, StatsRole, FreshnessRole, AimRole, DangerRole, SwitchTestRole,
              SwitchScoreRole, SelectorRole, HitChanceRole, SpeedRole, ConsequencesRole, RaceRole,
              SwitchTermsRole, ArrivalRole, TeamRole>;

template <class Policy>
concept Useful =
    SwitchedOff<Policy> || TakesNoWeight<Policy> || TakesWeight<wits::SubjectOf<Policy>>;

template <class Policy>
concept WronglyWeighted = Weighted<Policy> && !SwitchedOff<Policy> && TakesNoWeight<Policy>;

// A template of one policy, so that the compiler's first error names that policy alone.
template <class Policy>
struct FitsATrainer : std::true_type {
  static_assert(Useful<Policy>,
                "wits: this policy has no function that a Trainer calls: check its spelling "
                "against <wits/trainer/roles.hpp>, or remove it if it is for another kit");
  static_assert(!WronglyWeighted<Policy>,
                "wits: in a Trainer only a knob, a bonus, a factor or a scale takes a number: list "
                "this policy without Fixed or Tunable");
};

template <class Members>
inline constexpr bool all_fit = false;
template <class... Policies>
// NOLINTNEXTLINE(misc-redundant-expression): each `value` runs another policy's assertion
inline constexpr bool all_fit<Set<Policies...>> = (FitsATrainer<Policies>::value && ...);

template <class Filter, bool TakesAction>
struct FilterOfActions : std::true_type {
  static_assert(TakesAction,
                "wits: a Trainer's filter must be `bool allows(const auto& view, const "
                "BattleAction&)`, static or const: remove it if it is for another kit");
};

} // namespace detail
} // namespace wits::trainer
