// Working memory that the caller owns.
#pragma once

#include <wits/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <span>
#include <type_traits>

namespace wits {

/// Hands out pieces of the caller's memory, which may have any alignment. No piece is freed.
class Scratch {
public:
  /// Every piece starts on a cache line, so each may waste this much.
  static constexpr std::size_t alignment = 64;

  explicit Scratch(std::span<std::byte> memory)
      : memory_{memory},
        needed_{(0 - reinterpret_cast<std::uintptr_t>(memory.data())) % alignment} {}

  /// Room for `count` values, not initialised. With too little left it gives an empty span, and
  /// status() fails from then on.
  template <class Value>
  [[nodiscard]] std::span<Value> take(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<Value> && alignof(Value) <= alignment,
                  "wits: scratch space is never cleaned up, so what it holds must own no memory");
    const std::size_t offset = needed_;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): Value may be a pointer
    needed_ += count > too_much / sizeof(Value) ? too_much : padded(count * sizeof(Value));
    needed_ = needed_ < too_much ? needed_ : too_much;
    if (!fits()) {
      return {};
    }
    return {reinterpret_cast<Value*>(memory_.data() + offset), count};
  }

  [[nodiscard]] Status status() const {
    if (fits()) {
      return {};
    }
    return Error{Problem::scratch_too_small, "the scratch space is too small", as_number(needed_)};
  }

  /// The bytes that have not been taken.
  [[nodiscard]] std::size_t left() const {
    return fits() ? (memory_.size() - needed_) / alignment * alignment : 0;
  }

  /// A size as an Error::number, which stops at 2 GiB less one byte.
  static constexpr std::int32_t as_number(std::size_t bytes) {
    constexpr std::int32_t most = (std::numeric_limits<std::int32_t>::max)();
    return bytes < std::size_t{most} ? static_cast<std::int32_t>(bytes) : most;
  }

  /// The bytes that a piece of this size takes up.
  static constexpr std::size_t padded(std::size_t bytes) {
    return (bytes + alignment - 1) / alignment * alignment;
  }

private:
  /// No object is this large, and two such sizes can be added without wrapping round.
  static constexpr std::size_t too_much = (std::numeric_limits<std::size_t>::max)() / 2 - alignment;

  [[nodiscard]] bool fits() const { return needed_ <= memory_.size() && needed_ < too_much; }

  std::span<std::byte> memory_;
  std::size_t needed_;
};

} // namespace wits
