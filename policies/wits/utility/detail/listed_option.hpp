// An option as it stands in an AI: with its place, its weight, and the AI's knobs behind its own.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/filter.hpp>
#include <wits/core/scorer.hpp>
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

struct NoTargets {};

template <class AiType, std::size_t Index>
struct ListedOption {
  using Listed = typename AiType::OptionList::template At<Index>;
  using Body = typename SubjectOf<Listed>::Body;
  using Source = decltype(std::declval<Body>().template sole<SourceRole, NoTargets>());
  using Inputs = LeavesOf<Listed>;

  static constexpr std::int32_t index = Index;
  static constexpr bool has_targets = !std::is_same_v<Source, NoTargets>;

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

  /// Asks the vetoes that need no target.
  template <class Tracer, class Agent>
  WITS_INLINE constexpr bool allows(Tracer& tracer, const Agent& agent) const {
    return ask_filters(tracer, [&]<class Filter>(const Filter& filter) {
      if constexpr (CanAllow<Filter, Agent>) {
        return static_cast<bool>(filter.allows(agent));
      } else {
        static_assert(has_targets || CanAllow<Filter, Agent>,
                      "wits: a veto's `allows` must take the const agent, or the agent and a "
                      "target in an Option that lists a source of targets");
        return true;
      }
    });
  }

  /// Asks the others.
  template <class Tracer, class Agent, class Target>
  WITS_INLINE constexpr bool allows(Tracer& tracer, const Agent& agent,
                                    const Target& target) const {
    return ask_filters(tracer, [&]<class Filter>(const Filter& filter) {
      if constexpr (CanAllow<Filter, Agent, Target>) {
        return static_cast<bool>(filter.allows(agent, target));
      } else {
        static_assert(CanAllow<Filter, Agent>,
                      "wits: a veto's `allows` must take the const agent, or the agent and one of "
                      "its Option's targets");
        return true;
      }
    });
  }

private:
  template <class Tracer, class Ask>
  WITS_INLINE constexpr bool ask_filters(Tracer& tracer, const Ask& ask) const {
    const auto filters = body().template gather<FilterRole>();
    return wits::all_allow(filters, ask, tracer);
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
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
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

/// Whether the AI, or any of its options, lists the knob.
template <class AiType, class Knob>
inline constexpr bool uses_knob =
    AiType::template has<Knob> || find_option<AiType>([]<class Listed>(const Listed&) {
                                    return Listed::Body::template has<Knob>;
                                  }) != none;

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

} // namespace wits::utility::detail
