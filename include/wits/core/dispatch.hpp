// WITS_DISPATCH: a build for plain x86-64 that also holds AVX2 code, and chooses when it runs.
//
// A kit's call passes through kit::dispatch() once. Only Avx2Width::run is compiled for AVX2, with
// all that it calls inlined into it. So the game's policies get AVX2 there, while every copy of
// them that has a symbol of its own stays plain. Lanes that are used outside it still give the
// right answers, but slowly. Three marks keep a kit's loops inside:
// - WITS_DETAIL_KERNEL stands for WITS_FLATTEN on a loop over lanes;
// - WITS_DETAIL_KEEP_APART stands for WITS_NOINLINE on the way to one;
// - WITS_DETAIL_DISPATCHED is for the other functions on that way.
// A large function that many others call passes through kit::dispatch() again, so that it is
// compiled once and not into each of them.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>

#include <cstddef>
#include <type_traits>

// g++ for 64-bit Windows cannot align its stack for AVX.
#if defined(WITS_DISPATCH) && defined(WITS_DETAIL_COMPILER_VECTORS) && !defined(__AVX2__) &&       \
    (defined(__clang__) || !defined(_WIN64))

// Clang flattens one call at a time. g++ goes all the way down, but not in a function's clones, and
// never retries a call that it could not inline into a plain function that was flattened first.
#if defined(__clang__)
#define WITS_DETAIL_DISPATCHED __attribute__((always_inline, flatten))
#define WITS_DETAIL_KEEP_WHOLE [[gnu::noinline]]
#else
#define WITS_DETAIL_DISPATCHED
#define WITS_DETAIL_KEEP_WHOLE [[gnu::noinline, gnu::noclone]]
#endif
#define WITS_DETAIL_KERNEL WITS_DETAIL_DISPATCHED
#define WITS_DETAIL_KEEP_APART WITS_DETAIL_DISPATCHED

namespace wits::kit {

struct Avx2Width {
  static constexpr std::size_t count = 8;
  using Real = Lanes<count>;

  static bool is_available() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
  }

  template <class Work>
  [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] WITS_DETAIL_KEEP_WHOLE static auto
  run(const Work& work) {
    return work(Avx2Width{});
  }
};

/// The width of a call that names none. It stands for Avx2Width where the processor allows.
struct DefaultWidth : NativeWidth {};

template <class Width, class Work>
[[gnu::flatten]] WITS_DETAIL_KEEP_WHOLE auto run_plain(const Work& work) {
  return work(Width{});
}

/// Gives `work(width)`, with the width that `Width` stands for on this processor.
template <class Width, class Work>
auto dispatch(const Work& work) {
  if constexpr (std::is_same_v<Width, DefaultWidth>) {
    return Avx2Width::is_available() ? Avx2Width::run(work) : kit::run_plain<NativeWidth>(work);
  } else if constexpr (std::is_same_v<Width, Avx2Width>) {
    return Avx2Width::run(work);
  } else {
    return kit::run_plain<Width>(work);
  }
}

} // namespace wits::kit

#else

#define WITS_DETAIL_DISPATCHED
#define WITS_DETAIL_KERNEL WITS_FLATTEN
#define WITS_DETAIL_KEEP_APART WITS_NOINLINE

namespace wits::kit {

using DefaultWidth = NativeWidth;

template <class Width, class Work>
WITS_INLINE auto dispatch(const Work& work) {
  return work(Width{});
}

} // namespace wits::kit

#endif
