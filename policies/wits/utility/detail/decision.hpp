// One agent's decision: bucket by bucket, from the highest priority down, until one gives a pick.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/tracing.hpp>
#include <wits/utility/detail/bucket.hpp>
#include <wits/utility/detail/following.hpp>
#include <wits/utility/detail/hysteresis.hpp>
#include <wits/utility/detail/input_cache.hpp>
#include <wits/utility/detail/listed_option.hpp>
#include <wits/utility/detail/score_targets.hpp>
#include <wits/utility/detail/target_group.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::utility::detail {

template <class AiType>
inline constexpr Error no_eligible_option{
    Problem::no_option, AiType::score_floor == 0
                            ? "no option was allowed, scored above 0 and suited the selector"
                            : "no option was allowed, had a usable score and suited the selector"};

/// What is known of a lone agent as its decision starts. A crowd knows some scores already.
template <class AiType>
struct NothingKnown {
  template <class Listed>
  static constexpr bool has_score = false;
  InputCache<InputsOf<AiType>> inputs;
};

template <class Width, class AiType, class Agent, class Known, class HysteresisType, class Tracer>
struct WITS_PER_TARGET Decision {
  using Pick = typename AiType::Pick;

  const AiType& ai;
  const Agent& agent;
  Known& known;
  HysteresisType& hysteresis;
  Tracer& tracer;

  WITS_INLINE constexpr Result<Pick> decide(Generator& generator) {
    float priority = priority_below(infinity);
    Result<Pick> selected = select_in(priority, generator);
    if constexpr (uses_knob<AiType, Priority>) {
      for (float lower = priority_below(priority); lower > -infinity;
           lower = priority_below(lower)) {
        kit::note(tracer, kit::Untraced{}); // Scores do not say which priority wins.
        if (selected && !hysteresis.needs_current_score()) {
          trace_unscored(lower);
        } else if (const Result<Pick> next = select_in(lower, generator); !selected) {
          selected = next;
          priority = lower;
        }
      }
    }
    hysteresis.apply(ai, selected, priority, tracer);
    if (selected) {
      kit::trace_pick(tracer, *selected, selected->score);
    }
    return selected;
  }

private:
  [[nodiscard]] WITS_INLINE constexpr float priority_below(float ceiling) const {
    float highest = -infinity;
    detail::for_each_option(ai, [&](const auto& option) {
      const float priority = option.template get<Priority>();
      highest = priority < ceiling ? larger(highest, priority) : highest;
    });
    return highest;
  }

  WITS_INLINE constexpr Result<Pick> select_in(float priority, Generator& generator) {
    const auto selector = detail::selector_of(ai);
    auto selection = selector.template selection<Candidate<AiType>>(generator);
    Bucket<AiType, Agent, HysteresisType, Tracer, decltype(selection)> bucket{
        ai, agent, hysteresis, tracer, selection, priority};
    detail::for_each_option(ai, [&](const auto& option)
                                    WITS_INLINE_LAMBDA { consider(option, bucket); });

    // With any score allowed, a weight of 0 would seem to score 0, where it takes its option out.
    using Selector = std::remove_const_t<decltype(selector)>;
    kit::note(tracer,
              AiType::score_floor < 0 ? kit::PickRule::unknown : kit::pick_rule_of<Selector>);
    const auto choice = selection.result();
    if (!choice || !(choice->score > AiType::score_floor)) {
      return no_eligible_option<AiType>;
    }
    kit::trace_threshold(tracer, selection);
    Pick pick{choice->option};
    pick.score = choice->score;
    return pick;
  }

  template <class Listed, class BucketType>
  WITS_INLINE constexpr void consider([[maybe_unused]] const Listed& option,
                                      [[maybe_unused]] BucketType& bucket) {
    if constexpr (Known::template has_score<Listed>) {
      if (option.is_in_bucket(bucket.priority) && !hysteresis.is_cooling(option) &&
          !hysteresis.has_given_up(option, none)) {
        bucket.offer(option, Pick{Listed::index, known.score(option)});
      }
    } else if constexpr (!Listed::has_targets) {
      if (bucket.is_open(option)) {
        bucket.consider(option, none, [&](const auto& input) WITS_INLINE_LAMBDA {
          return known.inputs.of(input, agent);
        });
      }
    } else if constexpr (first_with_same_source<AiType, Listed> == Listed::index) {
      consider_group(option, bucket);
    }
  }

  template <class First, class BucketType>
  WITS_INLINE constexpr void consider_group(const First& first, BucketType& bucket) {
    using Group = TargetGroup<AiType, Agent, First>;
    Group group{ai, agent, known.inputs};
    bool any_open = false;
    group.for_each([&]<class Listed>(const Listed& option) WITS_INLINE_LAMBDA {
      const bool is_open = bucket.is_open(option);
      group.is_open[Group::template place_of<Listed>] = is_open;
      any_open = any_open || is_open;
    });
    if (any_open) {
      const auto source = first.body().template sole<SourceRole, NoTargets>();
      auto&& range = source.targets(agent);
      detail::score_targets<typename LaneTypeOf<AiType, Width>::Real>(bucket, group, source, range);
    }
  }

  constexpr void trace_unscored([[maybe_unused]] float priority) {
    if constexpr (Tracing<Tracer>) {
      detail::for_each_option(ai, [&]<class Listed>(const Listed& option) {
        if (option.is_in_bucket(priority)) {
          kit::trace_veto(tracer, Pick{Listed::index}, name_of<Priority>);
        }
      });
    }
  }
};

template <class Width, class AiType, class Agent, class Known, class HysteresisType, class Tracer>
WITS_INLINE constexpr auto decide_for(const AiType& ai, const Agent& agent, Known&& known,
                                      HysteresisType&& hysteresis, Generator& generator,
                                      Tracer& tracer) {
  using Plain = std::remove_reference_t<HysteresisType>;
  return Decision<Width, AiType, Agent, Known, Plain, Tracer>{ai, agent, known, hysteresis, tracer}
      .decide(generator);
}

/// The decision of an agent that is in no crowd.
template <class Width, class AiType, class Agent, class HysteresisType, class Tracer>
WITS_INLINE constexpr auto decide_alone(const AiType& ai, const Agent& agent,
                                        HysteresisType hysteresis, Generator& generator,
                                        Tracer& tracer) {
  if constexpr (skips_empty<AgentReaders<AiType>, Agent>()) {
    Result<typename AiType::Pick> pick = empty_agent;
    detail::visit_agent<AiType>(agent, [&](const auto& followed) {
      pick = detail::decide_for<Width>(ai, followed, NothingKnown<AiType>{}, hysteresis, generator,
                                       tracer);
    });
    return pick;
  } else {
    return detail::decide_for<Width>(ai, agent, NothingKnown<AiType>{}, hysteresis, generator,
                                     tracer);
  }
}

} // namespace wits::utility::detail
