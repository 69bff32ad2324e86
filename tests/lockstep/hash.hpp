// What the four workloads share: a hash of bits, and numbers that every platform draws alike.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/result.hpp>
#include <wits/core/tracer.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace lockstep {

/// FNV-1a over whole values. It also counts choices, so that a workload of errors is noticed.
struct Hash {
  std::uint64_t value = 0xcbf29ce484222325U;
  unsigned choices = 0;

  template <class... Values>
  void add(Values... values) {
    (mix(bits_of(values)), ...);
  }

  /// Whether there is a choice to add.
  bool add_status(const wits::Status& status) {
    add(status.error().problem);
    choices += status ? 1U : 0U;
    return static_cast<bool>(status);
  }

private:
  template <class Value>
  static std::uint64_t bits_of(Value number) {
    if constexpr (std::is_floating_point_v<Value>) {
      return std::bit_cast<std::uint32_t>(number);
    } else {
      return static_cast<std::uint64_t>(number);
    }
  }

  void mix(std::uint64_t bits) {
    value = (value ^ bits) * 0x100000001b3U;
    value ^= value >> 32U;
  }
};

/// Hashes the score of every option, and not only the winner's.
struct ScoreHasher : wits::NoTracer {
  Hash* hash;
  void scored(float score) const { hash->add(score); }
};

/// Use at most one draw in each call's arguments, whose order is unspecified. Braces are in order.
struct Dice {
  wits::Generator generator;

  int whole(int lowest, int highest) {
    const auto count = static_cast<std::uint32_t>(highest - lowest + 1);
    return lowest + static_cast<int>(generator.below(count));
  }
  /// In hundredths. There is no product to fuse, so only wits's own arithmetic is on trial.
  float real(int lowest, int highest) {
    return static_cast<float>(whole(lowest * 100, highest * 100)) / 100;
  }
  bool one_in(int count) { return whole(1, count) == 1; }
  std::uint32_t flags() { return generator.below(8); }
};

} // namespace lockstep
