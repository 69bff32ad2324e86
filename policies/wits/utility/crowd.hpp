// Deciding for many agents at once, one in each lane.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/options.hpp>
#include <wits/core/parallel.hpp>
#include <wits/utility/ai.hpp>
#include <wits/utility/detail/crowd_decision.hpp>
#include <wits/utility/detail/target_lanes.hpp>

#include <span>
#include <type_traits>

namespace wits {

/// Gives each agent of the slice the very pick that `ai.decide(agent, slice.generator_for(index))`
/// would. `agents` is any forward range, with as many elements as `picks`. On failure nothing is
/// written.
template <class Width = kit::DefaultWidth, class... Policies, class Agents>
WITS_PER_TARGET Status decide_all(const Utility<Policies...>& ai, Agents&& agents,
                                  std::span<Result<typename Utility<Policies...>::Pick>> picks,
                                  const Slice& slice) {
  using AiType = Utility<Policies...>;
  static_assert(
      !utility::detail::needs_memory<AiType>,
      "wits: momentum, margins, cool-downs, commitment and giving up need each agent's Memory: "
      "call decide_all(ai, agents, memories, picks, slice)");
  return utility::detail::decide_crowd<Width>(ai, Options{agents}, utility::detail::NoMemories{},
                                              picks, slice);
}

/// The same, with a memory for each agent.
template <class Width = kit::DefaultWidth, class... Policies, class Agents>
WITS_PER_TARGET Status decide_all(const Utility<Policies...>& ai, Agents&& agents,
                                  std::span<typename Utility<Policies...>::Memory> memories,
                                  std::span<Result<typename Utility<Policies...>::Pick>> picks,
                                  const Slice& slice) {
  return utility::detail::decide_crowd<Width>(ai, Options{agents}, memories, picks, slice);
}

/// The same, with memories in any other forward range, such as a std::deque or an ECS's pool.
template <class Width = kit::DefaultWidth, class... Policies, class Agents, class Memories>
  requires(!std::is_convertible_v<Memories, std::span<typename Utility<Policies...>::Memory>>)
WITS_PER_TARGET Status decide_all(const Utility<Policies...>& ai, Agents&& agents,
                                  Memories&& memories,
                                  std::span<Result<typename Utility<Policies...>::Pick>> picks,
                                  const Slice& slice) {
  const Options listed{memories};
  static_assert(
      std::is_same_v<decltype(*listed.begin()), typename Utility<Policies...>::Memory&>,
      "wits: decide_all writes to each agent's memory, so the range of memories must give "
      "references to this AI's Memory that are not const");
  return utility::detail::decide_crowd<Width>(ai, Options{agents}, listed, picks, slice);
}

} // namespace wits
