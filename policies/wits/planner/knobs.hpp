// Knobs that change which route is the best.
#pragma once

#include <wits/core/weight.hpp>

namespace wits::planner {

/// For how many turns an ally or a neutral is expected to stay in the way. A unit goes round only
/// where the detour costs less than that many turns' action points.
struct WaitTurns {
  static constexpr float by_default = 1.5F;
  static constexpr Bounds allowed{1, 1000};
};

/// The action points that one unit of the scene's `danger` is worth. Danger steers routes and
/// counts in a plan's rank, but is never paid from the budget.
struct AvoidDanger {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{0, 10'000};
};

/// A cell with a lower walk_cost counts as having this one. It lets the search be directed on a
/// grid whose costs are not whole numbers, and directed more sharply where they are all large.
struct LeastWalkCost {
  static constexpr float by_default = 0;
  static constexpr Bounds allowed{0, 10'000, true};
};

} // namespace wits::planner
