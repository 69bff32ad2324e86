// A list of upper bounds that is searched in lanes.
#pragma once

#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace wits::tactician::detail {

template <class Width>
using BoundLanes = kit::Doubled<typename Width::Real, whole_lanes(1)>;

inline constexpr auto lane_numbers = [] {
  std::array<float, block_size> numbers{};
  for (std::size_t lane = 0; lane < block_size; ++lane) {
    numbers[lane] = static_cast<float>(lane);
  }
  return numbers;
}();

inline constexpr float lowest_score = std::numeric_limits<float>::lowest();

/// Upper bounds, in an array that is padded to whole lanes with minus infinity.
template <class Width>
struct BoundList {
  using Real = BoundLanes<Width>;

  [[nodiscard]] WITS_INLINE float highest() const {
    Real best{-infinity};
    for (std::size_t index = 0; index < size; index += lane_count<Real>) {
      best = larger(best, load_lanes<Real>(values + index));
    }
    return largest_lane(best);
  }

  /// It writes a whole register, as the next read of one would stall on a single new float.
  WITS_INLINE void set(std::size_t index, float bound) const {
    using Register = typename Width::Real;
    float* const first = values + index / Width::count * Width::count;
    const auto is_lane =
        load_lanes<Register>(lane_numbers.data()) == static_cast<float>(index % Width::count);
    store_lanes(select(is_lane, Register{bound}, load_lanes<Register>(first)), first);
  }

  /// Bit i says whether the bound at first + i is at least `floor`.
  [[nodiscard]] WITS_INLINE std::uint32_t at_least(float floor, std::size_t first) const {
    std::uint32_t bits = 0;
    for (std::size_t lane = 0; lane < 32 && first + lane < size; lane += lane_count<Real>) {
      bits |= lane_bits(load_lanes<Real>(values + first + lane) >= floor) << lane;
    }
    return bits;
  }

  /// The first index from `start` on whose bound is at least `floor`, or else `size`.
  [[nodiscard]] WITS_INLINE std::size_t next_at_least(float floor, std::size_t start) const {
    std::uint32_t unseen = ~std::uint32_t{0} << start % 32;
    for (std::size_t first = start / 32 * 32; first < size; first += 32) {
      if (const std::uint32_t bits = at_least(floor, first) & unseen; bits != 0) {
        return first + static_cast<std::size_t>(std::countr_zero(bits));
      }
      unseen = ~std::uint32_t{0};
    }
    return size;
  }

  /// The first index whose bound is at least this one, which must be in the list.
  [[nodiscard]] WITS_INLINE std::size_t index_of(float bound) const {
    for (std::size_t first = 0;; first += 64) {
      const std::uint64_t bits = at_least(bound, first) | std::uint64_t{at_least(bound, first + 32)}
                                                              << 32U;
      if (bits != 0) {
        return first + static_cast<std::size_t>(std::countr_zero(bits));
      }
    }
  }

  float* values;
  std::size_t size;
};

} // namespace wits::tactician::detail
