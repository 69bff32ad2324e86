// What the stock policies work out from a unit's facts.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::planner::detail {

/// No adjacent cell is farther away than this.
inline constexpr float melee_range = 1.5F;

/// From 0 to 1. A unit with no maximum counts as unhurt.
WITS_INLINE float health_share(const auto& unit) {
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

/// How far from the user an ability can do harm.
WITS_INLINE float reach_of(const auto& ability) {
  return fact::range.value_or(1.F, ability) + fact::blast_radius.value_or(0.F, ability);
}

WITS_INLINE constexpr bool is_ranged(Purpose purpose) {
  return purpose == Purpose::shoot || purpose == Purpose::nuke;
}
WITS_INLINE constexpr bool does_harm(Purpose purpose) {
  return purpose == Purpose::strike || is_ranged(purpose);
}

/// Calls `visit(ability)` if the unit has an ability with this index.
WITS_INLINE void with_ability(const auto& unit, int index, const auto& visit) {
  const Options abilities{fact::abilities(unit)};
  if (index >= 0 && static_cast<std::size_t>(index) < abilities.size()) {
    if (const auto& ability = abilities[static_cast<std::size_t>(index)];
        kit::is_present(ability)) {
      visit(ability);
    }
  }
}

} // namespace wits::planner::detail
