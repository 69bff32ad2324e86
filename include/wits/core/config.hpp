// The library's version, its replaceable assert and its inlining hints.
#pragma once

#define WITS_VERSION_MAJOR 2
#define WITS_VERSION_MINOR 0
#define WITS_VERSION_PATCH 0

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "wits: this library needs C++20: compile with -std=c++20 or /std:c++20"
#endif

// Guards against misuse by the calling code. Bad data is never asserted: it is a reported Error.
#ifndef WITS_ASSERT
#include <cassert>
#define WITS_ASSERT(condition, message) assert((condition) && (message))
#endif

// WITS_INLINE is for the path from a hot loop to a policy, where a benchmark shows that it matters:
// clang flattens only one call deep, and an unoptimised build inlines nothing else.
// WITS_INLINE_LAMBDA does the same for a lambda, and follows its parameters.
// WITS_FLATTEN inlines all that a hot loop calls, however deeply its policies nest.
// WITS_NOINLINE keeps a rare or bulky path out of such a loop.
// Defining WITS_NO_FORCED_INLINING drops these hints, for quicker builds and plainer call stacks.
#if defined(__GNUC__) && !defined(WITS_NO_FORCED_INLINING)
// WITS_DISPATCH needs whole loops flattened, and g++ skips calls from a forced function.
#if defined(WITS_DISPATCH) && !defined(__clang__) && defined(__OPTIMIZE__) && defined(__SSE2__) && \
    !defined(__AVX2__)
#define WITS_INLINE inline
#define WITS_INLINE_LAMBDA
#else
#define WITS_INLINE [[gnu::always_inline]] inline
#define WITS_INLINE_LAMBDA __attribute__((always_inline))
#endif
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
