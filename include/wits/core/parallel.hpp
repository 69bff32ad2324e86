// Many agents on many threads, through the game's own job system.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>

namespace wits {

/// The agents from `first` up to, but not including, `last`. By default, all of them.
struct Slice {
  std::uint64_t seed = 0;
  std::size_t first = 0;
  std::size_t last = (std::numeric_limits<std::size_t>::max)();
  std::span<std::byte> scratch{}; ///< No other thread is using it.

  /// It depends on the seed and the agent alone, so not on how the agents were shared out.
  [[nodiscard]] constexpr Generator generator_for(std::size_t agent) const {
    return Generator{Generator{seed}.peek(agent)};
  }
};

/// One round of decisions for many agents.
struct Batch {
  std::size_t agents = 0;
  std::uint64_t seed = 0;         ///< Give each round a new one, such as a generator's next().
  std::size_t workers = 1;        ///< The most threads that can work at once.
  std::span<std::byte> scratch{}; ///< Split equally among the workers.
};

/// Has every agent decided once, by `decide(agent, Generator&)`, by `decide(agent, Generator&,
/// std::span<std::byte> scratch)` or by `decide(const Slice&)`. The choices are the same for any
/// number of workers and of threads. A worker's next agent is given the same scratch space, so copy
/// out whatever lives there.
///
/// `parallel_for(count, job)` must call `job(index)` once for each index below `count`, on any
/// threads and in any order, and return when all have finished.
template <class ParallelFor, class Decide>
Status decide_in_parallel(const Batch& batch, ParallelFor&& parallel_for, const Decide& decide) {
  constexpr bool with_scratch =
      std::is_invocable_v<const Decide&, std::size_t, Generator&, std::span<std::byte>>;
  constexpr bool by_agent =
      with_scratch || std::is_invocable_v<const Decide&, std::size_t, Generator&>;
  static_assert(by_agent || std::is_invocable_v<const Decide&, const Slice&>,
                "wits: decide_in_parallel needs a const function of (std::size_t agent, "
                "Generator&), with or without a last std::span<std::byte> of scratch space, or of "
                "(const Slice&)");
  if (batch.workers == 0) {
    return Error{Problem::bad_input, "a batch needs at least one worker"};
  }

  // Workers take slices as they finish, so a slow thread or a costly agent holds nobody up.
  constexpr std::size_t slices_per_worker = 16;
  constexpr std::size_t granule = by_agent ? 1 : 64; // A slice is for lanes: keep them full.
  const std::size_t step =
      (batch.agents / batch.workers / slices_per_worker / granule + 1) * granule;
  const std::size_t share = batch.scratch.size() / batch.workers;
  std::atomic<std::size_t> next{0};

  parallel_for(batch.workers, [&](std::size_t worker) {
    WITS_ASSERT(worker < batch.workers, "wits: the parallel-for went past its count");
    Slice slice{.seed = batch.seed, .scratch = batch.scratch.subspan(worker * share, share)};
    while ((slice.first = next.fetch_add(step, std::memory_order_relaxed)) < batch.agents) {
      slice.last = batch.agents - slice.first < step ? batch.agents : slice.first + step;
      if constexpr (by_agent) {
        for (std::size_t agent = slice.first; agent < slice.last; ++agent) {
          Generator generator = slice.generator_for(agent);
          if constexpr (with_scratch) {
            decide(agent, generator, slice.scratch);
          } else {
            decide(agent, generator);
          }
        }
      } else {
        decide(slice);
      }
    }
  });

  if (next.load(std::memory_order_relaxed) < batch.agents) {
    return Error{Problem::cancelled, "the parallel-for returned without running its jobs"};
  }
  return {};
}

} // namespace wits
