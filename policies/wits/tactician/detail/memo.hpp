// Memo tables of the game's answers, so that a decision asks each question once.
// A table that is absent or full only makes the search ask again, and changes no result.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

/// Hands out small pieces of one array, which are all given back at once.
class WITS_PER_TARGET Arena {
public:
  Arena() = default;
  template <class Memory>
  constexpr Arena(Memory& memory, std::size_t bytes)
      : bytes_{memory.template take<std::byte>(bytes)} {}

  /// It gives null if too little is left.
  template <class Value>
  [[nodiscard]] Value* take(std::size_t count) {
    const std::size_t first = (used_ + alignof(Value) - 1) / alignof(Value) * alignof(Value);
    const std::size_t last = first + count * sizeof(Value); // NOLINT(bugprone-sizeof-expression)
    if (last > bytes_.size()) {
      return nullptr;
    }
    used_ = last;
    return reinterpret_cast<Value*>(bytes_.data() + first);
  }

  [[nodiscard]] std::size_t used() const { return used_; }
  void rewind(std::size_t used = 0) { used_ = used; }

private:
  std::span<std::byte> bytes_;
  std::size_t used_ = 0;
};

/// Values of one type by a key and an index, in rows of one block that are taken when first used.
class WITS_PER_TARGET Memo {
public:
  static constexpr std::size_t most_bytes = std::size_t{1} << 20U;

  Memo() = default;
  template <class Memory>
  constexpr Memo(Memory& memory, std::size_t keys, std::size_t length, std::size_t value_size)
      : blocks_{blocks_for(length)},
        rows_{memory, (std::min)(keys * blocks_ * block_size * value_size, most_bytes)},
        entries_{memory.template take<Entry>(keys * blocks_)} {
    std::fill(entries_.begin(), entries_.end(), Entry{});
  }

  [[nodiscard]] WITS_INLINE bool is_on() const { return !entries_.empty(); }

  template <class Value>
  [[nodiscard]] WITS_INLINE Value* find(std::size_t key, std::size_t index) const {
    if (!is_on()) {
      return nullptr;
    }
    const Entry& entry = entries_[key * blocks_ + index / block_size];
    return (entry.known >> index % block_size & 1U) != 0
               ? static_cast<Value*>(entry.row) + index % block_size
               : nullptr;
  }

  /// A block's row, or null. The caller must then write the `added` values.
  template <class Value>
  [[nodiscard]] WITS_INLINE Value* row(std::size_t key, std::size_t block, BlockMask added) {
    if (!is_on()) {
      return nullptr;
    }
    Entry& entry = entries_[key * blocks_ + block];
    entry.row =
        entry.row != nullptr ? entry.row : static_cast<void*>(rows_.take<Value>(block_size));
    entry.known |= entry.row != nullptr ? added : 0;
    return static_cast<Value*>(entry.row);
  }

  /// The kept copy, or null.
  template <class Value>
  WITS_INLINE Value* keep(std::size_t key, std::size_t index, const Value& value) {
    Value* const first = row<Value>(key, index / block_size, BlockMask{1} << index % block_size);
    return first != nullptr ? ::new (static_cast<void*>(first + index % block_size)) Value(value)
                            : nullptr;
  }

  template <class Make>
  WITS_INLINE auto recall(std::size_t key, std::size_t index, const Make& make) {
    if (const auto* const kept = find<decltype(make())>(key, index)) {
      return *kept;
    }
    auto made = make();
    keep(key, index, made);
    return made;
  }

private:
  struct Entry {
    void* row = nullptr;
    BlockMask known = 0;
  };

  std::size_t blocks_ = 0;
  Arena rows_;
  std::span<Entry> entries_;
};

/// A question with the answer yes or no, which is asked from each position of a block.
struct Question {
  enum Kind : std::uint8_t { standing, reach, shot, sight, touch };

  /// Of a position alone, or of a line from it to an aim that is so many cells wide.
  WITS_INLINE Question(Kind kind, std::size_t block, Vec2 aim = {}, std::size_t cells = 0)
      : point{std::bit_cast<std::uint64_t>(aim)},
        rest{std::uint64_t{cells} << 16U | block << 3U | kind} {}

  /// Of a (skill, target) pair, and perhaps of a unit.
  WITS_INLINE static Question about(const auto& pair, Kind kind, std::size_t block,
                                    std::size_t unit = 0) {
    Question question{kind, block, pair.aim, unit};
    question.rest |= std::uint64_t{pair.skill} << 40U | std::uint64_t{pair.target} << 28U |
                     std::uint64_t{pair.aim_point != Bundle::none} << 15U;
    return question;
  }

  /// The unit is taken to stand at one of its own positions.
  WITS_INLINE void move_unit(std::size_t position) {
    rest |= std::uint64_t{position} << 48U | 1U << 14U;
  }

  friend bool operator==(const Question&, const Question&) = default;

  std::uint64_t point;
  std::uint64_t rest;
};

/// The answers to Questions, in a hash table with chaining.
class WITS_PER_TARGET MaskMemo {
public:
  MaskMemo() = default;
  template <class Memory>
  constexpr MaskMemo(Memory& memory, std::size_t questions)
      : entries_{memory.template take<Entry>((std::min)(questions, most_questions))},
        buckets_{memory.template take<std::uint16_t>(
            std::bit_ceil((std::min)(questions, most_questions) / 2 + 1))} {
    std::fill(buckets_.begin(), buckets_.end(), std::uint16_t{0});
  }

  /// Of the wanted positions, those for which `ask(lane)` is true.
  template <class Ask>
  BlockMask among(const Question& question, BlockMask wanted, const Ask& ask) {
    Entry unkept{question, 0, 0, 0};
    Entry& entry = wanted != 0 ? entry_for(question, unkept) : unkept;
    for (BlockMask left = wanted & ~entry.asked; left != 0; left &= left - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(left));
      entry.yes |= BlockMask{static_cast<bool>(ask(lane))} << lane;
    }
    entry.asked |= wanted;
    return entry.yes & wanted;
  }

private:
  static constexpr std::size_t most_questions = 32'768;

  struct Entry {
    Question question;
    BlockMask asked;
    BlockMask yes;
    std::uint16_t next; ///< Entries are numbered from 1.
  };

  Entry& entry_for(const Question& question, Entry& unkept) {
    if (buckets_.empty()) {
      return unkept;
    }
    const std::uint64_t hash =
        ((question.point * 0x9e3779b97f4a7c15U >> 29U) + question.rest) * 0xbf58476d1ce4e5b9U;
    std::uint16_t& first = buckets_[static_cast<std::size_t>(hash >> 48U) & (buckets_.size() - 1)];
    for (std::size_t number = first; number != 0; number = entries_[number - 1].next) {
      if (entries_[number - 1].question == question) {
        return entries_[number - 1];
      }
    }
    if (used_ == entries_.size()) {
      return unkept;
    }
    entries_[used_] = {question, 0, 0, first};
    first = static_cast<std::uint16_t>(++used_);
    return entries_[used_ - 1];
  }

  std::span<Entry> entries_;
  std::span<std::uint16_t> buckets_;
  std::size_t used_ = 0;
};

struct Memos {
  Memo simulations;
  Memo later_simulations;
  Memo chances;
  Memo threats;
  MaskMemo masks;
  Arena lists;                  ///< For lists of outcomes of any length.
  std::size_t moved = no_index; ///< A unit that is imagined elsewhere,
  std::size_t moved_to = 0;     ///< at this one of its own positions.
};

/// Takes from a Scratch only while it has room, and so never makes it fail.
struct SpareScratch {
  template <class Value>
  std::span<Value> take(std::size_t count) {
    return count <= scratch.left() / sizeof(Value) ? scratch.take<Value>(count)
                                                   : std::span<Value>{};
  }

  Scratch& scratch;
};

} // namespace wits::tactician::detail
