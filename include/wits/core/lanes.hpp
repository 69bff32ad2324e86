// Several floats worked on at once. Only the headers in lanes/ know how.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes/target.hpp>
#include <wits/core/lanes/vector_lanes.hpp>
#include <wits/core/lanes/xsimd_lanes.hpp>
#include <wits/core/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits {
inline namespace WITS_DETAIL_INSTRUCTION_SET {

/// As a policy, holds an AI to at most `Count` lanes. Its choices are the same at any width.
template <std::size_t Count>
struct LaneWidth {
  static_assert(Count == 1 || Count == 4 || Count == 8 || Count == 16,
                "wits: LaneWidth must be 1, 4, 8 or 16");
  using Slot = LaneWidth<1>;
  static constexpr std::size_t count = Count < native_lane_count ? Count : native_lane_count;
  using Real = std::conditional_t<count == 1, float, Lanes<count>>;
};

using NativeWidth = LaneWidth<native_lane_count>;

} // namespace WITS_DETAIL_INSTRUCTION_SET

template <class Real>
inline constexpr std::size_t lane_count = Real::count;
template <>
inline constexpr std::size_t lane_count<float> = 1;

template <class Real>
WITS_INLINE Real load_lanes(const float* from) {
  if constexpr (std::is_same_v<Real, float>) {
    return *from;
  } else {
    return Real::load(from);
  }
}

// A float is one lane.
WITS_INLINE void store_lanes(float value, float* to) { *to = value; }
WITS_INLINE constexpr std::uint32_t lane_bits(bool condition) { return condition ? 1 : 0; }
WITS_INLINE constexpr float largest_lane(float value) { return value; }

/// Calls a function of plain floats once for each lane.
template <class Function, class Real, class... Others>
WITS_INLINE Real lane_by_lane(const Function& function, Real first, Others... others) {
  using Floats = std::array<float, lane_count<Real>>;
  const auto unpacked = [](Real value) {
    Floats floats{};
    store_lanes(value, floats.data());
    return floats;
  };
  return [&](const auto&... arguments) {
    Floats results{};
    for (std::size_t lane = 0; lane < results.size(); ++lane) {
      results[lane] = static_cast<float>(function(arguments[lane]...));
    }
    return load_lanes<Real>(results.data());
  }(unpacked(first), unpacked(others)...);
}

} // namespace wits
