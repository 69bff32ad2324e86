// Maps in the format of N. Sturtevant's Moving AI benchmarks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace common {

enum class Tile : std::uint8_t {
  ground,
  water, ///< Blocks walking only.
  wall,  ///< Blocks walking and sight.
};

struct TileMap {
  static constexpr int longest_side = 2048;

  int width = 0;
  int height = 0;
  std::vector<Tile> tiles; ///< Row by row, from the top left.

  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
           static_cast<std::size_t>(x);
  }
  /// All outside the map is wall.
  [[nodiscard]] Tile at(int x, int y) const {
    return contains(x, y) ? tiles[index(x, y)] : Tile::wall;
  }
};

/// Both throw an InputError that gives the source, the line and the cause.
TileMap parse_map(std::string_view text, std::string_view source);
TileMap load_map(const std::filesystem::path& path);

} // namespace common
