// Reading and checking the policies that a Planner lists.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/set.hpp>
#include <wits/core/weight.hpp>
#include <wits/overlook.hpp>
#include <wits/planner/effects.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/knobs.hpp>
#include <wits/planner/roles.hpp>
#include <wits/stance.hpp>

#include <string_view>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

struct ChoosesPlans {
  template <class Policy>
  static constexpr bool holds = SorterRole::holds<Policy> || SelectorRole::holds<Policy>;
};

template <class Situation>
using AiOf = std::remove_cvref_t<decltype(std::declval<const Situation&>().ai())>;

/// Whether a matter of judgement counts. It does where the game states it, and to list it insists
/// that the game does.
template <class Ai, class Sense, bool IsStated>
consteval bool heeds() {
  using Members = typename Ai::Members;
  if constexpr (kit::overlooks<Members, Sense>) {
    return false;
  } else if constexpr (Ai::template has<Sense>) {
    return !SwitchedOff<typename Members::template At<Members::template index<Sense>>>;
  } else {
    return IsStated;
  }
}

template <class Situation>
concept StatesDanger = requires(const Situation& situation) {
  requires HasStockSearch<std::remove_cvref_t<decltype(situation.paths())>>;
  requires Situation::has_harm ||
               fact::danger.known<decltype(situation.scene()), typename Situation::Actor, Cell>;
};

template <class Situation>
concept StatesEffects = requires(const Situation& situation) {
  requires Situation::template abilities_state<decltype(fact::purpose)>;
  requires Situation::template abilities_state<decltype(fact::cost)>;
  requires fact::estimate.known<decltype(situation.scene()), typename Situation::Actor,
                                decltype(Options{fact::abilities(situation.actor())}[0]),
                                typename Situation::Actor>;
};

template <class Ai, class Situation>
concept SeesDanger = detail::heeds<Ai, AvoidDanger, StatesDanger<Situation>>();

template <class Ai, class Situation>
concept SeesEffects = detail::heeds<Ai, PreferEffective, StatesEffects<Situation>>();

/// Calls `visit(listed action, its place)`.
inline void for_each_action(const auto& actions, const auto& visit) {
  unsigned place = 0;
  wits::for_each_part(actions, [&](const auto& listed) { visit(listed, place++); });
}

template <class Filter, bool TakesPlan>
struct FilterOfPlans : std::true_type {
  static_assert(TakesPlan, "wits: a Planner's filter must be `bool allows(const auto& situation, "
                           "const Plan&)`, static or const: remove it if it is for another kit");
};

/// An action can be a filter too.
template <class Filter>
inline bool ask_filter(const Filter& filter, const auto& situation, const Plan& plan) {
  if constexpr (ActionRole::holds<Filter>) {
    return filter.template part<0>().allows(situation, plan);
  } else {
    static_assert(FilterOfPlans<Filter, requires { filter.allows(situation, plan); }>::value);
    return filter.allows(situation, plan);
  }
}

template <class Policy>
inline constexpr bool overlooks_own_senses = false;
template <class... Senses>
inline constexpr bool overlooks_own_senses<Overlook<Senses...>> =
    ((std::is_same_v<Senses, AvoidDanger> || std::is_same_v<Senses, PreferEffective>) && ...);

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
  } else if constexpr (kit::is_overlook<Policy>) {
    static_assert(overlooks_own_senses<Policy>,
                  "wits: a Planner can overlook only AvoidDanger and PreferEffective, and never a "
                  "rule of what is legal: remove the rest from Overlook<...>");
  } else if constexpr (!SwitchedOff<Policy>) {
    static_assert(Knob<SubjectOf<Policy>> || BlendRole::holds<Policy> ||
                      FilterRole::holds<Policy> || ChoosesPlans::holds<Policy> ||
                      DrawbackRole::holds<Policy> || PathsRole::holds<Policy> ||
                      std::is_same_v<Policy, SeeStances> || std::is_same_v<Policy, PreferEffective>,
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
inline Status validate_weights(const auto& ai) {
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
