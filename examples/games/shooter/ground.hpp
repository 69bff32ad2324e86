// The ground of the shooter, and what it does to walking, sight and shots.
#pragma once

#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace shooter {

struct Cell {
  int x = 0;
  int y = 0;

  friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
  friend bool operator==(Cell, Cell) = default;
};

/// A square of cells, such as a body or a blast.
struct Square {
  Cell corner; ///< The top left.
  int side = 1;

  [[nodiscard]] bool any_cell(const auto& test) const {
    for (int index = 0; index < side * side; ++index) {
      if (test(corner + Cell{index % side, index / side})) {
        return true;
      }
    }
    return false;
  }
  [[nodiscard]] auto cells() const {
    return ranges::views::iota(0, side * side) | ranges::views::transform([*this](int index) {
             return corner + Cell{index % side, index / side};
           });
  }
};

/// Between the nearest cells. A diagonal is one step, and squares that overlap are 0 apart.
int steps_between(Square one, Square other);

enum class Tile : std::uint8_t {
  floor,
  pit,   ///< Blocks walking.
  crate, ///< Blocks walking, and is low cover.
  wall,  ///< Blocks walking and sight, and is full cover.
};

enum class Cover : std::uint8_t { none, low, full };

/// It holds no pointer, so a copy costs one memcpy.
class Ground {
public:
  static constexpr int most_columns = 32;
  static constexpr int most_rows = 24;

  int columns = 0;
  int rows = 0;
  Square objective{};

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < columns && cell.y < rows;
  }
  /// All outside the map is a pit.
  [[nodiscard]] Tile tile(Cell cell) const {
    return contains(cell) ? tiles_[index(cell)] : Tile::pit;
  }
  [[nodiscard]] int height(Cell cell) const { return contains(cell) ? heights_[index(cell)] : 0; }
  void set(Cell cell, Tile tile) { tiles_[index(cell)] = tile; }
  void set_height(Cell cell, int level) {
    heights_[index(cell)] = static_cast<std::uint8_t>(level);
  }

  [[nodiscard]] bool fits(Square body) const;
  /// A step climbs or drops at most one level, and cuts no corner.
  [[nodiscard]] bool can_step(Square body, Cell step) const;
  /// Whether no wall is between some cell of one and some cell of the other.
  [[nodiscard]] bool sees(Square one, Square other) const;
  /// The best that stands along a whole side of the target which faces the shooter.
  [[nodiscard]] Cover cover(Square target, Square shooter) const;

private:
  static std::size_t index(Cell cell) {
    return static_cast<std::size_t>(cell.y) * most_columns + static_cast<std::size_t>(cell.x);
  }
  [[nodiscard]] bool is_steep(Cell cell, Cell step) const;
  [[nodiscard]] bool is_clear(Cell from, Cell to, int tie) const;

  std::array<Tile, std::size_t{most_columns} * most_rows> tiles_{};
  std::array<std::uint8_t, std::size_t{most_columns} * most_rows> heights_{};
};

} // namespace shooter
