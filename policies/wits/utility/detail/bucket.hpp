// The selection among the options of one priority: vetoing, scoring and offering each of them.
#pragma once

#include <wits/core/filter.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/tracing.hpp>
#include <wits/utility/detail/cutoff.hpp>
#include <wits/utility/detail/hysteresis.hpp>
#include <wits/utility/detail/listed_option.hpp>
#include <wits/utility/detail/upper_bound.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace wits::utility::detail {

/// What is offered to a selector. A bare index can be selected without branches.
template <class AiType>
using Candidate = std::conditional_t<uses_targets<AiType>, typename AiType::Pick, std::int32_t>;

/// In each function, `target...` is the game's target, or nothing for an option that has none, and
/// `ask(input)` gives an input's value for the agent and that target.
template <class AiType, class Agent, class HysteresisType, class Tracer, class Selection>
struct WITS_PER_TARGET Bucket {
  using Pick = typename AiType::Pick;

  static constexpr bool is_traced = Tracing<Tracer>;
  static constexpr bool may_score_in_any_order =
      !is_traced && takes_the_highest<SelectorOf<AiType>>;
  /// Whether it is enough to offer the best of a run of targets, and the current one.
  static constexpr bool needs_only_best_and_current =
      may_score_in_any_order &&
      (std::is_same_v<HysteresisType, NoHysteresis> || !uses_knob<AiType, UrgentAbove>);

  const AiType& ai;
  const Agent& agent;
  HysteresisType& hysteresis;
  Tracer& tracer;
  Selection& selection;
  float priority;
  std::size_t offers = 0;

  /// Whether the option is in this bucket, is not cooling down, and passes the agent's filters.
  template <class Listed>
  WITS_INLINE constexpr bool is_open(const Listed& option) const {
    if (!option.is_in_bucket(priority)) {
      return false;
    }
    if (hysteresis.is_cooling(option)) {
      if constexpr (Tracing<Tracer>) {
        kit::trace_veto(tracer, Pick{Listed::index}, name_of<Cooldown>);
      }
      return false;
    }
    return allows(option, none);
  }

  template <FilterStage Stage = FilterStage::cheap, class Listed, class... Target>
  WITS_INLINE constexpr bool allows(const Listed& option, [[maybe_unused]] std::int64_t identity,
                                    const Target&... target) const {
    if constexpr (uses_knob<AiType, GiveUpAfter>) {
      if (hysteresis.has_given_up(option, identity)) {
        if constexpr (Tracing<Tracer>) {
          trace_option(Pick{Listed::index, 0, identity}, target...);
          tracer.vetoed(name_of<GiveUpAfter>);
        }
        return false;
      }
    }
    if constexpr (Tracing<Tracer>) {
      VetoName veto;
      const bool is_allowed = option.template allows<Stage>(veto, agent, target...);
      if (!is_allowed) {
        trace_option(Pick{Listed::index, 0, identity}, target...);
        tracer.vetoed(veto.name);
      }
      return is_allowed;
    } else {
      return option.template allows<Stage>(tracer, agent, target...);
    }
  }

  /// Scores and offers an option that its cheap filters allow.
  template <class Listed, class Ask, class... Target>
  WITS_INLINE constexpr void consider(const Listed& option, std::int64_t identity, const Ask& ask,
                                      const Target&... target) {
    if constexpr (Listed::is_costly) {
      if (!is_worth_scoring(option, identity, ask, cutoff(), target...)) {
        return;
      }
    }
    Pick pick{Listed::index, 0, identity};
    trace_option(pick, target...);
    pick.score = wits::evaluate<float>(option.scorer(), ask, tracer);
    offer(option, pick);
  }

  /// Asks the Costly filters and then the Costly scorers one by one, for as long as the option
  /// could be picked. A trace is to show every score, so there only a veto stops it.
  template <class Listed, class Ask, class... Target>
  constexpr bool is_worth_scoring(const Listed& option, std::int64_t identity, const Ask& ask,
                                  Cutoff least, const Target&... target) const {
    const auto could_matter = [&](std::size_t costly_to_measure) {
      if (Tracing<Tracer>) {
        return true;
      }
      const float bound = detail::upper_bound(option.scorer(), ask, costly_to_measure);
      return bound > AiType::score_floor &&
             (least.admits(bound) || hysteresis.needs_score(option, identity, bound));
    };
    bool is_worth = could_matter(0) && allows<FilterStage::costly>(option, identity, target...);
    // An input that holds tunable numbers is not cached, so each bound would measure it again.
    if constexpr (all_stateless<typename Listed::Inputs>) {
      for (std::size_t measured = 1; is_worth && measured < Listed::costly_scorers; ++measured) {
        is_worth = could_matter(measured);
      }
    }
    return is_worth;
  }

  template <class Listed>
  WITS_INLINE constexpr void offer(const Listed& option, Pick pick) {
    if (tests_only_the_winner || pick.score > AiType::score_floor) {
      hysteresis.observe(option, pick, tracer);
      if constexpr (uses_targets<AiType>) {
        selection.offer(pick, pick.score);
      } else {
        selection.offer(pick.option, pick.score);
      }
      ++offers;
    }
    if constexpr (Tracing<Tracer>) {
      tracer.scored(pick.score);
    }
  }

  [[nodiscard]] constexpr Cutoff cutoff() const {
    return CutoffFor<SelectorOf<AiType>>::of(selection, offers);
  }

private:
  /// Testing only the best score against the floor spares a branch for each option.
  static constexpr bool tests_only_the_winner =
      std::is_same_v<SelectorOf<AiType>, Best> && std::is_same_v<HysteresisType, NoHysteresis>;

  struct VetoName : NoTracer {
    std::string_view name;

    constexpr void vetoed(std::string_view reason) { name = reason; }
  };

  template <class... Target>
  WITS_INLINE constexpr void trace_option([[maybe_unused]] const Pick& pick,
                                          [[maybe_unused]] const Target&... target) const {
    if constexpr (Tracing<Tracer>) {
      tracer.option(pick);
      if constexpr (sizeof...(Target) > 0 && requires { tracer.target(target...); }) {
        tracer.target(target...);
      }
    }
  }
};

} // namespace wits::utility::detail
