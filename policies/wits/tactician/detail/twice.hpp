// Lanes that span several registers. What a loop loads or works out once then serves them all.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::detail {

template <class Half>
struct Twice {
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
    WITS_INLINE friend Twice select(const Mask& mask, const Twice& if_true, const Twice& if_false) {
      return {select(mask.low, if_true.low, if_false.low),
              select(mask.high, if_true.high, if_false.high)};
    }
    WITS_INLINE friend Twice only_if(const Mask& mask, const Twice& value) {
      return {only_if(mask.low, value.low), only_if(mask.high, value.high)};
    }

    typename Half::Mask low, high;
  };

  Twice() = default;
  WITS_INLINE Twice(float value) : low{value}, high{value} {}
  WITS_INLINE Twice(const Half& first, const Half& second) : low{first}, high{second} {}
  template <std::same_as<double> Double>
  Twice(Double value) : low{value}, high{value} {} // so that Lanes refuses it

  // Copied a register at a time. g++ would make a trivial copy of this size through memory.
  WITS_INLINE Twice(const Twice& other) : low{other.low}, high{other.high} {}
  WITS_INLINE Twice& operator=(const Twice& other) {
    low = other.low;
    high = other.high;
    return *this;
  }

  WITS_INLINE static Twice load(const float* from) {
    return {Half::load(from), Half::load(from + Half::count)};
  }

#define WITS_DETAIL_UNARY(function)                                                                \
  WITS_INLINE friend Twice function(const Twice& a) { return {function(a.low), function(a.high)}; }
#define WITS_DETAIL_BINARY(Result, function)                                                       \
  WITS_INLINE friend Result function(const Twice& a, const Twice& b) {                             \
    return {function(a.low, b.low), function(a.high, b.high)};                                     \
  }

  WITS_DETAIL_UNARY(operator-)
  WITS_DETAIL_UNARY(absolute)
  WITS_DETAIL_UNARY(square_root)
  WITS_DETAIL_UNARY(power_of_two)
  WITS_DETAIL_UNARY(binary_exponent)
  WITS_DETAIL_BINARY(Twice, operator+)
  WITS_DETAIL_BINARY(Twice, operator-)
  WITS_DETAIL_BINARY(Twice, operator*)
  WITS_DETAIL_BINARY(Twice, operator/)
  WITS_DETAIL_BINARY(Twice, smaller)
  WITS_DETAIL_BINARY(Twice, larger)
  WITS_DETAIL_BINARY(Mask, operator<)
  WITS_DETAIL_BINARY(Mask, operator<=)
  WITS_DETAIL_BINARY(Mask, operator>)
  WITS_DETAIL_BINARY(Mask, operator>=)
  WITS_DETAIL_BINARY(Mask, operator==)
  WITS_DETAIL_BINARY(Mask, operator!=)

#undef WITS_DETAIL_UNARY
#undef WITS_DETAIL_BINARY

  WITS_INLINE Twice& operator+=(const Twice& other) { return *this = *this + other; }
  WITS_INLINE Twice& operator-=(const Twice& other) { return *this = *this - other; }
  WITS_INLINE Twice& operator*=(const Twice& other) { return *this = *this * other; }
  WITS_INLINE Twice& operator/=(const Twice& other) { return *this = *this / other; }

  WITS_INLINE friend float largest_lane(const Twice& value) {
    return largest_lane(larger(value.low, value.high));
  }
  WITS_INLINE friend void store_lanes(const Twice& value, float* to) {
    store_lanes(value.low, to);
    store_lanes(value.high, to + Half::count);
  }

  Half low, high;
};

/// The larger, in each lane, of `best` and every register of `value`. A NaN is passed over.
template <class Real, class Wide>
WITS_INLINE Real raised(const Real& best, const Wide& value) {
  if constexpr (std::is_same_v<Real, Wide>) {
    return larger(best, value);
  } else {
    return detail::raised(detail::raised(best, value.low), value.high);
  }
}

/// Twice the lanes, unless that is past `Most` or the build has only one.
template <class Real, std::size_t Most>
using Doubled =
    std::conditional_t<(lane_count<Real> > 1 && lane_count<Real> < Most), Twice<Real>, Real>;

} // namespace wits::detail
