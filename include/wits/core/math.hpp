// Arithmetic that reads the same for a float and for Lanes, and gives the same bits everywhere.
// Call these unqualified, so that the overloads of Lanes are found.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/requirements.hpp>

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace wits {

inline constexpr float infinity = std::numeric_limits<float>::infinity();

WITS_INLINE constexpr float select(bool condition, float if_true, float if_false) {
  return condition ? if_true : if_false;
}

/// The value, or else 0.
WITS_INLINE constexpr float only_if(bool condition, float value) { return condition ? value : 0; }

/// Both give `first` when either side is NaN.
WITS_INLINE constexpr float smaller(float first, float second) {
  return second < first ? second : first;
}
WITS_INLINE constexpr float larger(float first, float second) {
  return first < second ? second : first;
}

WITS_INLINE float absolute(float value) { return std::fabs(value); }
WITS_INLINE float square_root(float value) { return std::sqrt(value); }

WITS_INLINE constexpr bool any(bool condition) { return condition; }

/// NaN stays NaN.
template <class Real>
WITS_INLINE constexpr Real clamped(Real value, float lowest, float highest) {
#if defined(__GNUC__) && !defined(__clang__) && defined(__SSE2__)
  // g++ would branch on constant bounds, and then share no work between two uses of the result.
  if constexpr (std::is_same_v<Real, float>) {
    if (!std::is_constant_evaluated() && !__builtin_constant_p(value)) {
      using Four = float __attribute__((vector_size(16)));
      const Four raised = __builtin_ia32_maxss(Four{lowest}, Four{value});
      return __builtin_ia32_minss(Four{highest}, raised)[0];
    }
  }
#endif
  return smaller(larger(value, Real{lowest}), Real{highest});
}

/// part / whole, or 0 where the whole is not positive.
WITS_INLINE constexpr float ratio(float part, float whole) { return whole > 0 ? part / whole : 0; }

WITS_INLINE constexpr bool is_finite(float value) { return -infinity < value && value < infinity; }

/// 2 to the power of a whole number from -126 to 127.
WITS_INLINE constexpr float power_of_two(float whole) {
  // Adding 2^23 leaves the biased exponent in the low bits of the mantissa.
  return std::bit_cast<float>(std::bit_cast<std::uint32_t>(whole + (0x1p23F + 127)) << 23U);
}

/// The whole part of the base-2 logarithm of a positive normal number.
WITS_INLINE constexpr float binary_exponent(float value) {
  return static_cast<float>((std::bit_cast<std::int32_t>(value) >> 23) - 127);
}

/// e to the power of x, within 3 parts in 10^7. The argument is held within -87 to 88.
template <class Real>
WITS_INLINE constexpr Real exponential(Real x) {
  constexpr float log2_of_e = 1.44269504F;
  constexpr float ln2_high = 0x1.62e4p-1F; // few bits, so exact
  constexpr float ln2_low = 0x1.7f7d1cp-20F;
  constexpr float rounder = 0x1.8p23F;

  x = clamped(x, -87, 88);
  const Real twos = (x * log2_of_e + rounder) - rounder;
  const Real rest = (x - twos * ln2_high) - twos * ln2_low;
  const Real square = rest * rest;
  const Real tail =
      (0.5F + rest * (1.F / 6)) + square * ((1.F / 24 + rest * (1.F / 120)) + square * (1.F / 720));
  return (1.F + (rest + square * tail)) * power_of_two(twos);
}

/// 2 to the power of x, within 3 parts in 10^7. It is quicker, and x must be from -126 to 127.
template <class Real>
WITS_INLINE constexpr Real binary_exponential(Real x) {
  constexpr float rounder = 0x1.8p23F;
  const Real twos = (x + rounder) - rounder;
  const Real rest = x - twos;
  const Real square = rest * rest;
  // The polynomial of degree 5 with the least relative error from -1/2 to 1/2.
  const Real head = 1.F + rest * 0.693146978F;
  const Real tail =
      (0.24022242F + rest * 0.0555073376F) + square * (0.00967152065F + rest * 0.001326475F);
  return (head + square * tail) * power_of_two(twos);
}

/// The natural logarithm, within 3 parts in 10^7. The argument is held within 2^-125 to 2^125.
template <class Real>
WITS_INLINE constexpr Real logarithm(Real x) {
  constexpr float root_of_two = 1.41421356F;
  constexpr float ln2 = 0.693147181F;

  x = clamped(x, 0x1p-125F, 0x1p125F);
  const Real twos = binary_exponent(x * root_of_two);
  const Real rest = x * power_of_two(-twos);
  // ln(rest) = 2 atanh(s), whose series is short as rest is near 1.
  const Real s = (rest - 1.F) / (rest + 1.F);
  const Real square = s * s;
  const Real tail = 2.F / 3 + square * (2.F / 5 + square * (2.F / 7 + square * (2.F / 9)));
  return twos * ln2 + (2.F * s + s * square * tail);
}

} // namespace wits
