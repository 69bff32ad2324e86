// When a fight has stalled, for the Tactician and the Planner.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/core/weight.hpp>

namespace wits {
namespace fact {
WITS_DEFINE_FACT(quiet_rounds); ///< Of a scene: the rounds since a unit last lost health.
} // namespace fact

/// After this many of the scene's `quiet_rounds` a fight has stalled, and units give up caution.
struct Patience {
  static constexpr float by_default = 4;
  static constexpr Bounds allowed{1, 1'000'000};
};

} // namespace wits
