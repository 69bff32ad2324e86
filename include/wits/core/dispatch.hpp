// WITS_DISPATCH: a build for plain x86-64 that also holds AVX2 code, and chooses when it runs.
//
// Only Avx2Width::run is compiled for AVX2, with all that it calls inlined into it. So the game's
// policies get AVX2 there, while every copy of them that has a symbol of its own stays plain.
//
// A kit calls each function that loops over lanes through WITS_DETAIL_FOR_WIDTH(Width, call), and
// marks it WITS_DETAIL_KERNEL in place of WITS_FLATTEN. Lanes that are used anywhere else still
// give the right answers, but slowly.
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
#define WITS_DETAIL_INLINE_CALL __attribute__((always_inline, flatten))
#define WITS_DETAIL_KEEP_WHOLE [[gnu::noinline]]
#define WITS_DETAIL_KERNEL WITS_FLATTEN
#else
#define WITS_DETAIL_INLINE_CALL
#define WITS_DETAIL_KEEP_WHOLE [[gnu::noinline, gnu::noclone]]
#define WITS_DETAIL_KERNEL
#endif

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
    return work();
  }
};

/// The width of a call that names none. It stands for Avx2Width where the processor allows.
struct DefaultWidth : NativeWidth {};

/// Gives `use(width)`, with the width that `Width` stands for on this processor.
template <class Width, class Use>
WITS_INLINE auto with_width(const Use& use) {
  if constexpr (std::is_same_v<Width, DefaultWidth>) {
    return Avx2Width::is_available() ? use(Avx2Width{}) : use(NativeWidth{});
  } else {
    return use(Width{});
  }
}

template <class Work>
[[gnu::flatten]] WITS_DETAIL_KEEP_WHOLE auto run_plain(const Work& work) {
  return work();
}

template <class Width, class Work>
WITS_INLINE auto run_for(const Work& work) {
  if constexpr (std::is_same_v<Width, Avx2Width>) {
    return Avx2Width::run(work);
  } else {
    return kit::run_plain(work);
  }
}

} // namespace wits::kit

#define WITS_DETAIL_FOR_WIDTH(Width, ...)                                                          \
  ::wits::kit::run_for<Width>([&]() WITS_DETAIL_INLINE_CALL { return __VA_ARGS__; })

#else

namespace wits::kit {

using DefaultWidth = NativeWidth;

template <class Width, class Use>
WITS_INLINE auto with_width(const Use& use) {
  return use(Width{});
}

} // namespace wits::kit

#define WITS_DETAIL_FOR_WIDTH(Width, ...) __VA_ARGS__
#define WITS_DETAIL_INLINE_CALL
#define WITS_DETAIL_KERNEL WITS_FLATTEN

#endif
