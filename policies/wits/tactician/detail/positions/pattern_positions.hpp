// Positions that come from a Pattern: the start, plus an offset times the movement radius.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>

namespace wits::tactician::detail {

class PatternPositions {
public:
  WITS_INLINE PatternPositions(const PatternBlocks& pattern, Vec2 start, float radius)
      : size{pattern.size}, start_index{pattern.start}, start_{start}, radius_{radius},
        offset_x_{pattern.x.data()}, offset_y_{pattern.y.data()}, block_x_{pattern.block_x.data()},
        block_y_{pattern.block_y.data()}, block_radius_{pattern.block_radius.data()} {}

  template <class Number>
  [[nodiscard]] WITS_INLINE Point<Number> position(std::size_t index) const {
    return scaled<Number>(offset_x_ + index, offset_y_ + index);
  }

  [[nodiscard]] WITS_INLINE Standpoint<Vec2> standpoint(std::size_t index) const {
    return {position<float>(index), position<float>(index), index};
  }

  /// A disc that holds all the positions of a block, but for rounding.
  template <class Number>
  [[nodiscard]] WITS_INLINE Disc<Number> block_disc(std::size_t block) const {
    return {scaled<Number>(block_x_ + block, block_y_ + block),
            load_lanes<Number>(block_radius_ + block) * radius_};
  }

  /// Whether the start is so far from the origin that rounding could carry the outer ring of
  /// Pattern::rings past the movement radius.
  [[nodiscard]] WITS_INLINE bool rounds_coarsely() const {
    return absolute(start_.x) + absolute(start_.y) > 128 * radius_;
  }

  std::size_t size;
  std::size_t start_index;

private:
  template <class Number>
  [[nodiscard]] WITS_INLINE Point<Number> scaled(const float* x, const float* y) const {
    return start_ + Point<Number>{load_lanes<Number>(x), load_lanes<Number>(y)} * radius_;
  }

  Vec2 start_;
  float radius_;
  const float *offset_x_, *offset_y_, *block_x_, *block_y_, *block_radius_;
};

} // namespace wits::tactician::detail
