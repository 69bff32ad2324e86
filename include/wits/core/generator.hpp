// The source of every random draw.
#pragma once

#include <wits/core/config.hpp>

#include <cstdint>

namespace wits {

/// SplitMix64, by Steele, Lea and Flood. It is a plain value: copy it to replay, save its state to
/// resume. The standard distributions differ between platforms, so it does not use them.
class Generator {
public:
  constexpr Generator() = default;
  constexpr explicit Generator(std::uint64_t seed) : state_{seed} {}

  /// `Generator{state()}` continues from here.
  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

  constexpr std::uint64_t next() {
    const std::uint64_t bits = peek(0);
    state_ += stride;
    return bits;
  }

  /// What next() would give after skipping `ahead` draws. Distinct offsets give distinct values.
  [[nodiscard]] constexpr std::uint64_t peek(std::uint64_t ahead) const {
    std::uint64_t bits = state_ + (ahead + 1) * stride;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  /// Exactly uniform from 0 to count - 1, by Lemire's method.
  constexpr std::uint32_t below(std::uint32_t count) {
    WITS_ASSERT(count > 0, "wits: there is no number below 0 to draw");
    for (;;) {
      const std::uint64_t scaled = (next() >> 32U) * count;
      const auto remainder = static_cast<std::uint32_t>(scaled);
      if (remainder >= count || remainder >= (0U - count) % count) {
        return static_cast<std::uint32_t>(scaled >> 32U);
      }
    }
  }

  /// Uniform in [0, 1).
  WITS_PER_TARGET constexpr float fraction() {
    return static_cast<float>(next() >> 40U) * 0x1p-24F;
  }

  WITS_PER_TARGET constexpr float between(float lowest, float highest) {
    return lowest + (highest - lowest) * fraction();
  }

  WITS_PER_TARGET constexpr bool chance(float probability) { return fraction() < probability; }

  friend constexpr bool operator==(const Generator&, const Generator&) = default;

private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;
  std::uint64_t state_ = 0;
};

} // namespace wits
