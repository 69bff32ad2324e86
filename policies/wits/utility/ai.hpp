// The utility AI. Crowds and SIMD are slow to compile, so they are in <wits/utility/crowd.hpp>.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracer.hpp>
#include <wits/utility/costly.hpp>
#include <wits/utility/detail/decision.hpp>
#include <wits/utility/memory.hpp>
#include <wits/utility/pick.hpp>

#include <type_traits>

namespace wits {
namespace utility::detail {

template <class Policy>
consteval bool fits_in_an_ai() {
  static_assert(IsOption::holds<Policy> || KitKnob<Policy> || SelectorRole::holds<Policy> ||
                    LaneWidthRole::holds<Policy> || std::is_same_v<Policy, AllowAnyScore> ||
                    std::is_same_v<SubjectOf<Policy>, Attention>,
                "wits: a Utility lists options, knobs and one selector: put inputs, filters and "
                "targets inside a struct that derives from Option<...>, and remove this policy "
                "if it is for another kit");
  return true;
}

template <class... Policies>
consteval bool fit_in_an_ai(Set<Policies...> /*flat*/) {
  return (fits_in_an_ai<Policies>() && ...);
}

/// Stands for an option of weight 0 in a Pick, so that argument-dependent lookup on the Pick does
/// not instantiate that option.
template <class Option>
struct Absent {
  struct Type {
    using Subject = Option;
    static constexpr float value() { return 0; }
  };
};

template <class... Listed>
using PickAmong =
    Pick<std::conditional_t<SwitchedOff<Listed>, typename Absent<SubjectOf<Listed>>::Type,
                            SubjectOf<Listed>>...>;

} // namespace utility::detail

/// Lists Options, each with or without a weight, knobs for all of them, and at most one selector:
/// by default Best. An option is eligible if nothing vetoes it and it scores above `score_floor`.
template <class... Policies>
class Utility : public Ai<Utility, Policies...> {
  static_assert(utility::detail::fit_in_an_ai(Flattened<Policies...>{}));

public:
  using OptionList = Matching<utility::detail::IsOption, Policies...>;
  using Pick = typename OptionList::template Into<utility::detail::PickAmong>;
  using Memory = utility::Memory<OptionList::size>;

  /// 0, or minus infinity if the AI lists AllowAnyScore.
  static constexpr float score_floor = Utility::template has<AllowAnyScore> ? -infinity : 0;

  /// The agent is any type that the inputs take, or a handle to one. With no eligible option it
  /// gives no_option.
  template <class Agent, class Tracer = NoTracer,
            class Width = utility::detail::DefaultWidth<Agent>>
  WITS_PER_TARGET WITS_FLATTEN constexpr Result<Pick>
  decide(const Agent& agent, Generator& generator, Tracer&& tracer = {}) const {
    static_assert(
        !utility::detail::needs_memory<Utility>,
        "wits: momentum, margins, cool-downs, commitment and giving up need the agent's Memory: "
        "call decide(agent, memory, generator)");
    return utility::detail::decide_alone<Width>(*this, agent, utility::detail::NoHysteresis{},
                                                generator, tracer);
  }

  /// The pick becomes the memory's current option. With no pick, the current option ends.
  template <class Agent, class Tracer = NoTracer,
            class Width = utility::detail::DefaultWidth<Agent>>
  WITS_PER_TARGET WITS_FLATTEN constexpr Result<Pick>
  decide(const Agent& agent, Memory& memory, Generator& generator, Tracer&& tracer = {}) const {
    return utility::detail::decide_alone<Width>(
        *this, agent, utility::detail::Hysteresis<Utility>{memory}, generator, tracer);
  }
};

/// The kit's namespace offers the names in `wits` too, so `namespace ai = wits::utility;` is all
/// that a game needs.
namespace utility {
using namespace wits;
} // namespace utility

} // namespace wits
