// Checks on what a Planner lists.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/result.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>
#include <wits/planner/detail/plan_ranker.hpp>
#include <wits/planner/roles.hpp>

#include <string_view>
#include <type_traits>

namespace wits::planner::detail {

template <class Policy>
consteval bool well_listed_policy() {
  if constexpr (ActionRole::holds<Policy>) {
    static_assert(!std::is_same_v<Policy, SubjectOf<Policy>>,
                  "wits: an action needs a weight: list it as Fixed<It, 50>, Tunable<It, 50> or "
                  "Dynamic<It, Policy>");
    if constexpr (Weighted<Policy>) {
      static_assert(weight_range.contains(Policy{}.value()),
                    "wits: an action's weight must be from 0 to 100");
    }
  } else if constexpr (WeightRole::holds<Policy>) {
    static_assert(!WeightRole::holds<Policy>,
                  "wits: a weight policy needs an action: list it as Dynamic<Action, It> or "
                  "Averaged<Action, It>");
  } else if constexpr (!SwitchedOff<Policy>) {
    static_assert(Knob<SubjectOf<Policy>> || BlendRole::holds<Policy> ||
                      FilterRole::holds<Policy> || ChoosesPlans::holds<Policy> ||
                      PathsRole::holds<Policy>,
                  "wits: a Planner's policy needs a function named `intend`, `allows`, `rank`, "
                  "`selection` or `search`: check its spelling, or remove it if it is for another "
                  "kit");
  }
  return true;
}

/// Plan::is, traces and data know an action by its name.
template <class... Actions>
consteval bool have_distinct_names(Set<Actions...> /*actions*/) {
  [[maybe_unused]] const auto namesakes = []([[maybe_unused]] std::string_view name) {
    return (0 + ... + (name_of<Actions> == name ? 1 : 0));
  };
  return ((namesakes(name_of<Actions>) == 1) && ...);
}

template <class... Policies>
consteval bool well_listed(Set<Policies...> /*flat*/) {
  static_assert(Matching<ActionRole, Policies...>::size <= 32,
                "wits: a Planner can list 32 actions at most");
  static_assert(detail::have_distinct_names(Matching<ActionRole, Policies...>{}),
                "wits: two actions have one name: give each its own, as in `struct Fireball : "
                "Cast<Fire> {};`");
  return (well_listed_policy<Policies>() && ...);
}

/// A game's own action may lack `allowed`, and then nothing stops a wrong weight from being set.
Status validate_weights(const auto& ai) {
  Status status;
  detail::for_each_action(
      ai.template gather<ActionRole>(), [&]<class Listed>(const Listed& listed, unsigned place) {
        if constexpr (TunableWeight<Listed>) {
          if (!weight_range.contains(listed.value())) {
            status = Error{Problem::out_of_range, "an action's weight is outside 0 to 100",
                           static_cast<int>(place)};
          }
        }
      });
  return status;
}

} // namespace wits::planner::detail
