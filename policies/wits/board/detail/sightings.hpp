// Which of eight bodies see each cell of a small window.
//
// This is the sight of sight_line.hpp, found with no branch on the walls: each wall casts its
// shadow on all the window's rows at once, a row in each lane. Its cost follows the number of
// walls, so shadowcasting serves where there are many.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/board/detail/layers.hpp>
#include <wits/core/config.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace wits::board::detail {

/// A bit for each of 32 bytes, which are 0 or 1.
WITS_INLINE std::uint32_t bits_of(const std::array<std::uint8_t, 32>& ones) {
  const auto eight_from = [&](unsigned first) WITS_INLINE_LAMBDA {
    constexpr std::uint64_t gather = std::endian::native == std::endian::little
                                         ? 0x0102'0408'1020'4080U
                                         : 0x8040'2010'0804'0201U;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &ones[first], sizeof bytes);
    return static_cast<std::uint32_t>(bytes * gather >> 56U) << first;
  };
  return eight_from(0) | eight_from(8) | eight_from(16) | eight_from(24);
}

/// The cells of a box that block sight.
struct WITS_PER_TARGET NearWalls {
  static constexpr int widest = 48;
  static constexpr std::size_t most = 256;

  /// Whether only its cells block sight on a board, and on squares.
  template <class Listed>
  static constexpr bool serve =
      !Listed::Shape::is_hex && !Listed::template has<Edges> && !Listed::template has<Leaning>;

  /// False if the box is too wide or has too many.
  template <class Listed>
  bool list(const Layers<Listed>& layers, const Box& box) {
    if (greater(box.columns(), box.rows()) > widest) {
      return false;
    }
    std::size_t found = 0;
    for (int line = box.first.y; line <= box.last.y && found <= most; ++line) {
      const std::uint64_t* const words = layers.sight.opaque.line(false, line);
      const int shift = box.first.x & 63;
      std::uint64_t bits = words[box.first.x >> 6] >> shift | words[box.last.x >> 6]
                                                                  << 1U << (63 - shift);
      bits &= (std::uint64_t{1} << box.columns()) - 1;
      std::size_t next = found;
      found += as_size(std::popcount(bits));
      do { // Four at a time, past the last, so that the loop's end is foreseen.
        for (const std::size_t end = next + 4; next < end; ++next, bits &= bits - 1) {
          cells[0][next] = static_cast<std::int16_t>(box.first.x + std::countr_zero(bits));
          cells[1][next] = static_cast<std::int16_t>(line);
        }
      } while (bits != 0);
    }
    count = found;
    return found <= most;
  }

  std::array<std::array<std::int16_t, most + 64>, 2> cells{}; ///< Each x, and each y.
  std::size_t count = 0;
};

class WITS_PER_TARGET Sightings {
public:
  static constexpr int widest = 15;

  /// The walls' box must hold the window and every eye.
  Sightings(const NearWalls& walls, const Box& window) : walls_{&walls}, window_{window} {}

  /// Sets a bit, from 0 to 7, for each cell that the eye sees.
  void add(Cell eye, unsigned bit) {
    add_quarters(0, eye, window_, bit);
    add_quarters(1, turned(eye), {turned(window_.first), turned(window_.last)}, bit);
  }

  [[nodiscard]] WITS_INLINE std::uint8_t at(Cell cell) const {
    const std::size_t x = as_size(cell.x - window_.first.x);
    const std::size_t y = as_size(cell.y - window_.first.y);
    return static_cast<std::uint8_t>(seen_[0][x % 4][y] >> x / 4 * 8 |
                                     seen_[1][y % 4][x] >> y / 4 * 8);
  }

private:
  static constexpr std::size_t lanes = 16;
  static constexpr int point = 22; ///< The binary places of a column. Rounding stays below `hair`.
  static constexpr int hair = 1 << (point - 8);

  /// For each row, two rays to each cell: a hair to one side of its centre, and a hair to the
  /// other.
  using Rays = std::array<std::uint32_t, lanes>;

  /// The slope of half a cell at each depth.
  static constexpr auto half_over = [] {
    std::array<int, NearWalls::widest> halves{};
    for (int depth = 1; depth < NearWalls::widest; ++depth) {
      halves[as_size(depth)] = (1 << (point - 1)) / depth;
    }
    return halves;
  }();

  static constexpr Cell turned(Cell cell) { return {cell.y, cell.x}; }

  WITS_INLINE static std::uint32_t ray(int number) {
    return 1U << lesser(greater(number, 0), 2 * widest);
  }
  /// The first ray past a column, which is counted from the one before the window.
  WITS_INLINE static std::uint32_t ray_past(int column) {
    return ray(((column + hair) >> point) + ((column - hair) >> point));
  }

  /// Of 32 walls, those above or below the eye whose shadows could fall on the window, which is
  /// given as seen from the eye.
  [[nodiscard]] WITS_INLINE static std::uint32_t
  in_the_way(const std::int16_t* xs, const std::int16_t* ys, Cell eye, const Box& window) {
    using Short = std::int16_t;
    const auto narrow = [](int number) WITS_INLINE_LAMBDA { return static_cast<Short>(number); };
    const int nearest = magnitude(window.nearest_to({}).y);
    const int farthest = greater(-window.first.y, window.last.y);
    const Short left_depth = narrow(window.first.x > 0 ? farthest : nearest);
    const Short right_depth = narrow(window.last.x < 0 ? farthest : nearest);
    const Short eye_x = narrow(eye.x);
    const Short eye_y = narrow(eye.y);
    const Short left = narrow(2 * window.first.x);
    const Short right = narrow(2 * window.last.x);
    const Short top = narrow(lesser(window.first.y, 0));
    const Short bottom = narrow(greater(window.last.y, 0));
    std::array<std::uint8_t, 32> counts; // NOLINT(*-member-init): filled below
    for (std::size_t lane = 0; lane < counts.size(); ++lane) {
      const Short x = narrow(xs[lane] - eye_x);
      const Short y = narrow(ys[lane] - eye_y);
      const Short depth = greater(y, narrow(eye_y - ys[lane]));
      const Short aside = greater(x, narrow(eye_x - xs[lane]));
      const unsigned is_beside = unsigned{aside <= depth} & unsigned{depth > 0};
      counts[lane] = static_cast<std::uint8_t>(
          unsigned{y > top} & unsigned{y < bottom} & is_beside &
          unsigned{narrow(narrow(2 * x + 1) * left_depth) >= narrow(left * depth)} &
          unsigned{narrow(narrow(2 * x - 1) * right_depth) <= narrow(right * depth)});
    }
    return bits_of(counts);
  }

  /// The two quarters that lie above and below the eye. For axis 1, x and y have changed places.
  WITS_NOINLINE void add_quarters(std::size_t axis, Cell eye, const Box& given, unsigned bit) {
    const Box window{{given.first.x - eye.x, given.first.y - eye.y},
                     {given.last.x - eye.x, given.last.y - eye.y}};
    if (greater(-window.first.y, window.last.y) < magnitude(window.nearest_to({}).x)) {
      return;
    }
    const int middle = 1 - window.first.x;
    std::array<int, lanes> rows;                    // NOLINT(*-member-init): filled below
    for (int lane = 0; lane < int{lanes}; ++lane) { // With a size_t, g++ would count in wide lanes.
      rows[as_size(lane)] = window.first.y + lane;
    }
    Rays hidden; // NOLINT(*-member-init): filled below
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const int depth = magnitude(rows[lane]);
      hidden[lane] = ~(ray(2 * (middle + depth)) - ray(2 * (middle - depth - 1)));
    }
    for (std::size_t first = 0; first < walls_->count; first += 64) {
      const std::int16_t* const xs = &walls_->cells[axis][first];
      const std::int16_t* const ys = &walls_->cells[1 - axis][first];
      const std::size_t count = lesser<std::size_t>(walls_->count - first, 64);
      std::uint64_t walls = 0;
      for (std::size_t part = 0; part < count; part += 32) {
        walls |= std::uint64_t{in_the_way(xs + part, ys + part, eye, window)} << part;
      }
      walls &= ~std::uint64_t{0} >> (64 - count);
      for_each_bit(walls, [&](unsigned wall) WITS_INLINE_LAMBDA {
        const int y = ys[wall] - eye.y;
        const int above = y < 0 ? -1 : 0;
        const int half = (half_over[as_size(magnitude(y))] ^ above) - above;
        const int low = (2 * (xs[wall] - eye.x) - 1) * half;
        const int high = low + 2 * half;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          const int row = rows[lane];
          const std::uint32_t shadow = ray_past(row * high + middle * (1 << point)) -
                                       ray_past(row * low + middle * (1 << point));
          hidden[lane] |= shadow & -std::uint32_t{(row ^ above) > (y ^ above)};
        }
      });
    }
    for (std::size_t part = 0; part < 4; ++part) {
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        seen_[axis][part][lane] |= (~(hidden[lane] & hidden[lane] >> 1U) >> 2 * part & 0x0101'0101U)
                                   << bit;
      }
    }
  }

  const NearWalls* walls_;
  Box window_;
  std::array<std::array<Rays, 4>, 2> seen_{}; ///< A byte for each cell, by rows and by columns.
};

} // namespace wits::board::detail
