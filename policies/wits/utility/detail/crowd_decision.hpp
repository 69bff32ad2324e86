// The decisions of a slice of a crowd, made a few dozen agents at a time.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/parallel.hpp>
#include <wits/utility/detail/agent_lanes.hpp>
#include <wits/utility/detail/decision.hpp>
#include <wits/utility/detail/following.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::utility::detail {

struct NoMemories {};

/// `Memories` is a range of them, or else NoMemories.
template <class AiType, class Width, class Memories>
class CrowdDecision {
  using Pick = typename AiType::Pick;
  using Used = decltype(std::declval<AiType>().template sole<LaneWidthRole, Width>());
  using Real = typename Used::Real;
  using Group = AgentLanes<AiType, Real>;
  using Column = typename Group::Column;
  using Scores = std::array<Column, AiType::OptionList::size>;

  static constexpr bool has_memories = !std::is_same_v<Memories, NoMemories>;
  static constexpr bool selects_in_lanes = !has_memories && all_fit_lanes<AiType> &&
                                           std::is_same_v<SelectorOf<AiType>, Best> &&
                                           !uses_knob<AiType, Priority>;

public:
  template <class Agents>
  WITS_DETAIL_DISPATCHED static Status decide(const AiType& ai, const Agents& agents,
                                              const Memories& memories,
                                              std::span<Result<Pick>> picks, Slice slice) {
    if (picks.size() != agents.size()) {
      return Error{Problem::bad_input, "there must be room for exactly one pick for each agent"};
    }
    if constexpr (has_memories) {
      if (memories.size() != agents.size()) {
        return Error{Problem::bad_input, "there must be exactly one memory for each agent"};
      }
    }
    const std::size_t last = slice.last < agents.size() ? slice.last : agents.size();
    if (slice.first > last) {
      return Error{Problem::bad_input, "the slice starts past its end, or past the last agent"};
    }

    Group group;
    auto agent = iterator_at(agents, slice.first);
    [[maybe_unused]] auto memory = iterator_at(memories, slice.first);
    for (; slice.first < last; slice.first = slice.last) {
      slice.last = last - slice.first < Group::capacity ? last : slice.first + Group::capacity;
      if constexpr (selects_in_lanes) {
        select_in_lanes(ai, group, agent, picks.subspan(slice.first, slice.last - slice.first));
      } else {
        select_one_by_one(ai, group, agent, memory, picks, slice);
      }
    }
    return {};
  }

private:
  static NoMemories iterator_at(NoMemories /*range*/, std::size_t /*index*/) { return {}; }
  static auto iterator_at(const auto& range, std::size_t index) {
    auto at = range.begin();
    if constexpr (std::random_access_iterator<decltype(at)>) {
      at += static_cast<std::iter_difference_t<decltype(at)>>(index);
    } else {
      for (; index > 0; --index) {
        ++at;
      }
    }
    return at;
  }

  static NoHysteresis next_hysteresis(NoMemories /*memory*/) { return {}; }
  template <class Iterator>
    requires has_memories
  static Hysteresis<AiType> next_hysteresis(Iterator& memory) {
    const Hysteresis<AiType> hysteresis{*memory};
    ++memory;
    return hysteresis;
  }

  /// Like select_one_by_one, it leaves the iterators past the agents that it has decided.
  template <class Iterator>
  WITS_DETAIL_KERNEL static void select_in_lanes(const AiType& ai, Group& group, Iterator& element,
                                                 std::span<Result<Pick>> picks) {
    std::uint32_t empty_members = 0; // A bit for each.
    for (std::size_t member = 0; member < picks.size(); ++member, ++element) {
      if (!detail::visit_agent<AiType>(
              *element, [&](const auto& agent) { group.measure_agent(ai, agent, member); })) {
        empty_members |= 1U << member;
      }
    }
    Column scores;
    Column winners;
    for (std::size_t first = 0; first < picks.size(); first += lane_count<Real>) {
      Real best = AiType::score_floor;
      Real winner = 0.F;
      group.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
        winner = select(score > best, Real{static_cast<float>(Listed::index)}, winner);
        best = larger(best, score);
      });
      store_lanes(best, &scores[first]);
      store_lanes(winner, &winners[first]);
    }
    for (std::size_t member = 0; member < picks.size(); ++member) {
      if ((empty_members >> member & 1U) != 0) {
        picks[member] = empty_agent;
      } else if (scores[member] > AiType::score_floor) {
        picks[member] = Pick{static_cast<std::int32_t>(winners[member]), scores[member]};
      } else {
        picks[member] = no_eligible_option<AiType>;
      }
    }
  }

  /// The inputs and scores that the lanes have already given for one member of the group.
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

  template <class Iterator, class MemoryIterator>
  WITS_DETAIL_KERNEL static void
  select_one_by_one(const AiType& ai, Group& group, Iterator& element, MemoryIterator& memory,
                    std::span<Result<Pick>> picks, const Slice& slice) {
    const std::size_t count = slice.last - slice.first;
    std::array<InputCache<InputsOf<AiType>>, Group::capacity> inputs;
    Iterator ahead = element;
    for (std::size_t member = 0; member < count; ++member, ++ahead) {
      detail::visit_agent<AiType>(*ahead, [&](const auto& agent) {
        inputs[member] = group.measure_agent(ai, agent, member);
      });
    }
    Scores scores;
    for (std::size_t first = 0; first < count; first += lane_count<Real>) {
      group.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
        store_lanes(score, &scores[Listed::index][first]);
      });
    }
    for (std::size_t member = 0; member < count; ++member, ++element) {
      const std::size_t index = slice.first + member;
      auto hysteresis = next_hysteresis(memory);
      const auto decide_one = [&](const auto& agent) {
        Generator generator = slice.generator_for(index);
        NoTracer silent;
        picks[index] =
            detail::decide_for<Width>(ai, agent, KnownFromLanes{inputs[member], scores, member},
                                      hysteresis, generator, silent);
      };
      if (!detail::visit_agent<AiType>(*element, decide_one)) {
        picks[index] = empty_agent;
      }
    }
  }
};

template <class Width, class AiType, class Agents, class Memories>
WITS_PER_TARGET Status decide_crowd(const AiType& ai, const Agents& agents,
                                    const Memories& memories,
                                    std::span<Result<typename AiType::Pick>> picks,
                                    const Slice& slice) {
  return kit::dispatch<Width>([&]<class Chosen>(Chosen /*width*/) {
    return CrowdDecision<AiType, Chosen, Memories>::decide(ai, agents, memories, picks, slice);
  });
}

} // namespace wits::utility::detail
