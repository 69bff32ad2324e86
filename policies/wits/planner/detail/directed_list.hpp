// The cells that A* has found and not yet visited.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/plan.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::planner::detail {

/// A cell in one word. The order of the words is reading order.
WITS_INLINE std::uint32_t packed(Cell cell) {
  return static_cast<std::uint32_t>(cell.y << 16 | cell.x);
}
WITS_INLINE Cell unpacked(std::uint32_t word) {
  return {static_cast<int>(word & 0xFFFFU), static_cast<int>(word >> 16U)};
}

/// A priority queue for A*. Cells whose key is no worse than the last one taken wait on a stack, so
/// the search runs straight at its goal. The others are put into a heap only when the stack runs
/// out, which on open ground is never.
class WITS_PER_TARGET DirectedList {
public:
  struct Entry {
    std::uint64_t key;
    std::uint32_t cell;
    std::uint32_t walked; ///< The entry is stale once the cell has a cheaper route.
  };

  static constexpr std::size_t scratch_size(std::size_t cells) {
    return Scratch::padded(capacity(cells) * sizeof(Entry));
  }

  DirectedList(std::size_t cells, Scratch& scratch)
      : entries_{scratch.take<Entry>(capacity(cells))}, stack_top_{entries_.size()} {}

  [[nodiscard]] std::size_t size() const { return later_ + entries_.size() - stack_top_; }

  /// Whether rebuild() must drop the stale entries before another cell's neighbours are added.
  [[nodiscard]] WITS_INLINE bool is_nearly_full() const { return stack_top_ - later_ < 8; }

  /// Promises that no entry has a lower key.
  void start_from(std::uint64_t key) { least_ = key; }

  WITS_INLINE void push(const Entry& entry) {
    entries_[entry.key <= least_ ? --stack_top_ : later_++] = entry;
  }

  /// The list must not be empty.
  WITS_INLINE Entry pop() { return stack_top_ < entries_.size() ? entries_[stack_top_++] : take(); }

  /// Keeps the entries for which `update(entry)` is true. It may change their keys.
  void rebuild(const auto& update) {
    while (stack_top_ < entries_.size()) {
      entries_[later_++] = entries_[stack_top_++];
    }
    std::size_t kept = 0;
    for (Entry& entry : entries_.first(later_)) {
      if (update(entry)) {
        entries_[kept++] = entry;
      }
    }
    later_ = kept;
    heap_size_ = 0;
    least_ = 0;
  }

private:
  // Each cell has at most one entry that is not stale.
  static constexpr std::size_t capacity(std::size_t cells) { return cells + cells / 4 + 16; }

  WITS_NOINLINE Entry take() {
    const auto later = [](const Entry& one, const Entry& other) { return one.key > other.key; };
    while (heap_size_ < later_) {
      std::push_heap(entries_.data(), entries_.data() + ++heap_size_, later);
    }
    std::pop_heap(entries_.data(), entries_.data() + heap_size_, later);
    later_ = --heap_size_;
    least_ = entries_[later_].key;
    return entries_[later_];
  }

  // The heap comes first, then the entries that are not yet in it. The stack grows from the end.
  std::span<Entry> entries_;
  std::size_t heap_size_ = 0;
  std::size_t later_ = 0;
  std::size_t stack_top_;
  std::uint64_t least_ = 0;
};

} // namespace wits::planner::detail
