// How a series of games went, and how sure that is.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/weight.hpp>

#include <cstddef>
#include <cstdint>

namespace wits {

/// What a game's match function gives.
enum class Winner : std::uint8_t { first, second, nobody };

/// From the side of one of the two AIs.
struct WinRecord {
  std::size_t wins = 0;
  std::size_t losses = 0;
  std::size_t draws = 0;

  /// The sum, over the pairs of games, of the squares of their mean scores.
  float squared_pairs = 0;

  [[nodiscard]] std::size_t games() const { return wins + losses + draws; }

  /// A draw counts as half a win.
  [[nodiscard]] float win_rate() const {
    return ratio(static_cast<float>(wins) + static_cast<float>(draws) / 2,
                 static_cast<float>(games()));
  }

  /// Wilson's 95 % interval. Where the two games on a seed tend to end alike they count as fewer
  /// than two, which widens it.
  [[nodiscard]] Bounds interval() const {
    constexpr float z = 1.959964F;
    const auto played = static_cast<float>(games());
    const float rate = win_rate();
    const float spread = rate * (1 - rate);
    const float pair_variance = ratio(2 * squared_pairs, played) - rate * rate;
    const float count = 2 * pair_variance > spread ? played * spread / (2 * pair_variance) : played;
    if (!(count > 0)) {
      return {0, 1};
    }
    const float centre = rate * count + z * z / 2;
    const float reach = z * square_root(count * spread + z * z / 4);
    return {larger(0, (centre - reach) / (count + z * z)),
            smaller(1, (centre + reach) / (count + z * z))};
  }
};

} // namespace wits
