// Several floats worked on at once. This is the only header that knows xsimd.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// Unoptimised vector code is several times slower than unoptimised scalar code.
#if defined(WITS_NO_SIMD) ||                                                                       \
    (!defined(WITS_FORCE_SIMD) &&                                                                  \
     ((defined(__GNUC__) && !defined(__OPTIMIZE__)) || (!defined(__GNUC__) && defined(_DEBUG))))
#define WITS_DETAIL_LANES 1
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

template <std::size_t Count>
class Lanes;

/// As a policy, holds an AI to at most `Count` lanes. Its choices are the same at any width.
template <std::size_t Count>
struct LaneWidth {
  static_assert(Count == 1 || Count == 4 || Count == 8 || Count == 16,
                "wits: LaneWidth must be 1, 4, 8 or 16");
  using Slot = LaneWidth<1>;
  static constexpr std::size_t count = Count < native_lane_count ? Count : native_lane_count;
  using Real = std::conditional_t<count == 1, float, Lanes<count>>;
};

using NativeWidth = LaneWidth<native_lane_count>;

#if WITS_DETAIL_LANES > 1

/// One truth value a lane: what comparing Lanes gives.
template <std::size_t Count>
class LaneMask {
  using Batch = xsimd::make_sized_batch_t<float, Count>;

public:
  using Native = typename Batch::batch_bool_type;
  WITS_INLINE LaneMask(bool value) : native(value) {}
  WITS_INLINE explicit LaneMask(Native value) : native(value) {}

  WITS_INLINE friend LaneMask operator&&(LaneMask a, LaneMask b) {
    return LaneMask{a.native & b.native};
  }
  WITS_INLINE friend LaneMask operator||(LaneMask a, LaneMask b) {
    return LaneMask{a.native | b.native};
  }
  WITS_INLINE friend LaneMask operator!(LaneMask mask) { return LaneMask{~mask.native}; }
  WITS_INLINE friend bool any(LaneMask mask) { return lane_bits(mask) != 0; }

  WITS_INLINE friend Lanes<Count> select(LaneMask mask, Lanes<Count> if_true,
                                         Lanes<Count> if_false) {
    return Lanes<Count>{xsimd::select(mask.native, if_true.native, if_false.native)};
  }

  WITS_INLINE friend Lanes<Count> only_if(LaneMask mask, Lanes<Count> value) {
    if constexpr (sizeof(Native) == sizeof(Batch)) {
      return Lanes<Count>{std::bit_cast<Batch>(mask.native) & value.native};
    } else {
      return select(mask, value, 0.F);
    }
  }

  /// Bit i is lane i.
  WITS_INLINE friend std::uint32_t lane_bits(LaneMask mask) {
#if XSIMD_VERSION_MAJOR >= 9
    return static_cast<std::uint32_t>(mask.native.mask());
#elif XSIMD_WITH_SSE2
    if constexpr (Count == 4) {
      return static_cast<std::uint32_t>(_mm_movemask_ps(mask.native));
    } else if constexpr (Count == 8) {
      return static_cast<std::uint32_t>(_mm256_movemask_ps(mask.native));
    } else {
      return mask.native.data;
    }
#else
    constexpr std::array<std::uint32_t, 4> places{1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask.native, vld1q_u32(places.data())));
#endif
  }

  Native native;
};

/// `Count` floats. Each operation gives, in each lane, the very bits that it gives on a float.
template <std::size_t Count>
class Lanes {
public:
  using Native = xsimd::make_sized_batch_t<float, Count>;
  using Mask = LaneMask<Count>;
  static constexpr std::size_t count = Count;

  Lanes() = default;
  WITS_INLINE Lanes(float value) : native(value) {}
  WITS_INLINE explicit Lanes(Native value) : native(value) {}
  template <std::same_as<double> Double>
  Lanes(Double /*value*/) {
    static_assert(sizeof(Double) == 0,
                  "wits: a double would round differently on one float and in lanes: write 0.1F, "
                  "not 0.1");
  }
  WITS_INLINE static Lanes load(const float* from) { return Lanes{Native::load_unaligned(from)}; }

  WITS_INLINE friend Lanes operator+(Lanes a, Lanes b) { return Lanes{a.native + b.native}; }
  WITS_INLINE friend Lanes operator-(Lanes a, Lanes b) { return Lanes{a.native - b.native}; }
  WITS_INLINE friend Lanes operator*(Lanes a, Lanes b) { return Lanes{a.native * b.native}; }
  WITS_INLINE friend Lanes operator/(Lanes a, Lanes b) {
#if XSIMD_WITH_NEON64
    return Lanes{Native(vdivq_f32(a.native, b.native))}; // xsimd's is an approximation here
#else
    return Lanes{a.native / b.native};
#endif
  }
  WITS_INLINE friend Lanes operator-(Lanes a) { return Lanes{a.native ^ Native(-0.F)}; }
  WITS_INLINE Lanes& operator+=(Lanes other) { return *this = *this + other; }
  WITS_INLINE Lanes& operator-=(Lanes other) { return *this = *this - other; }
  WITS_INLINE Lanes& operator*=(Lanes other) { return *this = *this * other; }
  WITS_INLINE Lanes& operator/=(Lanes other) { return *this = *this / other; }

  WITS_INLINE friend Mask operator<(Lanes a, Lanes b) { return Mask{a.native < b.native}; }
  WITS_INLINE friend Mask operator<=(Lanes a, Lanes b) { return Mask{a.native <= b.native}; }
  WITS_INLINE friend Mask operator>(Lanes a, Lanes b) { return b < a; }
  WITS_INLINE friend Mask operator>=(Lanes a, Lanes b) { return b <= a; }
  WITS_INLINE friend Mask operator==(Lanes a, Lanes b) { return Mask{a.native == b.native}; }
  WITS_INLINE friend Mask operator!=(Lanes a, Lanes b) { return !(a == b); }

  // x86 has these very operations. xsimd's releases differ on which side a NaN gives.
  WITS_INLINE friend Lanes smaller(Lanes first, Lanes second) {
#if XSIMD_WITH_SSE2
    if constexpr (Count == 4) {
      return Lanes{Native(_mm_min_ps(second.native, first.native))};
    } else if constexpr (Count == 8) {
      return Lanes{Native(_mm256_min_ps(second.native, first.native))};
    } else {
      return Lanes{Native(_mm512_min_ps(second.native, first.native))};
    }
#else
    return select(second < first, second, first);
#endif
  }
  WITS_INLINE friend Lanes larger(Lanes first, Lanes second) {
#if XSIMD_WITH_SSE2
    if constexpr (Count == 4) {
      return Lanes{Native(_mm_max_ps(second.native, first.native))};
    } else if constexpr (Count == 8) {
      return Lanes{Native(_mm256_max_ps(second.native, first.native))};
    } else {
      return Lanes{Native(_mm512_max_ps(second.native, first.native))};
    }
#else
    return select(first < second, second, first);
#endif
  }
  WITS_INLINE friend Lanes absolute(Lanes value) { return Lanes{xsimd::abs(value.native)}; }

  WITS_INLINE friend Lanes square_root(Lanes value) {
#if XSIMD_WITH_NEON64
    return Lanes{Native(vsqrtq_f32(value.native))}; // xsimd's is an approximation here
#else
    return Lanes{xsimd::sqrt(value.native)};
#endif
  }

  WITS_INLINE friend Lanes power_of_two(Lanes whole) {
    using Whole = xsimd::batch<std::int32_t, typename Native::arch_type>;
    const Whole exponent = xsimd::to_int(whole.native) + Whole(127);
    return Lanes{std::bit_cast<Native>(exponent << 23)};
  }

  WITS_INLINE friend Lanes binary_exponent(Lanes value) {
    using Whole = xsimd::batch<std::int32_t, typename Native::arch_type>;
    return Lanes{xsimd::to_float((std::bit_cast<Whole>(value.native) >> 23) - Whole(127))};
  }

  /// The largest lane. None may be NaN.
  WITS_INLINE friend float largest_lane(Lanes value) {
    std::array<float, Count> lanes;
    value.native.store_unaligned(lanes.data());
    if constexpr (Count == 4) {
      return wits::larger(wits::larger(lanes[0], lanes[2]), wits::larger(lanes[1], lanes[3]));
    } else {
      using Half = Lanes<Count / 2>;
      return largest_lane(larger(Half::load(lanes.data()), Half::load(lanes.data() + Count / 2)));
    }
  }

  WITS_INLINE friend void store_lanes(Lanes value, float* to) { value.native.store_unaligned(to); }

  Native native;
};

#endif

} // namespace WITS_DETAIL_INSTRUCTION_SET

template <class Real>
inline constexpr std::size_t lane_count = Real::count;
template <>
inline constexpr std::size_t lane_count<float> = 1;

template <class Real>
WITS_INLINE Real load_lanes(const float* from) {
  if constexpr (std::is_same_v<Real, float>) {
    return *from;
  } else {
    return Real::load(from);
  }
}

// A float is one lane.
WITS_INLINE void store_lanes(float value, float* to) { *to = value; }
WITS_INLINE constexpr std::uint32_t lane_bits(bool condition) { return condition ? 1 : 0; }
WITS_INLINE constexpr float largest_lane(float value) { return value; }

/// Calls a function of plain floats once for each lane.
template <class Function, class Real, class... Others>
WITS_INLINE Real lane_by_lane(const Function& function, Real first, Others... others) {
  using Floats = std::array<float, lane_count<Real>>;
  const auto unpacked = [](Real value) {
    Floats floats{};
    store_lanes(value, floats.data());
    return floats;
  };
  return [&](const auto&... arguments) {
    Floats results{};
    for (std::size_t lane = 0; lane < results.size(); ++lane) {
      results[lane] = static_cast<float>(function(arguments[lane]...));
    }
    return load_lanes<Real>(results.data());
  }(unpacked(first), unpacked(others)...);
}

} // namespace wits
