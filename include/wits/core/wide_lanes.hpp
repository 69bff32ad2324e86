// Lanes that span several registers. What a loop loads or works out once then serves them all.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::kit {

template <class Half>
struct WideLanes {
  static constexpr std::size_t count = 2 * Half::count;

  struct Mask {
    WITS_INLINE Mask(bool value) : low{value}, high{value} {}
    WITS_INLINE Mask(const typename Half::Mask& first, const typename Half::Mask& second)
        : low{first}, high{second} {}

    WITS_INLINE Mask(const Mask& other) : low{other.low}, high{other.high} {}
    WITS_INLINE Mask& operator=(const Mask& other) {
      low = other.low;
      high = other.high;
      return *this;
    }

    WITS_INLINE friend Mask operator&&(const Mask& a, const Mask& b) {
      return {a.low && b.low, a.high && b.high};
    }
    WITS_INLINE friend Mask operator||(const Mask& a, const Mask& b) {
      return {a.low || b.low, a.high || b.high};
    }
    WITS_INLINE friend Mask operator!(const Mask& mask) { return {!mask.low, !mask.high}; }
    WITS_INLINE friend bool any(const Mask& mask) { return any(mask.low || mask.high); }
    WITS_INLINE friend std::uint32_t lane_bits(const Mask& mask) {
      return lane_bits(mask.low) | lane_bits(mask.high) << Half::count;
    }
    WITS_INLINE friend WideLanes select(const Mask& mask, const WideLanes& if_true,
                                        const WideLanes& if_false) {
      return {select(mask.low, if_true.low, if_false.low),
              select(mask.high, if_true.high, if_false.high)};
    }
    WITS_INLINE friend WideLanes only_if(const Mask& mask, const WideLanes& value) {
      return {only_if(mask.low, value.low), only_if(mask.high, value.high)};
    }

    typename Half::Mask low, high;
  };

  WideLanes() = default;
  WITS_INLINE WideLanes(float value) : low{value}, high{value} {}
  WITS_INLINE WideLanes(const Half& first, const Half& second) : low{first}, high{second} {}
  template <std::same_as<double> Double>
  WideLanes(Double /*value*/) { // Left to the halves, the error would be far from the game's line.
    static_assert(sizeof(Double) == 0,
                  "wits: a double would round differently on one float and in lanes: write 0.1F, "
                  "not 0.1");
  }

  // Copied a register at a time. g++ would make a trivial copy of this size through memory.
  WITS_INLINE WideLanes(const WideLanes& other) : low{other.low}, high{other.high} {}
  WITS_INLINE WideLanes& operator=(const WideLanes& other) {
    low = other.low;
    high = other.high;
    return *this;
  }

  /// Lanes hold many numbers, so a cast to one, as for an index, is only ever a mistake.
  template <class Scalar>
    requires std::is_arithmetic_v<Scalar>
  explicit operator Scalar() const {
    static_assert(sizeof(Scalar) == 0,
                  "wits: this `position` holds many points, one in each lane, so it cannot index "
                  "a grid: declare it as `Vec2 position`, or in `chances` use `from.read(...)`");
    return {};
  }

  WITS_INLINE static WideLanes load(const float* from) {
    return {Half::load(from), Half::load(from + Half::count)};
  }

#define WITS_DETAIL_UNARY(function)                                                                \
  WITS_INLINE friend WideLanes function(const WideLanes& a) {                                      \
    return {function(a.low), function(a.high)};                                                    \
  }
#define WITS_DETAIL_BINARY(Result, function)                                                       \
  WITS_INLINE friend Result function(const WideLanes& a, const WideLanes& b) {                     \
    return {function(a.low, b.low), function(a.high, b.high)};                                     \
  }

  WITS_DETAIL_UNARY(operator-)
  WITS_DETAIL_UNARY(absolute)
  WITS_DETAIL_UNARY(square_root)
  WITS_DETAIL_UNARY(power_of_two)
  WITS_DETAIL_UNARY(binary_exponent)
  WITS_DETAIL_BINARY(WideLanes, operator+)
  WITS_DETAIL_BINARY(WideLanes, operator-)
  WITS_DETAIL_BINARY(WideLanes, operator*)
  WITS_DETAIL_BINARY(WideLanes, operator/)
  WITS_DETAIL_BINARY(WideLanes, smaller)
  WITS_DETAIL_BINARY(WideLanes, larger)
  WITS_DETAIL_BINARY(Mask, operator<)
  WITS_DETAIL_BINARY(Mask, operator<=)
  WITS_DETAIL_BINARY(Mask, operator>)
  WITS_DETAIL_BINARY(Mask, operator>=)
  WITS_DETAIL_BINARY(Mask, operator==)
  WITS_DETAIL_BINARY(Mask, operator!=)

#undef WITS_DETAIL_UNARY
#undef WITS_DETAIL_BINARY

  WITS_INLINE WideLanes& operator+=(const WideLanes& other) { return *this = *this + other; }
  WITS_INLINE WideLanes& operator-=(const WideLanes& other) { return *this = *this - other; }
  WITS_INLINE WideLanes& operator*=(const WideLanes& other) { return *this = *this * other; }
  WITS_INLINE WideLanes& operator/=(const WideLanes& other) { return *this = *this / other; }

  WITS_INLINE friend float largest_lane(const WideLanes& value) {
    return largest_lane(larger(value.low, value.high));
  }
  WITS_INLINE friend void store_lanes(const WideLanes& value, float* to) {
    store_lanes(value.low, to);
    store_lanes(value.high, to + Half::count);
  }

  Half low, high;
};

/// The larger, in each lane, of `best` and every register of `value`. A NaN is passed over.
template <class Real, class Wide>
WITS_INLINE Real lane_maximum(const Real& best, const Wide& value) {
  if constexpr (std::is_same_v<Real, Wide>) {
    return larger(best, value);
  } else {
    return kit::lane_maximum(kit::lane_maximum(best, value.low), value.high);
  }
}

/// Double the lanes, unless that is past `Most` or the build has only one.
template <class Real, std::size_t Most>
using Doubled =
    std::conditional_t<(lane_count<Real> > 1 && lane_count<Real> < Most), WideLanes<Real>, Real>;

} // namespace wits::kit
