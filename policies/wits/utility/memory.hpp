// What an agent carries from one decision to the next.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/utility/pick.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace wits::utility {
namespace detail {

/// Takes `elapsed` from a timer. A float rounds a step that is small beside it, or loses the step
/// altogether, so a timer with thousands of steps to go carries its rounding error to the next one.
WITS_PER_TARGET constexpr void count_down(float& left, float& error, float elapsed) {
  constexpr float many_steps = 4096;
  if (left > many_steps * elapsed && left < infinity) {
    const double exact =
        static_cast<double>(left) + (static_cast<double>(error) - static_cast<double>(elapsed));
    left = static_cast<float>(exact);
    error = static_cast<float>(exact - static_cast<double>(left));
  } else {
    left = larger(0, left - elapsed);
    error = 0;
  }
}

} // namespace detail

/// A plain value with no pointers: copy it, save it, roll it back. Time is in the game's own unit.
template <std::size_t OptionCount>
struct Memory {
  std::int64_t target = detail::none; ///< The current option's target.
  std::int32_t option = detail::none; ///< The current option.
  float commitment_left = 0;
  /// The current option's cool-down does not run until that option ends.
  std::array<float, OptionCount> cooldown_left{};
  /// The rounding error of each cool-down, and last of the commitment.
  std::array<float, OptionCount + 1> rounding{};
  float time_limit = 0; ///< The current option's GiveUpAfter, and how much of it has passed.
  float time_spent = 0;
  /// What was last given up, and for how long it is still vetoed.
  std::int64_t given_up_target = detail::none;
  std::int32_t given_up_option = detail::none;
  float given_up_left = 0;

  /// Lets time pass. A negative or NaN amount changes nothing.
  WITS_PER_TARGET constexpr void advance(float elapsed) {
    if (!(elapsed > 0)) {
      return;
    }
    detail::count_down(commitment_left, rounding.back(), elapsed);
    std::size_t index = 0;
    for (float& left : cooldown_left) {
      if (static_cast<std::int32_t>(index) != option) {
        detail::count_down(left, rounding[index], elapsed);
      }
      ++index;
    }
    given_up_left = larger(0, given_up_left - elapsed);
    if (time_limit > 0) {
      time_spent += elapsed;
      if (time_spent >= time_limit) {
        given_up_target = target;
        given_up_option = option;
        given_up_left = time_limit;
        finish();
      }
    }
  }

  /// Ends the current option, as when it is done or has failed. Its cool-down starts.
  WITS_PER_TARGET constexpr void finish() {
    option = detail::none;
    target = detail::none;
    commitment_left = 0;
    rounding.back() = 0;
    time_limit = 0;
    time_spent = 0;
  }

  friend constexpr bool operator==(const Memory&, const Memory&) = default;
};

} // namespace wits::utility
