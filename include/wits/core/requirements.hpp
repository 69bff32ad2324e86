// What a file needs in order to score options. Facts and the kits' handles need none of it.
#pragma once

#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "wits: please install Boost 1.74 or newer (Debian: libboost-dev, vcpkg: boost-hana)"
#endif
#if !__has_include(<range/v3/range/access.hpp>)
#error "wits: please install range-v3 0.12 (Debian: librange-v3-dev, vcpkg: range-v3)"
#endif

#include <wits/core/config.hpp>

// These flags do more than change last bits: they drop the tests for NaN, and break exponential().
// clang-format off
#if defined(__FAST_MATH__)
#error "wits: -ffast-math (or -Ofast) gives wrong scores: compile this file with -fno-fast-math"
#elif defined(_M_FP_FAST)
#error "wits: /fp:fast gives wrong scores: compile this file with /fp:precise. In Unreal, put `FPSemantics = FPSemanticsMode.Precise;` in the module's Build.cs, and give the module a PrivatePCHHeaderFile"
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "wits: -ffinite-math-only, a part of -ffast-math, gives wrong scores: add -fno-fast-math"
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: leave it out"
#elif defined(__clang__)
// Clang has no macro for these flags, nor for either half of -ffinite-math-only.
namespace wits::core_detail {

// It refuses these pragmas under the first kind, and prints their line.
inline void refuse_unsafe_math() {
#if __clang_major__ >= 15
#pragma clang fp eval_method(source) // wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: add -fno-fast-math
#elif defined(__x86_64__) || defined(__i386__)
#pragma float_control(except, on) // wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: add -fno-fast-math
#endif
}

#if defined(__OPTIMIZE__) && __has_attribute(error)
[[gnu::error("wits: a part of -ffast-math, such as -fno-honor-nans, gives wrong scores: add -fno-fast-math")]] void refuse_fast_math();

// The optimiser can settle these tests for an unknown number only if it has left IEEE 754.
[[gnu::used]] static void probe_optimiser(float unknown) {
  constexpr float rounder = 0x1.8p23F;
  const auto bits = [](float value) { return __builtin_bit_cast(unsigned, value); };
  const bool is_number = unknown <= unknown; // NOLINT(misc-redundant-expression)
  const bool is_infinite = unknown + unknown == __builtin_bit_cast(float, 0x7f800000U);
  const bool is_whole = bits((unknown + rounder) - rounder) == bits(unknown);
  const bool divides_alike = bits(unknown / 3) == bits(unknown * (1.F / 3));
  if (__builtin_constant_p(is_number) || __builtin_constant_p(is_infinite) ||
      __builtin_constant_p(is_whole) || __builtin_constant_p(divides_alike)) {
    refuse_fast_math();
  }
}
#endif

} // namespace wits::core_detail
#endif
// clang-format on
