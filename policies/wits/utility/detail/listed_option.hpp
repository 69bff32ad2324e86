// An option as an AI lists it: with its index, its weight, and the AI's knobs where it has none.
#pragma once

#include <wits/attention.hpp>
#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/selector.hpp>
#include <wits/selectors/best.hpp>
#include <wits/utility/detail/input_cache.hpp>
#include <wits/utility/detail/scorer_traits.hpp>
#include <wits/utility/option.hpp>
#include <wits/utility/pick.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

template <class Policy>
concept Switchable = SwitchedOff<Policy> && !KitKnob<Policy>;

/// An option of weight 0 keeps its place, so that fixing a weight renumbers nothing.
struct IsOption {
  template <class Policy>
  static constexpr bool holds = Switchable<Policy> || requires {
    requires !SwitchedOff<Policy>;
    typename SubjectOf<Policy>::Body;
  };
};

template <class Filter, class... About>
concept CanAllow = requires(const Filter& filter, const About&... about) {
  static_cast<bool>(filter.allows(about...));
};

/// Whether an input's or a filter's last parameter has this type. Braces cannot stand for `auto`.
template <class Policy, class Last, class... Before>
concept NamesLast = requires(const Policy& policy, const Last& last, const Before&... before) {
  policy.measure(before..., {last});
} || requires(const Policy& policy, const Last& last, const Before&... before) {
  policy.allows(before..., {last});
};

struct NoTargets {};

template <class AiType>
using InputsOf = typename AiType::OptionList::template Into<LeavesOf>;

/// The AI's selector, given only the options that the agent notices.
template <class Selector>
struct InattentiveSelector {
  Selector selector;
  float attention;

  template <class Option>
  constexpr auto selection(Generator& generator) const {
    const auto lapses = kit::Lapses::drawn(attention, generator);
    const auto selection = selector.template selection<Option>(generator);
    return kit::Inattentive<Option, std::remove_const_t<decltype(selection)>>{selection, lapses};
  }
};

template <class AiType>
WITS_INLINE constexpr auto selector_of(const AiType& ai) {
  auto selector = ai.template sole<SelectorRole, Best>();
  if constexpr (AiType::template has<Attention>) {
    return InattentiveSelector<decltype(selector)>{selector, ai.template get<Attention>()};
  } else {
    return selector;
  }
}

template <class AiType>
using SelectorOf = decltype(detail::selector_of(std::declval<AiType>()));

/// Cheap filters are asked before any input, and Costly ones after the cheap inputs.
enum class FilterStage { cheap, costly };

struct IsCostlyFilter {
  template <class Policy>
  static constexpr bool holds = FilterRole::holds<Policy> && DerivedFrom<Policy, Costly>;
};

template <class Listed, class Knob>
concept ListsKnob = !SwitchedOff<Listed> && SubjectOf<Listed>::Body::template has<Knob>;

/// Whether the AI, or any of its options, lists the knob.
template <class AiType, class Knob, class Options = typename AiType::OptionList>
inline constexpr bool uses_knob = false;
template <class AiType, class Knob, class... Listed>
inline constexpr bool uses_knob<AiType, Knob, Set<Listed...>> =
    (AiType::template has<Knob> || ... || ListsKnob<Listed, Knob>);

template <class AiType, std::size_t Index>
struct WITS_PER_TARGET ListedOption {
  using Listed = typename AiType::OptionList::template At<Index>;
  using Body = typename SubjectOf<Listed>::Body;
  using Source = decltype(std::declval<Body>().template sole<SourceRole, NoTargets>());
  using Inputs = LeavesOf<Listed>;
  using Filters = Matching<FilterRole, Body>;

  static constexpr std::int32_t index = Index;
  static constexpr bool has_targets = !std::is_same_v<Source, NoTargets>;
  static constexpr bool has_filters = Filters::size > 0;
  static constexpr bool may_be_vetoed = has_filters || uses_knob<AiType, GiveUpAfter>;
  static constexpr std::size_t costly_scorers = costly_count<Listed>();
  static constexpr bool is_costly = costly_scorers > 0 || Matching<IsCostlyFilter, Body>::size > 0;

  const AiType& ai;

  [[nodiscard]] WITS_INLINE constexpr const Listed& scorer() const {
    return ai.template listed<SubjectOf<Listed>>();
  }

  [[nodiscard]] WITS_INLINE constexpr const Body& body() const {
    if constexpr (Weighted<Listed>) {
      return scorer().template part<0>().template part<0>();
    } else {
      return scorer().template part<0>();
    }
  }

  template <class Knob>
  [[nodiscard]] WITS_INLINE constexpr float get() const {
    if constexpr (Body::template has<Knob>) {
      return body().template get<Knob>();
    } else {
      return ai.template get<Knob>();
    }
  }

  /// A weight tuned to 0 takes the option out, as one fixed at 0 does.
  [[nodiscard]] WITS_INLINE constexpr bool is_on() const {
    if constexpr (Weighted<Listed>) {
      return scorer().value() != 0;
    } else {
      return true;
    }
  }

  /// Where no option has a Priority there is only one bucket, and nothing is compared.
  [[nodiscard]] WITS_INLINE constexpr bool is_in_bucket(float priority) const {
    return is_on() && (!uses_knob<AiType, Priority> || get<Priority>() == priority);
  }

  /// Whether each input and filter can be called with the agent, or with it and the target.
  template <class Agent, class... Target>
  static consteval bool takes() {
    return
        []<class... Input, class... Filter>(Set<Input...> /*inputs*/, Set<Filter...> /*filters*/) {
          return ((CanMeasure<Input, Agent> || CanMeasure<Input, Agent, Target...>) && ...) &&
                 ((CanAllow<Filter, Agent> || CanAllow<Filter, Agent, Target...>) && ...);
        }(Inputs{}, Filters{});
  }

  /// Whether NamesLast holds for some input or filter.
  template <class Last, class... Before>
  static consteval bool names() {
    return
        []<class... Input, class... Filter>(Set<Input...> /*inputs*/, Set<Filter...> /*filters*/) {
          return (NamesLast<Input, Last, Before...> || ...) ||
                 (NamesLast<Filter, Last, Before...> || ...);
        }(Inputs{}, Filters{});
  }

  /// Asks the filters of one stage: with no target those that need none, and with one the others.
  template <FilterStage Stage, class Tracer, class Agent, class... Target>
  WITS_INLINE constexpr bool allows(Tracer& tracer, const Agent& agent,
                                    const Target&... target) const {
    // Where there are targets, a filter of the agent alone is asked once, so it is never put off.
    constexpr bool may_wait = sizeof...(Target) > 0 || !has_targets;
    const auto ask = [&]<class Filter>([[maybe_unused]] const Filter& filter) {
      if constexpr ((may_wait && DerivedFrom<Filter, Costly>) != (Stage == FilterStage::costly)) {
        return true;
      } else if constexpr (CanAllow<Filter, Agent, Target...>) {
        return static_cast<bool>(filter.allows(agent, target...));
      } else {
        static_assert(!may_wait || CanAllow<Filter, Agent>,
                      "wits: a filter's `allows` must take the const agent, or the agent and a "
                      "target in an Option that lists a source of targets");
        return true;
      }
    };
    return wits::all_allow(body().template gather<FilterRole>(), ask, tracer);
  }
};

template <std::size_t Index, class AiType, class Visit>
WITS_INLINE constexpr void visit_option(const AiType& ai, const Visit& visit) {
  if constexpr (!SwitchedOff<typename AiType::OptionList::template At<Index>>) {
    visit(ListedOption<AiType, Index>{ai});
  }
}

/// Calls `visit(ListedOption)` in the order of listing, but for those fixed at weight 0.
template <class AiType, class Visit>
WITS_INLINE constexpr void for_each_option(const AiType& ai, const Visit& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) WITS_INLINE_LAMBDA {
    (detail::visit_option<Index>(ai, visit), ...);
  }(std::make_index_sequence<AiType::OptionList::size>{});
}

/// The place of the first option for whose ListedOption type `test` is true, or else none.
template <class AiType, class Test>
consteval std::int32_t find_option(Test test) {
  std::int32_t found = none;
  const AiType ai{};
  detail::for_each_option(ai, [&](const auto& option) {
    found = found == none && test(option) ? option.index : found;
  });
  return found;
}

template <class AiType>
inline constexpr bool uses_targets =
    find_option<AiType>([](const auto& option) { return option.has_targets; }) != none;

/// The place of the first option that shares this one's source of targets.
template <class AiType, class Listed>
inline constexpr std::int32_t first_with_same_source =
    find_option<AiType>([]<class Other>(const Other&) {
      using Source = typename Listed::Source;
      return Other::index == Listed::index ||
             (std::is_same_v<typename Other::Source, Source> && std::is_empty_v<Source>);
    });

/// The same for the option at this place, or none if its weight is fixed at 0.
template <class AiType, std::size_t Index>
consteval std::int32_t first_with_source_at() {
  if constexpr (SwitchedOff<typename AiType::OptionList::template At<Index>>) {
    return none;
  } else {
    return first_with_same_source<AiType, ListedOption<AiType, Index>>;
  }
}

} // namespace wits::utility::detail
