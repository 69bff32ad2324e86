// Groups a pattern's points into tiles. The smaller the disc round a tile, the tighter its bounds.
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

/// The search bounds and scores positions a tile at a time.
inline constexpr std::size_t tile_size = 32;

/// One bit for each position of a tile.
using TileMask = std::uint32_t;

constexpr std::size_t tiles_for(std::size_t positions) {
  return (positions + tile_size - 1) / tile_size;
}

/// Rounds up so that lanes of any width cover whole arrays.
constexpr std::size_t whole_lanes(std::size_t count) { return (count + 15) / 16 * 16; }

/// Points by coordinate, and the disc round each tile of them. Only the last tile is part full.
class Tiling {
public:
  Tiling() = default;

  /// Cuts the points into bands round (0, 0), which must be one of them, and each band into
  /// sectors about as long as they are wide.
  WITS_PER_TARGET explicit Tiling(std::span<Vec2> points)
      : size{points.size()}, tiles{tiles_for(size)} {
    std::size_t bands = 1;
    while (3 * bands * (bands + 1) < tiles) {
      ++bands;
    }
    const auto first_tiles = [&](std::size_t count) { return (std::min)(size, count * tile_size); };
    const auto in_first_bands = [&](std::size_t count) {
      return first_tiles((tiles * count * count + bands * bands - 1) / (bands * bands));
    };
    sort_by(points, [](Vec2 point) { return dot(point, point); });
    for (std::size_t band = 0; band < bands; ++band) {
      sort_by(points.first(in_first_bands(band + 1)).subspan(in_first_bands(band)), bearing);
    }
    for (std::size_t tile = 0; tile < tiles; ++tile) {
      add_tile(points.first(first_tiles(tile + 1)).subspan(first_tiles(tile)));
    }
    for (auto* coordinate : {&tile_x, &tile_y, &tile_radius}) {
      coordinate->resize(whole_lanes(tiles));
    }
    start = static_cast<std::size_t>(std::find(points.begin(), points.end(), Vec2{0, 0}) -
                                     points.begin());
  }

  std::size_t size = 0;
  std::size_t tiles = 0;
  std::size_t start = 0;
  std::vector<float> x, y;
  std::vector<float> tile_x, tile_y, tile_radius;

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

  WITS_PER_TARGET void add_tile(std::span<const Vec2> points) {
    for (std::size_t index = 0; index < tile_size; ++index) {
      x.push_back(points[index % points.size()].x);
      y.push_back(points[index % points.size()].y);
    }
    const Disc<float> disc = disc_round(points);
    tile_x.push_back(disc.centre.x);
    tile_y.push_back(disc.centre.y);
    tile_radius.push_back(disc.radius);
  }
};

} // namespace wits::tactician::detail
