// Discs stored by coordinate, so that lanes can test several at once.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/geometry.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace wits::tactician::detail {

inline constexpr Vec2 far_away{1e15F, 1e15F};

template <class Visit>
WITS_INLINE void for_each_bit(std::uint32_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

template <class Width>
WITS_INLINE void fill_block(float* values, float value) {
  for (std::size_t lane = 0; lane < block_size; lane += Width::count) {
    store_lanes(typename Width::Real{value}, values + lane);
  }
}

template <class Width>
class Discs {
  using Real = typename Width::Real;

public:
  WITS_INLINE static constexpr std::size_t floats_for(std::size_t capacity) {
    return 3 * whole_lanes(capacity);
  }

  WITS_INLINE constexpr Discs(float* numbers, std::size_t capacity)
      : stride_{whole_lanes(capacity)}, numbers_{numbers} {}

  template <class Memory>
  WITS_INLINE constexpr Discs(Memory& memory, std::size_t capacity)
    requires std::is_class_v<Memory>
      : Discs{capacity > 0 ? memory.template take<float>(floats_for(capacity)).data() : nullptr,
              capacity} {}

  /// Every disc starts far from everything, as lanes read past the last one.
  WITS_INLINE void clear() {
    size_ = 0;
    for (std::size_t index = 0; index < stride_; index += Width::count) {
      store_lanes(Real{far_away.x}, numbers_ + index);
      store_lanes(Real{far_away.y}, numbers_ + stride_ + index);
      store_lanes(Real{0.F}, numbers_ + 2 * stride_ + index);
    }
  }

  WITS_INLINE std::size_t add(const Disc<float>& disc) {
    numbers_[size_] = disc.centre.x;
    numbers_[stride_ + size_] = disc.centre.y;
    numbers_[2 * stride_ + size_] = disc.radius;
    return size_++;
  }

  [[nodiscard]] WITS_INLINE std::size_t size() const { return size_; }

  template <class Number = float>
  [[nodiscard]] WITS_INLINE Disc<Number> at(std::size_t index) const {
    const float* x = numbers_ + index;
    return {{load_lanes<Number>(x), load_lanes<Number>(x + stride_)},
            load_lanes<Number>(x + 2 * stride_)};
  }

  /// Calls `visit(index)`, in order, where `test(discs, first_index)` is true of a lane.
  template <class Test, class Visit>
  WITS_INLINE void for_each(const Test& test, const Visit& visit) const {
    for (std::size_t first = 0; first < size_; first += 32) {
      const std::size_t count = size_ - first < 32 ? size_ - first : 32;
      std::uint32_t bits = 0;
      for (std::size_t lane = 0; lane < count; lane += Width::count) {
        bits |= lane_bits(test(at<Real>(first + lane), first + lane)) << lane;
      }
      for_each_bit(bits & ~std::uint32_t{0} >> (32 - count),
                   [&](std::size_t lane) WITS_INLINE_LAMBDA { visit(first + lane); });
    }
  }

  /// Calls `visit(index)` for each disc that a line from `point` into the region could meet.
  WITS_INLINE void for_each_between(Vec2 point, const Disc<float>& region,
                                    const auto& visit) const {
    const Segment<float> middle{point, region.centre};
    for_each(
        [&](const Disc<Real>& disc, std::size_t /*first*/) WITS_INLINE_LAMBDA {
          const Real reach = disc.radius + region.radius;
          return middle.squared_distance_to(disc.centre) <= reach * reach;
        },
        visit);
  }

private:
  std::size_t stride_;
  float* numbers_;
  std::size_t size_ = 0;
};

} // namespace wits::tactician::detail
