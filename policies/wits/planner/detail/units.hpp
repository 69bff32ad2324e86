// What the stock policies work out from a unit's facts.
#pragma once

#include <wits/core/config.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>

#include <type_traits>

namespace wits::planner::detail {

/// No adjacent cell is farther away than this.
inline constexpr float melee_range = 1.5F;

/// From 0 to 1. A unit with no maximum counts as unhurt.
inline float health_share(const auto& unit) {
  const auto most = static_cast<float>(fact::max_health(unit));
  return most > 0 ? static_cast<float>(fact::health(unit)) / most : 1;
}

/// A number that is NaN, or too large for an int, is far off any grid.
template <class Along>
WITS_INLINE int coordinate(Along along) {
  if constexpr (std::is_floating_point_v<Along> || sizeof(Along) > sizeof(int)) {
    constexpr int limit = 1 << 30;
    const auto wide = static_cast<double>(along);
    return -limit < wide && wide < limit ? static_cast<int>(along) : -limit;
  } else {
    return static_cast<int>(along);
  }
}

WITS_INLINE Cell cell_of(const auto& unit) {
  const auto& position = fact::position(unit);
  return {detail::coordinate(fact::x(position)), detail::coordinate(fact::y(position))};
}

/// Whether an ability has uses left.
WITS_INLINE bool usable(const auto& ability) { return fact::uses_left.value_or(1.F, ability) > 0; }

} // namespace wits::planner::detail
