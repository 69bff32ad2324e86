#pragma once

#include <cstdint>

namespace shooter {

/// SplitMix64, which gives the same rolls on every platform.
struct Dice {
  std::uint64_t state = 0;

  int below(int limit) {
    std::uint64_t bits = state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return static_cast<int>((bits ^ bits >> 31U) % static_cast<std::uint64_t>(limit));
  }
};

} // namespace shooter
