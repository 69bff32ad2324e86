// One agent's decision: bucket by bucket, each option is vetoed or scored, and offered.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracing.hpp>
#include <wits/selectors/best.hpp>
#include <wits/utility/detail/hysteresis.hpp>
#include <wits/utility/detail/input_cache.hpp>
#include <wits/utility/detail/listed_option.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace wits::utility::detail {

template <class AiType>
using InputsOf = typename AiType::OptionList::template Into<LeavesOf>;

template <class AiType>
using SelectorOf = decltype(std::declval<AiType>().template sole<SelectorRole, Best>());

inline constexpr Error no_eligible_option{
    Problem::no_option, "no option was allowed, scored above 0 and suited the selector"};

/// What is known of an agent as its decision starts. A crowd knows some scores already.
template <class AiType>
struct NothingKnown {
  template <class Listed>
  static constexpr bool has_score = false;
  InputCache<InputsOf<AiType>> inputs;
};

template <class AiType, class Agent, class Known, class HysteresisType, class Tracer>
struct Decision {
  using Pick = typename AiType::Pick;

  const AiType& ai;
  const Agent& agent;
  Known& known;
  HysteresisType& hysteresis;
  Tracer& tracer;

  WITS_INLINE constexpr Result<Pick> decide(Generator& generator) {
    float bucket = bucket_below(infinity);
    Result<Pick> selected = select_in(bucket, generator);
    if constexpr (uses_knob<AiType, Priority>) {
      for (float lower = bucket_below(bucket); lower > -infinity; lower = bucket_below(lower)) {
        if (selected && !hysteresis.needs_current_score()) {
          trace_unscored(lower);
        } else if (const Result<Pick> next = select_in(lower, generator); !selected) {
          selected = next;
          bucket = lower;
        }
      }
    }
    hysteresis.apply(ai, selected, bucket, tracer);
    if (selected) {
      kit::trace_pick(tracer, *selected, selected->score);
    }
    return selected;
  }

private:
  /// A bare index can be selected without branches.
  using Candidate = std::conditional_t<uses_targets<AiType>, Pick, std::int32_t>;

  /// The best score need only be tested once, at the end, which spares a branch for each option.
  static constexpr bool takes_any_score =
      std::is_same_v<SelectorOf<AiType>, Best> && std::is_same_v<HysteresisType, NoHysteresis>;

  [[nodiscard]] WITS_INLINE constexpr float bucket_below(float ceiling) const {
    float highest = -infinity;
    detail::for_each_option(ai, [&](const auto& option) {
      const float priority = option.template get<Priority>();
      highest = priority < ceiling ? larger(highest, priority) : highest;
    });
    return highest;
  }

  constexpr Result<Pick> select_in(float bucket, Generator& generator) {
    const auto selector = ai.template sole<SelectorRole, Best>();
    auto selection = selector.template selection<Candidate>(generator);
    detail::for_each_option(ai, [&](const auto& option) { consider(option, bucket, selection); });

    const auto choice = selection.result();
    if (!choice || !(choice->score > 0)) {
      return no_eligible_option;
    }
    kit::trace_threshold(tracer, selection);
    Pick pick{choice->option};
    pick.score = choice->score;
    return pick;
  }

  template <class Listed, class Selection>
  WITS_INLINE constexpr void consider([[maybe_unused]] const Listed& option,
                                      [[maybe_unused]] float bucket,
                                      [[maybe_unused]] Selection& selection) {
    if constexpr (Known::template has_score<Listed>) {
      if (is_in(option, bucket) && !hysteresis.is_cooling(option)) {
        offer(option, Pick{Listed::index, known.score(option)}, selection);
      }
    } else if constexpr (!Listed::has_targets) {
      if (is_open(option, bucket)) {
        const auto ask = [&](const auto& input) { return known.inputs.of(input, agent); };
        score(option, none, ask, selection);
      }
    } else if constexpr (first_with_same_source<AiType, Listed> == Listed::index) {
      score_targets(option, bucket, selection);
    }
  }

  /// Options with one source are scored together, so that they share its range and their inputs.
  template <class First, class Selection>
  constexpr void score_targets(const First& first, float bucket, Selection& selection) {
    const auto for_each_in_group = [this](const auto& visit) {
      detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
        if constexpr (first_with_same_source<AiType, Listed> == First::index) {
          visit(option);
        }
      });
    };
    std::array<bool, AiType::OptionList::size> open{};
    bool any_open = false;
    for_each_in_group([&]<class Listed>(const Listed& option) {
      open[Listed::index] = is_open(option, bucket);
      any_open = any_open || open[Listed::index];
    });
    if (!any_open) {
      return;
    }

    const auto source = first.body().template sole<SourceRole, NoTargets>();
    std::int64_t place = 0;
    for (auto&& target : source.targets(agent)) {
      std::int64_t identity = place++;
      if constexpr (requires { source.identify(target); }) {
        identity = static_cast<std::int64_t>(source.identify(target));
      }
      InputCache<InputsOf<AiType>> of_target;
      const auto ask = [&]<class Input>(const Input& input) {
        if constexpr (CanMeasure<Input, Agent, std::remove_cvref_t<decltype(target)>> ||
                      !CanMeasure<Input, Agent>) {
          return of_target.of(input, agent, target);
        } else {
          return known.inputs.of(input, agent);
        }
      };
      for_each_in_group([&]<class Listed>(const Listed& option) {
        if (open[Listed::index] && allows(option, identity, target)) {
          score(option, identity, ask, selection);
        }
      });
    }
  }

  template <class Listed>
  WITS_INLINE static constexpr bool is_in(const Listed& option, float bucket) {
    return option.is_on() &&
           (!uses_knob<AiType, Priority> || option.template get<Priority>() == bucket);
  }

  template <class Listed>
  WITS_INLINE constexpr bool is_open(const Listed& option, float bucket) {
    if (!is_in(option, bucket)) {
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

  template <class Listed, class... Target>
  WITS_INLINE constexpr bool allows(const Listed& option, std::int64_t identity,
                                    const Target&... target) {
    auto veto_tracer = kit::veto_tracer(tracer, Pick{Listed::index, 0, identity});
    return option.allows(veto_tracer, agent, target...);
  }

  template <class Listed, class Ask, class Selection>
  WITS_INLINE constexpr void score(const Listed& option, std::int64_t target, const Ask& ask,
                                   Selection& selection) {
    Pick pick{Listed::index, 0, target};
    if constexpr (Tracing<Tracer>) {
      tracer.option(std::as_const(pick));
    }
    pick.score = wits::evaluate<float>(option.scorer(), ask, tracer);
    offer(option, pick, selection);
  }

  template <class Listed, class Selection>
  WITS_INLINE constexpr void offer(const Listed& option, Pick pick, Selection& selection) {
    if (takes_any_score || pick.score > 0) {
      hysteresis.observe(option, pick, tracer);
      if constexpr (std::is_same_v<Candidate, Pick>) {
        selection.offer(pick, pick.score);
      } else {
        selection.offer(pick.option, pick.score);
      }
    }
    if constexpr (Tracing<Tracer>) {
      tracer.scored(pick.score);
    }
  }

  constexpr void trace_unscored([[maybe_unused]] float bucket) {
    if constexpr (Tracing<Tracer>) {
      detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
        if (is_in(option, bucket)) {
          kit::trace_veto(tracer, Pick{Listed::index}, name_of<Priority>);
        }
      });
    }
  }
};

template <class AiType, class Agent, class Known, class HysteresisType, class Tracer>
WITS_INLINE constexpr auto decide_for(const AiType& ai, const Agent& agent, Known&& known,
                                      HysteresisType&& hysteresis, Generator& generator,
                                      Tracer& tracer) {
  return Decision<AiType, Agent, Known, HysteresisType, Tracer>{ai, agent, known, hysteresis,
                                                                tracer}
      .decide(generator);
}

} // namespace wits::utility::detail
