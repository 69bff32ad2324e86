// Groups a pattern's points into blocks. The smaller the disc round a block, the tighter its
// bounds.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/geometry.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

namespace wits::tactician::detail {

/// The search bounds and scores positions a block at a time.
inline constexpr std::size_t block_size = 32;

/// One bit for each position of a block.
using BlockMask = std::uint32_t;

/// Stands for an index of a position or of a unit where there is none.
inline constexpr std::size_t no_index = ~std::size_t{0};

/// A position's bit in the mask of its block.
constexpr BlockMask bit_in_block(std::size_t position) {
  return BlockMask{1} << position % block_size;
}
constexpr bool has_position(BlockMask mask, std::size_t position) {
  return (mask & bit_in_block(position)) != 0;
}

constexpr std::size_t blocks_for(std::size_t positions) {
  return (positions + block_size - 1) / block_size;
}

/// Rounds up so that lanes of any width cover whole arrays.
constexpr std::size_t whole_lanes(std::size_t count) { return (count + 15) / 16 * 16; }

/// Points by coordinate, and the disc round each block of them. Only the last block is part full.
class PatternBlocks {
public:
  PatternBlocks() = default;

  /// Cuts the points into bands round (0, 0), which must be one of them, and each band into
  /// sectors about as long as they are wide.
  WITS_PER_TARGET explicit PatternBlocks(std::span<Vec2> points)
      : size{points.size()}, blocks{blocks_for(size)} {
    std::size_t bands = 1;
    while (3 * bands * (bands + 1) < blocks) {
      ++bands;
    }
    const auto first_blocks = [&](std::size_t count) {
      return (std::min)(size, count * block_size);
    };
    const auto in_first_bands = [&](std::size_t count) {
      return first_blocks((blocks * count * count + bands * bands - 1) / (bands * bands));
    };
    sort_by(points, [](Vec2 point) { return dot(point, point); });
    for (std::size_t band = 0; band < bands; ++band) {
      sort_by(points.first(in_first_bands(band + 1)).subspan(in_first_bands(band)), bearing);
    }
    for (std::size_t block = 0; block < blocks; ++block) {
      add_block(points.first(first_blocks(block + 1)).subspan(first_blocks(block)));
    }
    for (auto* coordinate : {&block_x, &block_y, &block_radius}) {
      coordinate->resize(whole_lanes(blocks));
    }
    start = static_cast<std::size_t>(std::find(points.begin(), points.end(), Vec2{0, 0}) -
                                     points.begin());
  }

  std::size_t size = 0;
  std::size_t blocks = 0;
  std::size_t start = 0;
  std::vector<float> x, y;
  std::vector<float> block_x, block_y, block_radius;

private:
  /// It rises with the angle, from -1 to 3.
  WITS_PER_TARGET static float bearing(Vec2 point) {
    const float slope = ratio(point.y, absolute(point.x) + absolute(point.y));
    return point.x >= 0 ? slope : 2 - slope;
  }

  template <class Key>
  WITS_PER_TARGET static void sort_by(std::span<Vec2> points, const Key& key) {
    std::sort(points.begin(), points.end(), [&](Vec2 a, Vec2 b) {
      return std::tuple{key(a), a.x, a.y} < std::tuple{key(b), b.x, b.y};
    });
  }

  /// Ever shorter steps towards the farthest point close in on the smallest disc (after Badoiu and
  /// Clarkson).
  WITS_PER_TARGET static Disc<float> disc_round(std::span<const Vec2> points) {
    Vec2 centre = points[0];
    const auto farthest = [&] {
      return *std::max_element(points.begin(), points.end(), [&](Vec2 a, Vec2 b) {
        return squared_distance(a, centre) < squared_distance(b, centre);
      });
    };
    for (int step = 2; step < 64; ++step) {
      centre = centre + (farthest() - centre) * (1 / static_cast<float>(step));
    }
    return {centre, distance(centre, farthest())};
  }

  WITS_PER_TARGET void add_block(std::span<const Vec2> points) {
    for (std::size_t index = 0; index < block_size; ++index) {
      x.push_back(points[index % points.size()].x);
      y.push_back(points[index % points.size()].y);
    }
    const Disc<float> disc = disc_round(points);
    block_x.push_back(disc.centre.x);
    block_y.push_back(disc.centre.y);
    block_radius.push_back(disc.radius);
  }
};

} // namespace wits::tactician::detail
