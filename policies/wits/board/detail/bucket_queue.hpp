// The cells that a search has found and not yet expanded.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

namespace wits::board::detail {

/// Dial's queue: a linked list for each of the next 64 buckets, and a heap for those beyond.
class WITS_PER_TARGET BucketQueue {
public:
  struct Entry {
    std::uint16_t x;
    std::uint16_t y;
    Ticks ticks;
    std::uint32_t next;

    [[nodiscard]] Cell cell() const { return {x, y}; }
  };
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  static constexpr std::size_t scratch_size(std::size_t capacity) {
    return Scratch::padded(capacity * sizeof(Entry)) +
           Scratch::padded(capacity * sizeof(std::uint64_t));
  }

  BucketQueue(std::size_t capacity, Scratch& scratch)
      : entries_{scratch.take<Entry>(capacity)}, heap_{scratch.take<std::uint64_t>(capacity)} {}

  /// Empties the queue, and gives the entries that it had. They may be pushed again, in order.
  std::span<const Entry> restart(std::uint64_t bucket) {
    bucket_ = bucket;
    heads_.fill(none);
    occupied_ = 0;
    heap_size_ = 0;
    return entries_.first(std::exchange(used_, 0));
  }

  /// An entry's place is not used again before a restart.
  [[nodiscard]] std::size_t used() const { return used_; }
  [[nodiscard]] std::size_t room() const { return entries_.size() - used_; }
  [[nodiscard]] std::uint64_t bucket() const { return bucket_; }
  Entry& operator[](std::uint32_t index) { return entries_[index]; }

  /// A bucket before the present one counts as that.
  WITS_INLINE void push(std::uint64_t bucket, Cell cell, Ticks ticks) {
    const auto index = static_cast<std::uint32_t>(used_++);
    Entry& entry = entries_[index];
    entry.x = static_cast<std::uint16_t>(cell.x);
    entry.y = static_cast<std::uint16_t>(cell.y);
    entry.ticks = ticks;
    if (bucket - bucket_ < 64) {
      link(bucket, index);
    } else {
      push_beyond(bucket, index);
    }
  }

  /// Takes the present bucket's list, and gives its first entry or `none`.
  std::uint32_t take() {
    occupied_ &= ~(std::uint64_t{1} << bucket_ % 64);
    return std::exchange(heads_[bucket_ % 64], none);
  }

  /// Moves to the first bucket that is not empty, if there is one.
  bool advance() {
    const int gap = std::countr_zero(std::rotr(occupied_, static_cast<int>(bucket_ % 64)));
    const std::uint64_t listed = bucket_ + static_cast<unsigned>(gap);
    if (heap_size_ > 0 && (occupied_ == 0 || heap_[0] >> 32U <= listed)) {
      advance_to_heap();
      return true;
    }
    bucket_ = listed;
    return occupied_ != 0;
  }

private:
  WITS_INLINE void link(std::uint64_t bucket, std::uint32_t index) {
    entries_[index].next = std::exchange(heads_[bucket % 64], index);
    occupied_ |= std::uint64_t{1} << bucket % 64;
  }

  WITS_NOINLINE void push_beyond(std::uint64_t bucket, std::uint32_t index) {
    if (bucket < bucket_) {
      return link(bucket_, index);
    }
    heap_[heap_size_++] = bucket << 32U | index;
    std::push_heap(heap_.data(), heap_.data() + heap_size_, std::greater<>{});
  }

  WITS_NOINLINE void advance_to_heap() {
    bucket_ = heap_[0] >> 32U;
    while (heap_size_ > 0 && heap_[0] >> 32U == bucket_) {
      const auto index = static_cast<std::uint32_t>(heap_[0]);
      std::pop_heap(heap_.data(), heap_.data() + heap_size_--, std::greater<>{});
      link(bucket_, index);
    }
  }

  std::span<Entry> entries_;
  std::span<std::uint64_t> heap_; ///< Each a bucket above the index of an entry.
  std::size_t used_ = 0;
  std::size_t heap_size_ = 0;
  std::uint64_t bucket_ = 0;
  std::uint64_t occupied_ = 0;          ///< A bit for each list that is not empty.
  std::array<std::uint32_t, 64> heads_; ///< Set by restart().
};

} // namespace wits::board::detail
