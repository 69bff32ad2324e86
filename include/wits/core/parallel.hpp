// Many agents on many threads, through the game's own job system.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>

#include <array>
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

  /// An agent's generator. It depends only on the seed and the agent, not on the slicing.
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

namespace core_detail {

/// Work stealing. A worker starts on its own run of agents, which may still be in its core's cache
/// from the last round, and then takes from the other runs, so one slow thread delays no other.
class WITS_PER_TARGET SliceQueues {
public:
  SliceQueues(const Batch& batch, std::size_t granule)
      : agents_{batch.agents}, count_{batch.workers < most ? batch.workers : most},
        step_{(agents_ / batch.workers / slices_per_worker / granule + 1) * granule},
        run_{(agents_ / count_ / granule + 1) * granule} {}

  /// Sets the slice's agents and calls `work()`, until none is left.
  template <class Work>
  void drain(std::size_t worker, Slice& slice, const Work& work) {
    for (std::size_t turn = 0; turn < count_; ++turn) {
      const std::size_t queue = (worker + turn) % count_;
      const std::size_t end = agents_ < (queue + 1) * run_ ? agents_ : (queue + 1) * run_;
      std::atomic<std::size_t>& taken = queues_[queue].taken;
      while ((slice.first = queue * run_ + taken.fetch_add(step_, relaxed)) < end) {
        slice.last = end - slice.first < step_ ? end : slice.first + step_;
        work();
      }
    }
  }

  /// Whether any job ran. A single job is enough, as it goes on until every queue is empty.
  [[nodiscard]] bool were_drained() const {
    return agents_ == 0 || queues_[0].taken.load(relaxed) > 0;
  }

private:
  static constexpr std::size_t most = 16;
  static constexpr std::size_t slices_per_worker = 32;
  static constexpr std::memory_order relaxed = std::memory_order_relaxed;

  struct alignas(64) Queue {
    std::atomic<std::size_t> taken{0};
  };

  std::size_t agents_, count_, step_, run_;
  std::array<Queue, most> queues_;
};

} // namespace core_detail

/// Has every agent decided once, by `decide(agent, Generator&)`, by `decide(agent, Generator&,
/// std::span<std::byte> scratch)` or by `decide(const Slice&)`. The choices are the same for any
/// number of workers and of threads. A worker's next agent is given the same scratch space, so copy
/// out whatever lives there.
///
/// `parallel_for(count, job)` must call `job(index)` once for each index below `count`, on any
/// threads and in any order, and return when all have finished.
template <class ParallelFor, class Decide>
WITS_PER_TARGET Status decide_in_parallel(const Batch& batch, ParallelFor&& parallel_for,
                                          const Decide& decide) {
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

  constexpr std::size_t granule = by_agent ? 1 : 64; // A slice is for lanes: keep them full.
  core_detail::SliceQueues queues{batch, granule};
  const std::size_t share = batch.scratch.size() / batch.workers;

  parallel_for(batch.workers, [&](std::size_t worker) {
    WITS_ASSERT(worker < batch.workers, "wits: the parallel-for went past its count");
    Slice slice{.seed = batch.seed, .scratch = batch.scratch.subspan(worker * share, share)};
    queues.drain(worker, slice, [&] {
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
    });
  });

  if (!queues.were_drained()) {
    return Error{Problem::cancelled, "the parallel-for returned without running its jobs"};
  }
  return {};
}

} // namespace wits
