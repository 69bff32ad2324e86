// Deciding for many agents at once, one in each lane.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/parallel.hpp>
#include <wits/utility/ai.hpp>
#include <wits/utility/detail/agent_lanes.hpp>

#include <range/v3/iterator/operations.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits {
namespace utility::detail {

/// `Memories` is a span of them, or else NoHysteresis.
template <class AiType, class Width, class Memories>
class Crowd {
  using Pick = typename AiType::Pick;
  using Real =
      typename decltype(std::declval<AiType>().template sole<LaneWidthRole, Width>())::Real;
  using AgentGroup = AgentLanes<AiType, Real>;
  using Column = typename AgentGroup::Column;
  using Scores = std::array<Column, AiType::OptionList::size>;

  static constexpr bool has_no_memories = std::is_same_v<Memories, NoHysteresis>;
  static constexpr bool selects_in_lanes = has_no_memories && all_fit_lanes<AiType> &&
                                           std::is_same_v<SelectorOf<AiType>, Best> &&
                                           !uses_knob<AiType, Priority>;

public:
  template <class Agents>
  static Status decide(const AiType& ai, const Agents& agents, Memories memories,
                       std::span<Result<Pick>> picks, Slice slice) {
    if (picks.size() != agents.size()) {
      return Error{Problem::bad_input, "there must be room for exactly one pick for each agent"};
    }
    if constexpr (!has_no_memories) {
      if (memories.size() != agents.size()) {
        return Error{Problem::bad_input, "there must be exactly one memory for each agent"};
      }
    }
    const std::size_t last = slice.last < agents.size() ? slice.last : agents.size();
    if (slice.first > last) {
      return Error{Problem::bad_input, "the slice starts past its end, or past the last agent"};
    }

    AgentGroup lanes;
    auto agent = ranges::next(agents.begin(), static_cast<std::ptrdiff_t>(slice.first));
    for (; slice.first < last; slice.first = slice.last) {
      slice.last =
          last - slice.first < AgentGroup::capacity ? last : slice.first + AgentGroup::capacity;
      if constexpr (selects_in_lanes) {
        select_in_lanes(ai, lanes, agent, picks.subspan(slice.first, slice.last - slice.first));
      } else {
        select_one_by_one(ai, lanes, agent, memories, picks, slice);
      }
      agent = ranges::next(agent, static_cast<std::ptrdiff_t>(slice.last - slice.first));
    }
    return {};
  }

private:
  template <class Iterator>
  WITS_FLATTEN static void select_in_lanes(const AiType& ai, AgentGroup& lanes, Iterator agent,
                                           std::span<Result<Pick>> picks) {
    for (std::size_t member = 0; member < picks.size(); ++member, ++agent) {
      lanes.measure_agent(ai, *agent, member);
    }
    Column scores;
    Column winners;
    for (std::size_t first = 0; first < picks.size(); first += lane_count<Real>) {
      Real best = 0.F;
      Real winner = 0.F;
      lanes.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
        winner = select(score > best, Real{static_cast<float>(Listed::index)}, winner);
        best = larger(best, score);
      });
      store_lanes(best, &scores[first]);
      store_lanes(winner, &winners[first]);
    }
    for (std::size_t member = 0; member < picks.size(); ++member) {
      if (scores[member] > 0) {
        picks[member] = Pick{static_cast<std::int32_t>(winners[member]), scores[member]};
      } else {
        picks[member] = no_eligible_option;
      }
    }
  }

  /// What the lanes found out about one member.
  struct KnownFromLanes {
    template <class Listed>
    static constexpr bool has_score = FitsLanes<Listed>;

    InputCache<InputsOf<AiType>>& inputs;
    const Scores& scores;
    std::size_t member;

    template <class Listed>
    [[nodiscard]] float score(const Listed& /*option*/) const {
      return scores[Listed::index][member];
    }
  };

  template <class Iterator>
  WITS_FLATTEN static void select_one_by_one(const AiType& ai, AgentGroup& lanes, Iterator agent,
                                             Memories memories, std::span<Result<Pick>> picks,
                                             const Slice& slice) {
    const std::size_t count = slice.last - slice.first;
    std::array<InputCache<InputsOf<AiType>>, AgentGroup::capacity> inputs;
    Iterator next_agent = agent;
    for (std::size_t member = 0; member < count; ++member, ++next_agent) {
      inputs[member] = lanes.measure_agent(ai, *next_agent, member);
    }
    Scores scores;
    for (std::size_t first = 0; first < count; first += lane_count<Real>) {
      lanes.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
        store_lanes(score, &scores[Listed::index][first]);
      });
    }
    for (std::size_t member = 0; member < count; ++member, ++agent) {
      const std::size_t index = slice.first + member;
      Generator generator = slice.generator_for(index);
      NoTracer silent;
      picks[index] = detail::decide_for(ai, *agent, KnownFromLanes{inputs[member], scores, member},
                                        hysteresis_of(memories, index), generator, silent);
    }
  }

  static auto hysteresis_of(Memories memories, [[maybe_unused]] std::size_t index) {
    if constexpr (has_no_memories) {
      return memories;
    } else {
      return Hysteresis<AiType>{memories[index]};
    }
  }
};

} // namespace utility::detail

/// Gives each agent of the slice the very pick that `ai.decide(agent, slice.generator_for(index))`
/// would. `agents` is any forward range, with as many elements as `picks`. On failure nothing is
/// written.
template <class Width = NativeWidth, class... Policies, class Agents>
Status decide_all(const Utility<Policies...>& ai, Agents&& agents,
                  std::span<Result<typename Utility<Policies...>::Pick>> picks,
                  const Slice& slice) {
  using AiType = Utility<Policies...>;
  static_assert(!utility::detail::needs_memory<AiType>,
                "wits: momentum, margins, cool-downs and commitment need each agent's Memory: "
                "call decide_all(ai, agents, memories, picks, slice)");
  return utility::detail::Crowd<AiType, Width, utility::detail::NoHysteresis>::decide(
      ai, Options{agents}, {}, picks, slice);
}

/// The same, with a memory for each agent.
template <class Width = NativeWidth, class... Policies, class Agents>
Status decide_all(const Utility<Policies...>& ai, Agents&& agents,
                  std::span<typename Utility<Policies...>::Memory> memories,
                  std::span<Result<typename Utility<Policies...>::Pick>> picks,
                  const Slice& slice) {
  return utility::detail::Crowd<Utility<Policies...>, Width, decltype(memories)>::decide(
      ai, Options{agents}, memories, picks, slice);
}

} // namespace wits
