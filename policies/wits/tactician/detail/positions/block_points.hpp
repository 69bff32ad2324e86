// The positions of one block, which can be packed so that no lane works on a blocked one.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/positions/discs.hpp>

#include <array>
#include <cstddef>
#include <cstring>

namespace wits::tactician::detail {

using BlockValues = std::array<float, block_size>;

class BlockPoints {
public:
  template <class Positions>
  WITS_INLINE BlockPoints(const Positions& positions, std::size_t block) {
    using Real = typename Positions::Real;
    for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
      const Point<Real> point = positions.template position<Real>(block * block_size + lane);
      store_lanes(point.x, x_.data() + lane);
      store_lanes(point.y, y_.data() + lane);
    }
  }

  template <class Real>
  [[nodiscard]] WITS_INLINE Point<Real> at(std::size_t first) const {
    return {load_lanes<Real>(x_.data() + first), load_lanes<Real>(y_.data() + first)};
  }

  /// Moves the wanted points to the front.
  WITS_INLINE void keep(BlockMask wanted) {
    kept_ = wanted;
    count = 0;
    for_each_bit(wanted, [&](std::size_t lane) WITS_INLINE_LAMBDA {
      x_[count] = x_[lane];
      y_[count++] = y_[lane];
    });
  }

  /// Moves the values and the bits of packed points back to their own lanes. The other lanes get
  /// minus infinity and no bit.
  WITS_INLINE BlockMask unpack(BlockMask bits, float* values) const {
    BlockValues packed; // NOLINT(*-member-init): read only where it is written
    std::memcpy(packed.data(), values, sizeof(packed));
    for (std::size_t lane = 0; lane < block_size; ++lane) {
      values[lane] = -infinity;
    }
    BlockMask unpacked = 0;
    std::size_t next = 0;
    for_each_bit(kept_, [&](std::size_t lane) WITS_INLINE_LAMBDA {
      unpacked |= (bits >> next & 1U) << lane;
      values[lane] = packed[next++];
    });
    return unpacked;
  }

  std::size_t count = block_size;

private:
  BlockMask kept_ = ~BlockMask{0};
  alignas(64) BlockValues x_;
  BlockValues y_;
};

} // namespace wits::tactician::detail
