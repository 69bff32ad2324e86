// How many lanes this file's build has, and which back end provides them.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>

// Unoptimised vector code is several times slower than unoptimised scalar code.
#if defined(WITS_NO_SIMD) ||                                                                       \
    (!defined(WITS_FORCE_SIMD) &&                                                                  \
     ((defined(__GNUC__) && !defined(__OPTIMIZE__)) || (!defined(__GNUC__) && defined(_DEBUG))))
#define WITS_DETAIL_LANES 1

// The compiler's own vectors are far quicker to compile than xsimd, and allow WITS_DISPATCH.
#elif defined(__GNUC__) && defined(__SSE2__) && !defined(__AVX512F__) &&                           \
    (defined(__x86_64__) || defined(__i386__)) && !defined(WITS_USE_XSIMD)
#define WITS_DETAIL_COMPILER_VECTORS
#if defined(__AVX2__)
#define WITS_DETAIL_LANES 8
#else
#define WITS_DETAIL_LANES 4
#endif

#elif !__has_include(<xsimd/xsimd.hpp>)
#error "wits: please install xsimd (Debian: libxsimd-dev, vcpkg: xsimd), or define WITS_NO_SIMD"
#else
#include <wits/core/suspend_macros.hpp>

#include <xsimd/xsimd.hpp>

#include <wits/core/restore_macros.hpp>
#if XSIMD_VERSION_MAJOR * 100 + XSIMD_VERSION_MINOR < 801
#error "wits: this xsimd is too old: install 8.1 or newer, or define WITS_NO_SIMD"
#endif
#if XSIMD_WITH_AVX512F
#define WITS_DETAIL_LANES 16
#elif XSIMD_WITH_AVX2
#define WITS_DETAIL_LANES 8
#elif XSIMD_WITH_SSE2 || XSIMD_WITH_NEON64 || (defined(XSIMD_WITH_WASM) && XSIMD_WITH_WASM)
#define WITS_DETAIL_LANES 4
#else
#define WITS_DETAIL_LANES 1
#endif
#endif

// Each instruction set has a namespace of its own, so that files built for different sets never
// share a symbol of code that is generic over lanes.
#if defined(__AVX512F__)
#define WITS_DETAIL_INSTRUCTION_SET avx512
#elif defined(__AVX2__)
#define WITS_DETAIL_INSTRUCTION_SET avx2
#elif defined(__AVX__)
#define WITS_DETAIL_INSTRUCTION_SET avx
#elif defined(__SSE4_1__)
#define WITS_DETAIL_INSTRUCTION_SET sse4
#else
#define WITS_DETAIL_INSTRUCTION_SET baseline
#endif

namespace wits {
inline namespace WITS_DETAIL_INSTRUCTION_SET {

/// The most lanes that this file's build has: 1, 4, 8 or 16.
constexpr std::size_t native_lane_count = WITS_DETAIL_LANES;

/// `Count` floats. Each operation gives, in each lane, the very bits that it gives on a float.
template <std::size_t Count>
class Lanes;

/// One truth value a lane: what comparing Lanes gives.
template <std::size_t Count>
class LaneMask;

} // namespace WITS_DETAIL_INSTRUCTION_SET
} // namespace wits
