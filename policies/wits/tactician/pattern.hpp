// The positions that a unit considers, worked out once and scaled to each movement radius.
#pragma once

#include <wits/core/result.hpp>
#include <wits/facts.hpp>
#include <wits/tactician/detail/positions/blocks.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace wits {

/// Offsets from the start, where 1 is the movement radius. Making one allocates, so make it at load
/// time; any number of units and threads can share it. A bad one is reported by the decision.
class Pattern {
  using Vec2 = tactician::Vec2;

public:
  static constexpr std::size_t most_positions = 65'536;

  /// The start and evenly spaced rings out to the movement radius, `count` positions in all.
  WITS_PER_TARGET static Pattern rings(std::size_t count) {
    if (count == 0 || count > most_positions) {
      return Pattern{wrong_count};
    }
    std::size_t ring_count = 1;
    while (3 * (ring_count + 1) * (ring_count + 2) < count) {
      ++ring_count;
    }
    std::vector<Vec2> points{{0, 0}};
    for (std::size_t ring = 1; ring <= ring_count; ++ring) {
      const std::size_t so_far = (count - 1) * ring * (ring + 1) / (ring_count * (ring_count + 1));
      const std::size_t on_ring = so_far + 1 - points.size();
      // Just short, so that rounding does not carry the outer ring past the radius.
      const float radius = 0.99999F * static_cast<float>(ring) / static_cast<float>(ring_count);
      for (std::size_t step = 0; step < on_ring; ++step) {
        const double turns = static_cast<double>(step) / static_cast<double>(on_ring);
        points.push_back(tactician::detail::direction_at(turns) * radius);
      }
    }
    return Pattern{std::move(points)};
  }

  /// The start and a game's own offsets: any range of things with an x and a y, within 1 of (0, 0).
  template <class Offsets>
  WITS_PER_TARGET static Pattern of(Offsets&& offsets) {
    std::vector<Vec2> points{{0, 0}};
    for (const auto& offset : offsets) {
      const Vec2 point{static_cast<float>(fact::x(offset)), static_cast<float>(fact::y(offset))};
      if (!within(point, points[0], 1.00001F)) {
        return Pattern{
            Error{Problem::bad_input, "a pattern's offsets must lie within 1 of (0, 0)"}};
      }
      if (point != points[0]) {
        points.push_back(point);
      }
      if (points.size() > most_positions) {
        return Pattern{wrong_count};
      }
    }
    return Pattern{std::move(points)};
  }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] std::size_t size() const { return blocks_.size; }

  /// The order keeps neighbours together; it is not the order in which offsets were given.
  Vec2 operator[](std::size_t index) const { return {blocks_.x[index], blocks_.y[index]}; }

  friend const tactician::detail::PatternBlocks& blocks_of(const Pattern& pattern) {
    return pattern.blocks_;
  }

private:
  static constexpr Error wrong_count{Problem::over_limit,
                                     "a pattern has from 1 to 65,536 positions"};

  WITS_PER_TARGET explicit Pattern(Error error) : status_{error} {}

  WITS_PER_TARGET explicit Pattern(std::vector<Vec2> points) : blocks_{points} {}

  Status status_;
  tactician::detail::PatternBlocks blocks_;
};

} // namespace wits
