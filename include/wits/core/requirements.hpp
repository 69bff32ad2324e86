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
#error "wits: /fp:fast gives wrong scores: compile this file with /fp:precise. In Unreal, put `FPSemantics = FPSemanticsMode.Precise;` in the module's Build.cs"
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "wits: -ffinite-math-only, a part of -ffast-math, gives wrong scores: add -fno-fast-math"
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: leave it out"
#elif defined(__clang__) && __clang_major__ >= 15
// Clang has no macro for these flags. It does refuse this pragma under them, and prints its line.
namespace wits::core_detail {
inline void refuse_unsafe_math() {
#pragma clang fp eval_method(source) // wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: add -fno-fast-math
}
} // namespace wits::core_detail
#endif
// clang-format on
