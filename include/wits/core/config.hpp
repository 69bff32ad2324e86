// The library's version, what it needs of a build, its replaceable assert and its inlining hints.
#pragma once

#define WITS_VERSION_MAJOR 1
#define WITS_VERSION_MINOR 0
#define WITS_VERSION_PATCH 0

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "wits: this library needs C++20: compile with -std=c++20 or /std:c++20"
#endif
#if !__has_include(<boost/hana/basic_tuple.hpp>)
#error "wits: please install Boost 1.74 or newer (Debian: libboost-dev, vcpkg: boost-hana)"
#endif
#if !__has_include(<range/v3/range/access.hpp>)
#error "wits: please install range-v3 0.12 (Debian: librange-v3-dev, vcpkg: range-v3)"
#endif

// These do more than change last bits: they drop the tests for NaN, and undo exponential().
#if defined(__FAST_MATH__)
#error "wits: -ffast-math (or -Ofast) gives wrong scores: compile this file with -fno-fast-math"
#elif defined(_M_FP_FAST)
#error "wits: /fp:fast gives wrong scores: compile this file with /fp:precise"
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "wits: -ffinite-math-only, a part of -ffast-math, gives wrong scores: add -fno-fast-math"
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__)
#error "wits: -funsafe-math-optimizations, a part of -ffast-math, gives wrong scores: leave it out"
#endif

// Guards against misuse by the calling code. Bad data is never asserted: it is a reported Error.
#ifndef WITS_ASSERT
#include <cassert>
#define WITS_ASSERT(condition, message) assert((condition) && (message))
#endif

// WITS_INLINE keeps small functions cheap in unoptimised builds too.
// WITS_INLINE_LAMBDA does the same for a lambda, and follows its parameters.
// WITS_FLATTEN inlines all that a hot loop calls, however deeply its policies nest.
// WITS_NOINLINE keeps a rare or bulky path out of such a loop.
// Defining WITS_NO_FORCED_INLINING drops these hints, for quicker builds and plainer call stacks.
#if defined(__GNUC__) && !defined(WITS_NO_FORCED_INLINING)
#define WITS_INLINE [[gnu::always_inline]] inline
#define WITS_INLINE_LAMBDA __attribute__((always_inline))
#define WITS_FLATTEN [[gnu::flatten]]
#define WITS_NOINLINE [[gnu::noinline]]
#elif defined(_MSC_VER) && !defined(WITS_NO_FORCED_INLINING)
#define WITS_INLINE __forceinline
#define WITS_INLINE_LAMBDA
#define WITS_FLATTEN
#define WITS_NOINLINE __declspec(noinline)
#else
#define WITS_INLINE inline
#define WITS_INLINE_LAMBDA
#define WITS_FLATTEN
#define WITS_NOINLINE
#endif

// WITS_PER_TARGET gives a function a different symbol for each x86 instruction set. Without it the
// linker keeps one copy of an inline function, and a plain file may call the copy built for AVX.
#if defined(__GNUC__) && defined(__AVX512F__)
#define WITS_PER_TARGET [[gnu::abi_tag("avx512")]]
#elif defined(__GNUC__) && defined(__AVX2__)
#define WITS_PER_TARGET [[gnu::abi_tag("avx2")]]
#elif defined(__GNUC__) && defined(__AVX__)
#define WITS_PER_TARGET [[gnu::abi_tag("avx")]]
#elif defined(__GNUC__) && defined(__SSE4_1__)
#define WITS_PER_TARGET [[gnu::abi_tag("sse4")]]
#else
#define WITS_PER_TARGET
#endif
