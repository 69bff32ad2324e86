// The options that share a source of targets, and so share one walk of its range.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/role.hpp>
#include <wits/utility/detail/following.hpp>
#include <wits/utility/detail/input_cache.hpp>
#include <wits/utility/detail/listed_option.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

WITS_DEFINE_ROLE(IdentifyRole, identify);

/// A source, as the reader of a target that it identifies.
template <class Source>
struct Identifier {
  static constexpr bool is_asked =
      IdentifyRole::has_function<Source> && !kit::ignores<Source, "identify">;

  template <class Form>
  static consteval bool take() {
    return requires(const Source& source, const Form& form) { source.identify(form); };
  }
};

/// The source's `identify` of the target, or of the element that led to it; or else `place`.
template <class Source, class Element, class Target>
WITS_INLINE constexpr std::int64_t
identity_of([[maybe_unused]] const Source& source, [[maybe_unused]] std::int64_t place,
            [[maybe_unused]] Element& element, [[maybe_unused]] Target& target) {
  if constexpr (!Identifier<Source>::is_asked) {
    return place;
  } else if constexpr (requires { source.identify(target); }) {
    return static_cast<std::int64_t>(source.identify(target));
  } else if constexpr (requires { source.identify(element); }) {
    return static_cast<std::int64_t>(source.identify(element));
  } else {
    return detail::with_followed<Identifier<Source>>(
        element, [&]<class Form>(const Form& form) -> std::int64_t {
          constexpr bool can_call = Identifier<Source>::template take<Form>();
          static_assert(
              can_call,
              "wits: this source's `identify` cannot be called: make it public, and const or "
              "static, taking one target; or write WITS_IGNORE(identify, TheSource);");
          if constexpr (can_call) {
            return static_cast<std::int64_t>(source.identify(form));
          } else {
            return place;
          }
        });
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

  // The group's inputs and filters are the readers of its targets.
  template <class Form>
  static consteval bool take() {
    return find_option<AiType>([]<class Listed>(const Listed&) {
             if constexpr (holds<Listed>) {
               return !Listed::template takes<Agent, Form>();
             } else {
               return false;
             }
           }) == none;
  }

  template <class Form>
  static consteval bool name() {
    using Reader = Identifier<typename First::Source>;
    if constexpr (Reader::is_asked) {
      if constexpr (!Reader::template take<Form>()) {
        return false; // An empty one could not be identified.
      }
    }
    return find_option<AiType>([]<class Listed>(const Listed&) {
             if constexpr (holds<Listed>) {
               return Listed::template names<Form, Agent>();
             } else {
               return false;
             }
           }) != none;
  }

  /// Calls `visit(identity, element, target)` for each element of the source's range that holds a
  /// target.
  template <class Source, class Range, class Visit>
  WITS_INLINE static constexpr void for_each_target(const Source& source, Range& range,
                                                    const Visit& visit) {
    std::int64_t place = 0;
    for (auto&& element : range) {
      if constexpr (!skips_empty<TargetGroup, std::remove_cvref_t<decltype(element)>>()) {
        visit(detail::identity_of(source, place, element, element), element, element);
      } else if (kit::is_present(element)) {
        detail::with_followed<TargetGroup>(element, [&](const auto& target) WITS_INLINE_LAMBDA {
          visit(detail::identity_of(source, place, element, target), element, target);
        });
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
