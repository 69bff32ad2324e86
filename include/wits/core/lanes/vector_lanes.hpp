// Lanes on the vector types of g++ and clang, for SSE2 and AVX2.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes/target.hpp>
#include <wits/core/lanes/x86_registers.hpp>
#include <wits/core/math.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

#if defined(WITS_DETAIL_COMPILER_VECTORS)

namespace wits {
inline namespace WITS_DETAIL_INSTRUCTION_SET {

template <std::size_t Count>
class alignas(4 * Count) LaneMask {
  using Register = x86_detail::Register<Count>;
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
  using Register = x86_detail::Register<Count>;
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
    return Lanes{Native(reinterpret_cast<const Unaligned*>(from)->value)};
  }
  WITS_INLINE friend void store_lanes(const Lanes& value, float* to) {
    reinterpret_cast<Unaligned*>(to)->value = value.native;
  }

  WITS_INLINE friend Lanes operator+(const Lanes& a, const Lanes& b) {
    return Lanes{a.native + b.native};
  }
  WITS_INLINE friend Lanes operator-(const Lanes& a, const Lanes& b) {
    return Lanes{a.native - b.native};
  }
  WITS_INLINE friend Lanes operator*(const Lanes& a, const Lanes& b) {
    return Lanes{a.native * b.native};
  }
  WITS_INLINE friend Lanes operator/(const Lanes& a, const Lanes& b) {
    return Lanes{a.native / b.native};
  }
  WITS_INLINE friend Lanes operator-(const Lanes& a) { return Lanes{-a.native}; }
  WITS_INLINE Lanes& operator+=(const Lanes& other) { return *this = *this + other; }
  WITS_INLINE Lanes& operator-=(const Lanes& other) { return *this = *this - other; }
  WITS_INLINE Lanes& operator*=(const Lanes& other) { return *this = *this * other; }
  WITS_INLINE Lanes& operator/=(const Lanes& other) { return *this = *this / other; }

  WITS_INLINE friend Mask operator<(const Lanes& a, const Lanes& b) {
    return test<x86_detail::Test::less>(a, b);
  }
  WITS_INLINE friend Mask operator<=(const Lanes& a, const Lanes& b) {
    return test<x86_detail::Test::at_most>(a, b);
  }
  WITS_INLINE friend Mask operator==(const Lanes& a, const Lanes& b) {
    return test<x86_detail::Test::equal>(a, b);
  }
  WITS_INLINE friend Mask operator>(const Lanes& a, const Lanes& b) { return b < a; }
  WITS_INLINE friend Mask operator>=(const Lanes& a, const Lanes& b) { return b <= a; }
  WITS_INLINE friend Mask operator!=(const Lanes& a, const Lanes& b) { return !(a == b); }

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
  struct [[gnu::packed, gnu::may_alias]] Unaligned {
    Native value;
  };

  template <x86_detail::Test Which>
  WITS_INLINE static Mask test(const Lanes& a, const Lanes& b) {
    Native result = a.native;
    Register::template compare<Which>(result, b.native);
    return Mask{Ints(result)};
  }

  [[no_unique_address]] typename Register::Passing passing_;
};

} // namespace WITS_DETAIL_INSTRUCTION_SET
} // namespace wits

#endif
