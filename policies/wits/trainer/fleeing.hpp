// Running away.
#pragma once

#include <wits/trainer/action.hpp>

#include <limits>

namespace wits {

/// Flees whenever the user is not trapped.
struct CanFlee {
  static void offer(const auto& view, auto& offers) {
    const BattleAction flight = view.action(BattleAction::Kind::flee);
    if (view.is_trapped()) {
      offers.refuse(flight, "the user is trapped");
    } else {
      // Above everything, yet finite, so that selectors and traces can do sums with it.
      offers.add(flight, (std::numeric_limits<float>::max)());
    }
  }
};

} // namespace wits
