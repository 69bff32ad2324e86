// The knobs that belong to no one policy.
#pragma once

#include <wits/core/weight.hpp>
#include <wits/overlook.hpp>
#include <wits/patience.hpp>

namespace wits {

/// For how many turns an ally or a neutral is expected to stay in the way. A unit goes round only
/// where the detour costs less than that many turns' action points.
struct WaitTurns {
  static constexpr float by_default = 1.5F;
  static constexpr Bounds allowed{1, 1000};
};

/// The action points that one unit of the scene's `danger` is worth. Danger steers routes and
/// counts in a plan's rank, but is never paid from the budget. It needs no listing.
struct AvoidDanger : kit::Judgement {
  static constexpr float by_default = 1;
  static constexpr Bounds allowed{0, 10'000};
};

} // namespace wits
