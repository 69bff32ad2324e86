// Lines of sight on the stock grid.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace wits::planner::detail {

/// The cells that the line between two centres crosses. A cell's depth is its distance from the
/// first end, along the line's longer axis.
class WITS_PER_TARGET SightLine {
public:
  static constexpr int clear = -1;

  SightLine(Cell from, Cell to)
      : from_{from}, span_{std::abs(to.x - from.x), std::abs(to.y - from.y)},
        toward_{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1} {}

  [[nodiscard]] int length() const { return (std::max)(span_.x, span_.y); }

  /// A number below 256 that lines of much the same direction share. The length must not be 0.
  [[nodiscard]] unsigned sector() const {
    const int octant =
        (span_.x < span_.y ? 4 : 0) + (toward_.x < 0 ? 2 : 0) + (toward_.y < 0 ? 1 : 0);
    return static_cast<unsigned>(32 * octant + 31 * (std::min)(span_.x, span_.y) / length());
  }

  /// The depth at which the line is first blocked, looking only from depth `first` to `last`.
  WITS_INLINE int first_block(const auto& grid, int first, int last) const {
    Cell offset;
    if (first > 0) {
      const int aside = (2 * first * (std::min)(span_.x, span_.y) + length()) / (2 * length());
      offset = span_.x < span_.y ? Cell{aside, first} : Cell{first, aside};
    }
    // Above 0 the line leaves the cell by its side, below 0 by its top or bottom.
    int error = span_.x - span_.y + 2 * (offset.y * span_.x - offset.x * span_.y);
    const auto blocks = [&](int across, int down) {
      return fact::blocks_sight(grid, from_.x + toward_.x * across, from_.y + toward_.y * down);
    };
    for (;;) {
      const int depth = (std::max)(offset.x, offset.y);
      if (blocks(offset.x, offset.y)) {
        return depth;
      }
      if (depth >= last) {
        return clear;
      }
      if (error == 0 && blocks(offset.x + 1, offset.y) && blocks(offset.x, offset.y + 1)) {
        return depth;
      }
      const int sideways = error >= 0 ? 1 : 0;
      const int upright = error <= 0 ? 1 : 0;
      offset = {offset.x + sideways, offset.y + upright};
      error += 2 * (upright * span_.x - sideways * span_.y);
    }
  }

  /// The depth at which the whole line is first blocked.
  WITS_INLINE int first_block(const auto& grid) const { return first_block(grid, 0, length()); }

private:
  Cell from_;
  Cell span_;
  Cell toward_;
};

/// Makes many long lines to the same few cells quick to test. It remembers the depth at which the
/// last line in each direction was blocked, and looks there first. The answers are exact.
class WITS_PER_TARGET SightCache {
public:
  WITS_NOINLINE bool in_sight(const auto& grid, Cell from, Cell to) {
    const SightLine line{to, from};
    if (line.length() < long_line || ++long_lines_ < lines_before_use) {
      return line.first_block(grid) == SightLine::clear;
    }
    return is_clear(grid, line, to);
  }

private:
  static constexpr int long_line = 16;
  static constexpr std::uint64_t lines_before_use = 32;
  static constexpr int margin = 3;

  WITS_NOINLINE bool is_clear(const auto& grid, const SightLine& line, Cell end) {
    if (long_lines_ == lines_before_use) {
      depths_.fill(0);
    }
    const auto hash = static_cast<unsigned>(end.y * 4099 + end.x) * 2'654'435'761U >> 16U;
    std::uint16_t& remembered = depths_[(hash + line.sector()) % depths_.size()];
    const int likely = (std::min)(int{remembered}, line.length());
    if (line.first_block(grid, likely, likely) != SightLine::clear) {
      return false;
    }
    int depth = line.first_block(grid, (std::max)(likely - margin, 0),
                                 (std::min)(likely + margin, line.length()));
    if (depth == SightLine::clear) {
      depth = line.first_block(grid);
    }
    if (depth != SightLine::clear) {
      remembered = static_cast<std::uint16_t>(depth);
    }
    return depth == SightLine::clear;
  }

  std::uint64_t long_lines_ = 0;
  std::array<std::uint16_t, 2048> depths_; ///< Set up only when it is first used.
};

} // namespace wits::planner::detail
