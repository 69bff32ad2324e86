// Checks on what a Tactician lists.
#pragma once

#include <wits/core/role.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>
#include <wits/tactician/blend.hpp>
#include <wits/tactician/detail/rules.hpp>
#include <wits/tactician/roles.hpp>
#include <wits/tactician/target.hpp>

#include <type_traits>

namespace wits::tactician::detail {

template <class Policy>
concept Insists = is_among<Policy, SeeStances, SeeWalls, SeeLeastRange, BodiesStopShots, SeeChance,
                           SeeChanceByPlace, SeeRetaliation>;

template <class Policy>
consteval bool fits_a_tactician() {
  if constexpr (SwitchedOff<Policy> || LeavesOf<Policy>::size == 0) {
    return true;
  } else if constexpr (MovementRole::holds<Policy> || ActionRole::holds<Policy> ||
                       TargetRole::holds<Policy>) {
    static_assert(
        Weighted<Policy>,
        "wits: a Tactician's modifier needs a weight: list it as Fixed<It, 1> or Tunable<It, 1>");
  } else if constexpr (Weighted<Policy>) {
    static_assert(Knob<typename Policy::Subject>,
                  "wits: a Tactician's modifier needs a function named `movement`, `action` or "
                  "`target`: check its spelling, or remove it if it is for another kit. Those "
                  "inside a combinator must all have the same one");
  } else {
    static_assert(Knob<Policy> || ChoosesPart::holds<Policy> || Insists<Policy> ||
                      ShotFilterRole::holds<Policy> || PositionFilterRole::holds<Policy> ||
                      AimFilterRole::holds<Policy> || BlendRole::holds<Policy> ||
                      SelectorRole::holds<Policy> || LaneWidthRole::holds<Policy>,
                  "wits: a Tactician's policy needs a function named `movement`, `action`, "
                  "`target`, `allows_position`, `allows_aim`, `allows_aim_from`, "
                  "`reaches_from`, `blend` or `selection`: check its "
                  "spelling, or remove it if it is for another kit");
  }
  return true;
}

template <class Policy, class... Listed>
consteval bool has_its_capability() {
  static_assert(!std::is_same_v<SubjectOf<Policy>, ActingPlaceShare> ||
                    is_among<CanMoveAfterActing, Listed...>,
                "wits: ActingPlaceShare needs CanMoveAfterActing: add that, or remove "
                "this knob");
  return true;
}

template <class... Policies>
using AllFitATactician = std::bool_constant<(
    (fits_a_tactician<Policies>() && has_its_capability<Policies, Policies...>()) && ...)>;

template <class Policies>
inline constexpr bool lists_map_policy =
    Matching<MovementRole, Policies>::size + Matching<IsGrid, Policies>::size > 0 ||
    Lists<typename Matching<TargetRole, Policies>::template Into<LeavesOf>, TargetClosest> ||
    Lists<Policies, AimAtGround> || Lists<Policies, AimAtGivenPoints> ||
    Lists<Policies, CanMoveAfterActing>;

/// `Type` is a Set in which argument-dependent lookup sees no policy, so it instantiates none that
/// is fixed at 0 inside a combinator.
template <class Policies>
struct Sealed {
  struct Type {
    using Members = Policies;
  };
};

} // namespace wits::tactician::detail
