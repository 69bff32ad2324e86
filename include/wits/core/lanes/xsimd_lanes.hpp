// Lanes on xsimd, for MSVC, AVX-512, NEON and WebAssembly.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes/target.hpp>
#include <wits/core/math.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

#if WITS_DETAIL_LANES > 1 && !defined(WITS_DETAIL_COMPILER_VECTORS)

// g++ 12 warns of the deliberately undefined registers inside its own AVX-512 intrinsics.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace wits {
inline namespace WITS_DETAIL_INSTRUCTION_SET {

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

} // namespace WITS_DETAIL_INSTRUCTION_SET
} // namespace wits

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif

#endif
