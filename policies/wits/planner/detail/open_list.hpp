// The cells that Dijkstra's algorithm has found and not yet visited.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/cost_field.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace wits::planner::detail {

/// A priority queue of keys, each a cost in its upper half and a cell in its lower. Steps of equal
/// cost are found almost in order, so those onto plain ground wait in two queues, straight and
/// diagonal, and only the others need a heap.
class WITS_PER_TARGET OpenList {
public:
  static constexpr std::uint64_t nothing = ~std::uint64_t{0};

  // A step's cost depends only on its length and the cell entered, so a cell is queued at most
  // twice: by its first diagonal neighbour and by its first straight one.
  static constexpr std::size_t scratch_size(std::size_t cells) {
    return 2 * Scratch::padded(cells * sizeof(std::uint64_t)) +
           Scratch::padded(2 * cells * sizeof(std::uint64_t));
  }

  OpenList(std::size_t cells, Scratch& scratch)
      : queues_{{{scratch.take<std::uint64_t>(cells)}, {scratch.take<std::uint64_t>(cells)}}},
        heap_{scratch.take<std::uint64_t>(2 * cells)} {}

  void clear() {
    for (Queue& queue : queues_) {
      queue.front = queue.back = 0;
    }
    heap_size_ = 0;
  }

  /// Adds a cell that was reached by a step of so many ticks.
  WITS_INLINE void push_step(std::uint64_t step, std::uint64_t key) {
    if (step == straight_ticks) {
      queues_[0].insert(key);
    } else if (step == diagonal_ticks) {
      queues_[1].insert(key);
    } else {
      push(key);
    }
  }

  WITS_NOINLINE void push(std::uint64_t key) {
    heap_[heap_size_++] = key;
    std::push_heap(heap_.data(), heap_.data() + heap_size_, std::greater<>{});
  }

  /// The least key, or `nothing`.
  WITS_INLINE std::uint64_t pop() {
    const std::array heads{queues_[0].head(), queues_[1].head()};
    const std::size_t lesser = heads[1] < heads[0] ? 1 : 0;
    if (heap_size_ > 0 && heap_[0] < heads[lesser]) {
      std::pop_heap(heap_.data(), heap_.data() + heap_size_, std::greater<>{});
      return heap_[--heap_size_];
    }
    queues_[lesser].front += heads[lesser] != nothing ? 1U : 0U;
    return heads[lesser];
  }

private:
  struct Queue {
    std::span<std::uint64_t> keys;
    std::uint32_t front = 0;
    std::uint32_t back = 0;

    [[nodiscard]] WITS_INLINE std::uint64_t head() const {
      return front < back ? keys[front] : nothing;
    }

    WITS_INLINE void insert(std::uint64_t key) {
      std::size_t hole = back++;
      for (; hole > front && key < keys[hole - 1]; --hole) {
        keys[hole] = keys[hole - 1];
      }
      keys[hole] = key;
    }
  };

  std::array<Queue, 2> queues_;
  std::span<std::uint64_t> heap_;
  std::size_t heap_size_ = 0;
};

} // namespace wits::planner::detail
