// The options that share a source of targets, and so share one walk of its range.
#pragma once

#include <wits/core/pointers.hpp>
#include <wits/core/role.hpp>
#include <wits/core/warning.hpp>
#include <wits/utility/detail/input_cache.hpp>
#include <wits/utility/detail/listed_option.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

WITS_DEFINE_ROLE(IdentifyRole, identify);
WITS_DEFINE_WARNING(IdentifyIgnored, identify,
                    "`identify` is ignored, as it cannot be called: make it public, and const or "
                    "static, taking one target; or write WITS_IGNORE(identify, TheSource);");

/// The source's `identify` of the first of these forms of a target that it takes, or else `place`.
template <class Source, class Form, class... OtherForms>
WITS_INLINE constexpr std::int64_t
identity_of([[maybe_unused]] const Source& source, [[maybe_unused]] std::int64_t place,
            [[maybe_unused]] Form& target, [[maybe_unused]] OtherForms&... others) {
  if constexpr (requires { source.identify(target); }) {
    return static_cast<std::int64_t>(source.identify(target));
  } else if constexpr (sizeof...(OtherForms) > 0) {
    return detail::identity_of(source, place, others...);
  } else {
    if constexpr (IdentifyRole::has_function<Source>) {
      kit::warn<IdentifyIgnored, Source>();
    }
    return place;
  }
}

/// `First` is the ListedOption that comes first among those with this source.
template <class AiType, class Agent, class First>
struct WITS_PER_TARGET TargetGroup {
  template <class Listed>
  static constexpr bool holds = first_with_same_source<AiType, Listed> == First::index;

  /// How many of the group's options are listed before this place in the AI.
  static constexpr std::size_t count_before(std::size_t index) {
    std::size_t count = 0;
    const AiType any_ai{};
    detail::for_each_option(any_ai, [&]<class Listed>(const Listed& /*option*/) {
      count += holds<Listed> && static_cast<std::size_t>(Listed::index) < index ? 1U : 0U;
    });
    return count;
  }

  static constexpr std::size_t size = count_before(AiType::OptionList::size);
  template <class Listed>
  static constexpr std::size_t place_of = count_before(Listed::index);

  static constexpr bool is_costly = find_option<AiType>([]<class Listed>(const Listed&) {
                                      return holds<Listed> && Listed::is_costly;
                                    }) != none;

  static constexpr bool fits_lanes =
      !is_costly && find_option<AiType>([]<class Listed>(const Listed&) {
                      return holds<Listed> && !(all_stateless<typename Listed::Inputs> &&
                                                works_in_lanes<typename Listed::Listed>());
                    }) == none;

  template <std::size_t... Index>
  static auto find_inputs(std::index_sequence<Index...> /*places*/)
      -> LeavesOf<std::conditional_t<first_with_source_at<AiType, Index>() == First::index,
                                     typename AiType::OptionList::template At<Index>, Sum<>>...>;
  using Inputs = decltype(find_inputs(std::make_index_sequence<AiType::OptionList::size>{}));

  /// An input that takes neither is counted here too, where its error is the clearer one.
  template <class Input, class Target>
  static constexpr bool is_of_target =
      CanMeasure<Input, Agent, Target> || !CanMeasure<Input, Agent>;

  const AiType& ai;
  const Agent& agent;
  InputCache<InputsOf<AiType>>& agent_inputs;
  std::array<bool, size> is_open{};

  template <class Visit>
  WITS_INLINE constexpr void for_each(const Visit& visit) const {
    detail::for_each_option(ai, [&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
      if constexpr (holds<Listed>) {
        visit(option);
      }
    });
  }

  /// The input's value, from the agent's cache or from the one that is kept for this target.
  template <class Input, class Target>
  WITS_INLINE constexpr float measure(const Input& input, const Target& target,
                                      InputCache<Inputs>& target_inputs) const {
    if constexpr (is_of_target<Input, Target>) {
      return target_inputs.of(input, agent, target);
    } else {
      return agent_inputs.of(input, agent);
    }
  }

  /// A pointer is followed only for policies that cannot take the pointer itself. Those that can
  /// are given empty ones too, as a game may mean something by them.
  template <class Element>
  static consteval bool follows() {
    if constexpr (kit::Handle<Element>) {
      return find_option<AiType>([]<class Listed>(const Listed&) {
               if constexpr (holds<Listed>) {
                 return !Listed::template takes<Agent, Element>();
               } else {
                 return false;
               }
             }) != none;
    } else {
      return false;
    }
  }

  /// What the policies are given for an element of the range.
  template <class Element>
  WITS_INLINE static constexpr decltype(auto) target_in(const Element& element) {
    if constexpr (follows<Element>()) {
      return *element;
    } else {
      return element;
    }
  }

  /// Calls `visit(identity, element)` for each element of the source's range that holds a target.
  template <class Source, class Range, class Visit>
  WITS_INLINE static constexpr void for_each_element(const Source& source, Range& range,
                                                     const Visit& visit) {
    std::int64_t place = 0;
    for (auto&& element : range) {
      if constexpr (!follows<std::remove_cvref_t<decltype(element)>>()) {
        visit(detail::identity_of(source, place, element), element);
      } else if (kit::is_present(element)) {
        auto&& target = target_in(element);
        visit(detail::identity_of(source, place, target, element), element);
      }
      ++place;
    }
  }
};

/// The scores of a run of targets, kept so that they can be offered in the order of the range.
template <class Group, std::size_t Capacity>
struct ScoreTable {
  std::array<std::int64_t, Capacity> identities;
  /// A column for each of the group's options. Minus infinity stands for one that has no score.
  std::array<std::array<float, Capacity>, Group::size> scores;

  template <class Bucket>
  WITS_INLINE constexpr void offer_row(const Group& group, std::size_t row, Bucket& bucket) const {
    group.for_each([&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
      const float score = scores[Group::template place_of<Listed>][row];
      bucket.offer(option, {Listed::index, score, identities[row]});
    });
  }
};

} // namespace wits::utility::detail
