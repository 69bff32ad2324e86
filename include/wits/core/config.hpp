// The library's version, its replaceable assert and its inlining hints.
#pragma once

#define WITS_VERSION_MAJOR 0
#define WITS_VERSION_MINOR 1
#define WITS_VERSION_PATCH 0

// Guards against misuse by the calling code. Bad data is never asserted: it is a reported Error.
#ifndef WITS_ASSERT
#include <cassert>
#define WITS_ASSERT(condition, message) assert((condition) && (message))
#endif

// WITS_INLINE keeps small functions cheap in unoptimised builds too.
// WITS_FLATTEN inlines all that a hot loop calls, however deeply its policies nest.
#if defined(__GNUC__)
#define WITS_INLINE [[gnu::always_inline]] inline
#define WITS_FLATTEN [[gnu::flatten]]
#elif defined(_MSC_VER)
#define WITS_INLINE __forceinline
#define WITS_FLATTEN
#else
#define WITS_INLINE inline
#define WITS_FLATTEN
#endif
