// The cells that a search has found and not yet visited.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace wits::planner::detail {

/// Gives its least key. Steps of equal cost are found almost in order, so those onto plain ground
/// wait in two queues, straight and diagonal, and only the others need a heap.
class OpenList {
public:
  static constexpr std::uint64_t nothing = ~std::uint64_t{0};

  // A step's cost depends only on the cell entered, so a cell is queued by its first diagonal
  // neighbour and its first straight one at most.
  static constexpr std::size_t scratch_size(std::size_t cells) {
    return 2 * Scratch::padded(cells * sizeof(std::uint64_t)) +
           Scratch::padded(2 * cells * sizeof(std::uint64_t));
  }

  OpenList(std::size_t cells, Scratch& scratch)
      : queues_{{{scratch.take<std::uint64_t>(cells)}, {scratch.take<std::uint64_t>(cells)}}},
        heap_{scratch.take<std::uint64_t>(2 * cells)} {}

  WITS_INLINE void push_plain(bool is_diagonal, std::uint64_t key) {
    Queue& queue = queues_[is_diagonal ? 1 : 0];
    std::size_t hole = queue.back++;
    for (; hole > queue.front && key < queue.keys[hole - 1]; --hole) {
      queue.keys[hole] = queue.keys[hole - 1];
    }
    queue.keys[hole] = key;
  }

  void push(std::uint64_t key) {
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
  };

  std::array<Queue, 2> queues_;
  std::span<std::uint64_t> heap_;
  std::size_t heap_size_ = 0;
};

} // namespace wits::planner::detail
