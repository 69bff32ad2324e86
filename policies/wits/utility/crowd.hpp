// Deciding for many agents at once, one in each lane.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/parallel.hpp>
#include <wits/utility/ai.hpp>
#include <wits/utility/detail/squad.hpp>

#include <range/v3/iterator/operations.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits {
namespace utility::detail {

/// `Memories` is a span of them, or else Forgetful.
template <class Brain, class Width, class Memories>
class Crowd {
  using Pick = typename Brain::Pick;
  using Real = typename decltype(std::declval<Brain>().template sole<LaneWidthRole, Width>())::Real;
  using Members = Squad<Brain, Real>;
  using Column = typename Members::Column;
  using Scores = std::array<Column, Brain::OptionList::size>;

  static constexpr bool is_forgetful = std::is_same_v<Memories, Forgetful>;
  static constexpr bool selects_in_lanes = is_forgetful && all_fit_lanes<Brain> &&
                                           std::is_same_v<SelectorOf<Brain>, Best> &&
                                           !uses_knob<Brain, Priority>;

public:
  template <class Agents>
  static Status decide(const Brain& ai, const Agents& agents, Memories memories,
                       std::span<Result<Pick>> picks, Slice slice) {
    if (picks.size() != agents.size()) {
      return Error{Problem::bad_input, "there must be room for exactly one pick for each agent"};
    }
    if constexpr (!is_forgetful) {
      if (memories.size() != agents.size()) {
        return Error{Problem::bad_input, "there must be exactly one memory for each agent"};
      }
    }
    const std::size_t last = slice.last < agents.size() ? slice.last : agents.size();
    if (slice.first > last) {
      return Error{Problem::bad_input, "the slice starts past its end, or past the last agent"};
    }

    Members squad;
    auto agent = ranges::next(agents.begin(), static_cast<std::ptrdiff_t>(slice.first));
    for (; slice.first < last; slice.first = slice.last) {
      slice.last = last - slice.first < Members::capacity ? last : slice.first + Members::capacity;
      if constexpr (selects_in_lanes) {
        select_in_lanes(ai, squad, agent, picks.subspan(slice.first, slice.last - slice.first));
      } else {
        select_one_by_one(ai, squad, agent, memories, picks, slice);
      }
      agent = ranges::next(agent, static_cast<std::ptrdiff_t>(slice.last - slice.first));
    }
    return {};
  }

private:
  template <class Iterator>
  WITS_FLATTEN static void select_in_lanes(const Brain& ai, Members& squad, Iterator agent,
                                           std::span<Result<Pick>> picks) {
    for (std::size_t member = 0; member < picks.size(); ++member, ++agent) {
      squad.enlist(ai, *agent, member);
    }
    Column scores;
    Column winners;
    for (std::size_t first = 0; first < picks.size(); first += lane_count<Real>) {
      Real best = 0.F;
      Real winner = 0.F;
      squad.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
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
  struct FromLanes {
    template <class Listed>
    static constexpr bool has_score = FitsLanes<Listed>;

    Readings<InputsOf<Brain>>& readings;
    const Scores& scores;
    std::size_t member;

    template <class Listed>
    [[nodiscard]] float score(const Listed& /*option*/) const {
      return scores[Listed::index][member];
    }
  };

  template <class Iterator>
  WITS_FLATTEN static void select_one_by_one(const Brain& ai, Members& squad, Iterator agent,
                                             Memories memories, std::span<Result<Pick>> picks,
                                             const Slice& slice) {
    const std::size_t count = slice.last - slice.first;
    std::array<Readings<InputsOf<Brain>>, Members::capacity> readings;
    Iterator recruit = agent;
    for (std::size_t member = 0; member < count; ++member, ++recruit) {
      readings[member] = squad.enlist(ai, *recruit, member);
    }
    Scores scores;
    for (std::size_t first = 0; first < count; first += lane_count<Real>) {
      squad.score(ai, first, [&]<class Listed>(const Listed& /*option*/, Real score) {
        store_lanes(score, &scores[Listed::index][first]);
      });
    }
    for (std::size_t member = 0; member < count; ++member, ++agent) {
      const std::size_t index = slice.first + member;
      Generator generator = slice.generator_for(index);
      NoTracer silent;
      picks[index] = detail::deliberate(ai, *agent, FromLanes{readings[member], scores, member},
                                        steadying(memories, index), generator, silent);
    }
  }

  static auto steadying(Memories memories, [[maybe_unused]] std::size_t index) {
    if constexpr (is_forgetful) {
      return memories;
    } else {
      return Steadying<Brain>{memories[index]};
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
  using Brain = Utility<Policies...>;
  static_assert(!utility::detail::needs_memory<Brain>,
                "wits: momentum, margins, cool-downs and commitment need each agent's Memory: "
                "call decide_all(ai, agents, memories, picks, slice)");
  return utility::detail::Crowd<Brain, Width, utility::detail::Forgetful>::decide(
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
