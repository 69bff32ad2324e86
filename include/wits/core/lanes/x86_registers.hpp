// What vector_lanes.hpp needs of a register beyond arithmetic.
//
// A build without AVX2 has Register<8> too, for core/dispatch.hpp. That is why results are written
// through references: functions with and without AVX disagree on how to pass such a register.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes/target.hpp>

#include <cstddef>
#include <cstdint>

#if defined(WITS_DETAIL_COMPILER_VECTORS)

// A function that needs AVX cannot be forced into one that lacks it. It is inlined later, once its
// caller has been.
#if defined(__AVX2__)
#define WITS_DETAIL_AVX WITS_INLINE
#else
#define WITS_DETAIL_AVX [[gnu::target("avx2")]] inline
#endif

namespace wits {
inline namespace WITS_DETAIL_INSTRUCTION_SET {
namespace x86_detail {

using Four = float __attribute__((vector_size(16)));
using FourInts = std::int32_t __attribute__((vector_size(16)));
using Eight = float __attribute__((vector_size(32)));
using EightInts = std::int32_t __attribute__((vector_size(32)));

/// These are the processor's own numbers for them.
enum class Test : std::uint8_t { equal, less, at_most };

#if defined(__clang__)

/// Clang finds the right instruction for each operator, whichever function it ends up in.
template <class Floats, class Ints>
struct Operations {
  WITS_INLINE static void fill(Floats& all, float one) { all = one - Floats{}; }
  template <Test Which>
  WITS_INLINE static void compare(Floats& first, const Floats& second) {
    first = Floats(Which == Test::equal  ? first == second
                   : Which == Test::less ? first < second
                                         : first <= second);
  }
  WITS_INLINE static void lower(Floats& first, const Floats& second) {
    first = second < first ? second : first;
  }
  WITS_INLINE static void raise(Floats& first, const Floats& second) {
    first = first < second ? second : first;
  }
  WITS_INLINE static void blend(Floats& into, const Floats& from, const Floats& mask) {
    into = Ints(mask) < 0 ? from : into;
  }
};

#else

/// g++ must be told the instructions, as it makes needless blends from the operators.
template <class Floats, class Ints>
struct Operations;

template <>
struct Operations<Four, FourInts> {
  WITS_INLINE static void fill(Four& all, float one) { all = one - Four{}; }
  template <Test Which>
  WITS_INLINE static void compare(Four& first, const Four& second) {
    first = Which == Test::equal  ? __builtin_ia32_cmpeqps(first, second)
            : Which == Test::less ? __builtin_ia32_cmpltps(first, second)
                                  : __builtin_ia32_cmpleps(first, second);
  }
  WITS_INLINE static void lower(Four& first, const Four& second) {
    first = __builtin_ia32_minps(second, first);
  }
  WITS_INLINE static void raise(Four& first, const Four& second) {
    first = __builtin_ia32_maxps(second, first);
  }
  WITS_INLINE static void blend(Four& into, const Four& from, const Four& mask) {
#if defined(__SSE4_1__)
    into = __builtin_ia32_blendvps(into, from, mask);
#else
    into = __builtin_ia32_orps(__builtin_ia32_andps(mask, from), __builtin_ia32_andnps(mask, into));
#endif
  }
};

template <>
struct Operations<Eight, EightInts> {
  WITS_DETAIL_AVX static void fill(Eight& all, float one) {
    all = Eight{one, one, one, one, one, one, one, one};
  }
  template <Test Which>
  WITS_DETAIL_AVX static void compare(Eight& first, const Eight& second) {
    first = __builtin_ia32_cmpps256(first, second, static_cast<int>(Which));
  }
  WITS_DETAIL_AVX static void lower(Eight& first, const Eight& second) {
    first = __builtin_ia32_minps256(second, first);
  }
  WITS_DETAIL_AVX static void raise(Eight& first, const Eight& second) {
    first = __builtin_ia32_maxps256(second, first);
  }
  WITS_DETAIL_AVX static void blend(Eight& into, const Eight& from, const Eight& mask) {
    into = __builtin_ia32_blendvps256(into, from, mask);
  }
};

#endif

template <std::size_t Count>
struct Register;

template <>
struct Register<4> : Operations<Four, FourInts> {
  using Floats = Four;
  using Ints = FourInts;
  struct Passing {};

  WITS_INLINE static int signs(const Four& of) { return __builtin_ia32_movmskps(of); }
  WITS_INLINE static void take_root(Four& of) {
#if __has_builtin(__builtin_elementwise_sqrt)
    of = __builtin_elementwise_sqrt(of);
#else
    of = __builtin_ia32_sqrtps(of);
#endif
  }
  WITS_INLINE static float largest(Four of) {
    raise(of, Four{of[2], of[3], of[2], of[3]});
    raise(of, Four{of[1], of[1], of[3], of[3]});
    return of[0];
  }
};

template <>
struct Register<8> : Operations<Eight, EightInts> {
  using Floats = Eight;
  using Ints = EightInts;

  /// A member that has its class passed by address, where a build has both kinds of function.
  struct Passing {
#if !defined(__AVX2__)
    Passing() = default;
    WITS_INLINE Passing(const Passing& /*other*/) {} // NOLINT(*-use-equals-default)
    Passing& operator=(const Passing&) = default;
#endif
  };

  WITS_DETAIL_AVX static int signs(const Eight& of) { return __builtin_ia32_movmskps256(of); }
#if __has_builtin(__builtin_elementwise_sqrt)
  WITS_INLINE static void take_root(Eight& of) { of = __builtin_elementwise_sqrt(of); }
#else
  WITS_DETAIL_AVX static void take_root(Eight& of) { of = __builtin_ia32_sqrtps256(of); }
#endif
  WITS_DETAIL_AVX static float largest(const Eight& of) {
    Four low{of[0], of[1], of[2], of[3]};
    Register<4>::raise(low, Four{of[4], of[5], of[6], of[7]});
    return Register<4>::largest(low);
  }
};

} // namespace x86_detail
} // namespace WITS_DETAIL_INSTRUCTION_SET
} // namespace wits

#undef WITS_DETAIL_AVX
#endif
