// What an agent carries from one decision to the next.
#pragma once

#include <wits/core/math.hpp>
#include <wits/utility/pick.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::utility {

/// A plain value with no pointers: copy it, save it, roll it back. Time is in the game's own unit.
template <std::size_t OptionCount>
struct Memory {
  std::int64_t target = detail::none;
  std::int32_t option = detail::none; ///< The current option.
  float commitment_left = 0;
  std::array<float, OptionCount> cooldown_left{}; ///< The current option's has yet to start.

  /// Lets time pass. A negative or NaN amount changes nothing.
  constexpr void advance(float elapsed) {
    if (!(elapsed > 0)) {
      return;
    }
    commitment_left = larger(0, commitment_left - elapsed);
    std::int32_t index = 0;
    for (float& left : cooldown_left) {
      left = index++ == option ? left : larger(0, left - elapsed);
    }
  }

  /// Ends the current option, as when it is done or has failed. Its cool-down starts.
  constexpr void finish() {
    option = detail::none;
    target = detail::none;
    commitment_left = 0;
  }

  friend constexpr bool operator==(const Memory&, const Memory&) = default;
};

} // namespace wits::utility
