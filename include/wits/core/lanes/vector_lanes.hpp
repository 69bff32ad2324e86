// Lanes on the vector types of g++ and clang, for SSE2 and AVX2.
//
// Their operators take the instructions of the function that they are inlined into. That is how a
// plain build can hold eight lanes as well as four: see dispatch.hpp.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes/target.hpp>
#include <wits/core/math.hpp>

#include <concepts>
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
namespace x86 {

/// The types of one register, and the instructions that have no operator.
template <std::size_t Count>
struct Register;

template <>
struct Register<4> {
  using Floats = float __attribute__((vector_size(16)));
  using Unaligned = float __attribute__((vector_size(16), aligned(4), may_alias));
  using Ints = std::int32_t __attribute__((vector_size(16)));
  struct Passing {};

  WITS_INLINE static void fill(Floats& all, float one) { all = Floats{one, one, one, one}; }
  WITS_INLINE static int signs(const Floats& of) { return __builtin_ia32_movmskps(of); }
  WITS_INLINE static void lower(Floats& first, const Floats& second) {
    first = __builtin_ia32_minps(second, first);
  }
  WITS_INLINE static void raise(Floats& first, const Floats& second) {
    first = __builtin_ia32_maxps(second, first);
  }
  WITS_INLINE static void take_root(Floats& of) {
#if __has_builtin(__builtin_ia32_sqrtps)
    of = __builtin_ia32_sqrtps(of);
#else
    of = __builtin_elementwise_sqrt(of);
#endif
  }
  WITS_INLINE static void blend(Floats& into, const Floats& from, const Floats& mask) {
#if defined(__SSE4_1__)
    into = __builtin_ia32_blendvps(into, from, mask);
#else
    into = Floats((Ints(mask) & Ints(from)) | (~Ints(mask) & Ints(into)));
#endif
  }
  WITS_INLINE static float largest(const Floats& of) {
    const Floats two = __builtin_ia32_maxps(Floats{of[2], of[3], of[2], of[3]}, of);
    return __builtin_ia32_maxps(Floats{two[1], two[1], two[3], two[3]}, two)[0];
  }
};

template <>
struct Register<8> {
  using Floats = float __attribute__((vector_size(32)));
  using Unaligned = float __attribute__((vector_size(32), aligned(4), may_alias));
  using Ints = std::int32_t __attribute__((vector_size(32)));

  /// Plain functions and AVX2 ones disagree on how to pass a register. A copy constructor makes
  /// both pass its address.
  struct Passing {
#if !defined(__AVX2__)
    Passing() = default;
    WITS_INLINE Passing(const Passing& /*other*/) {} // NOLINT(*-use-equals-default)
    Passing& operator=(const Passing&) = default;
#endif
  };

  WITS_DETAIL_AVX static void fill(Floats& all, float one) {
    all = Floats{one, one, one, one, one, one, one, one};
  }
  WITS_DETAIL_AVX static int signs(const Floats& of) { return __builtin_ia32_movmskps256(of); }
  WITS_DETAIL_AVX static void lower(Floats& first, const Floats& second) {
    first = __builtin_ia32_minps256(second, first);
  }
  WITS_DETAIL_AVX static void raise(Floats& first, const Floats& second) {
    first = __builtin_ia32_maxps256(second, first);
  }
  WITS_DETAIL_AVX static void take_root(Floats& of) {
#if defined(__clang__) && !__has_builtin(__builtin_ia32_sqrtps)
    of = __builtin_elementwise_sqrt(of);
#else
    of = __builtin_ia32_sqrtps256(of);
#endif
  }
  WITS_DETAIL_AVX static void blend(Floats& into, const Floats& from, const Floats& mask) {
    into = __builtin_ia32_blendvps256(into, from, mask);
  }
  WITS_DETAIL_AVX static float largest(const Floats& of) {
#if defined(__clang__)
    Register<4>::Floats low = __builtin_shufflevector(of, of, 0, 1, 2, 3);
#else
    Register<4>::Floats low = __builtin_ia32_ps_ps256(of);
#endif
    Register<4>::raise(low, Register<4>::Floats{of[4], of[5], of[6], of[7]});
    return Register<4>::largest(low);
  }
};

} // namespace x86

template <std::size_t Count>
class alignas(4 * Count) LaneMask {
  using Register = x86::Register<Count>;
  using Floats = typename Register::Floats;

public:
  using Native = typename Register::Ints;
  WITS_INLINE LaneMask(bool value) : native(Native{} - std::int32_t{value}) {}
  WITS_INLINE explicit LaneMask(const Native& value) : native(value) {}

  WITS_INLINE friend LaneMask operator&&(const LaneMask& a, const LaneMask& b) {
    return LaneMask{a.native & b.native};
  }
  WITS_INLINE friend LaneMask operator||(const LaneMask& a, const LaneMask& b) {
    return LaneMask{a.native | b.native};
  }
  WITS_INLINE friend LaneMask operator!(const LaneMask& mask) { return LaneMask{~mask.native}; }
  WITS_INLINE friend bool any(const LaneMask& mask) { return lane_bits(mask) != 0; }

  WITS_INLINE friend Lanes<Count> select(const LaneMask& mask, const Lanes<Count>& if_true,
                                         Lanes<Count> if_false) {
    Register::blend(if_false.native, if_true.native, Floats(mask.native));
    return if_false;
  }
  WITS_INLINE friend Lanes<Count> only_if(const LaneMask& mask, const Lanes<Count>& value) {
    return Lanes<Count>{Floats(mask.native & Native(value.native))};
  }

  /// Bit i is lane i.
  WITS_INLINE friend std::uint32_t lane_bits(const LaneMask& mask) {
    return static_cast<std::uint32_t>(Register::signs(Floats(mask.native)));
  }

  Native native;

private:
  [[no_unique_address]] typename Register::Passing passing_;
};

template <std::size_t Count>
class alignas(4 * Count) Lanes {
  using Register = x86::Register<Count>;
  using Ints = typename Register::Ints;

public:
  using Native = typename Register::Floats;
  using Mask = LaneMask<Count>;
  static constexpr std::size_t count = Count;

  Lanes() = default;
  WITS_INLINE Lanes(float value) { Register::fill(native, value); }
  WITS_INLINE explicit Lanes(const Native& value) : native(value) {}
  template <std::same_as<double> Double>
  Lanes(Double /*value*/) {
    static_assert(sizeof(Double) == 0,
                  "wits: a double would round differently on one float and in lanes: write 0.1F, "
                  "not 0.1");
  }
  WITS_INLINE static Lanes load(const float* from) {
    return Lanes{Native(*reinterpret_cast<const typename Register::Unaligned*>(from))};
  }
  WITS_INLINE friend void store_lanes(const Lanes& value, float* to) {
    *reinterpret_cast<typename Register::Unaligned*>(to) = value.native;
  }

#define WITS_DETAIL_BINARY(Result, sign)                                                           \
  WITS_INLINE friend Result operator sign(const Lanes& a, const Lanes& b) {                        \
    return Result{a.native sign b.native};                                                         \
  }
  WITS_DETAIL_BINARY(Lanes, +)
  WITS_DETAIL_BINARY(Lanes, -)
  WITS_DETAIL_BINARY(Lanes, *)
  WITS_DETAIL_BINARY(Lanes, /)
  WITS_DETAIL_BINARY(Mask, <)
  WITS_DETAIL_BINARY(Mask, <=)
  WITS_DETAIL_BINARY(Mask, >)
  WITS_DETAIL_BINARY(Mask, >=)
  WITS_DETAIL_BINARY(Mask, ==)
  WITS_DETAIL_BINARY(Mask, !=)
#undef WITS_DETAIL_BINARY

  WITS_INLINE friend Lanes operator-(const Lanes& a) { return Lanes{-a.native}; }
  WITS_INLINE Lanes& operator+=(const Lanes& other) { return *this = *this + other; }
  WITS_INLINE Lanes& operator-=(const Lanes& other) { return *this = *this - other; }
  WITS_INLINE Lanes& operator*=(const Lanes& other) { return *this = *this * other; }
  WITS_INLINE Lanes& operator/=(const Lanes& other) { return *this = *this / other; }

  WITS_INLINE friend Lanes smaller(Lanes first, const Lanes& second) {
    Register::lower(first.native, second.native);
    return first;
  }
  WITS_INLINE friend Lanes larger(Lanes first, const Lanes& second) {
    Register::raise(first.native, second.native);
    return first;
  }
  WITS_INLINE friend Lanes absolute(const Lanes& value) {
    return Lanes{Native(Ints(value.native) & 0x7fff'ffff)};
  }
  WITS_INLINE friend Lanes square_root(Lanes value) {
    Register::take_root(value.native);
    return value;
  }
  WITS_INLINE friend Lanes power_of_two(const Lanes& whole) {
    return Lanes{Native((__builtin_convertvector(whole.native, Ints) + 127) << 23)};
  }
  WITS_INLINE friend Lanes binary_exponent(const Lanes& value) {
    return Lanes{__builtin_convertvector((Ints(value.native) >> 23) - 127, Native)};
  }

  /// The largest lane. None may be NaN.
  WITS_INLINE friend float largest_lane(const Lanes& value) {
    return Register::largest(value.native);
  }

  Native native;

private:
  [[no_unique_address]] typename Register::Passing passing_;
};

} // namespace WITS_DETAIL_INSTRUCTION_SET
} // namespace wits

#undef WITS_DETAIL_AVX
#endif
