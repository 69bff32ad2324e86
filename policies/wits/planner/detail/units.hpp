// What the stock policies work out from a unit's facts.
#pragma once

#include <wits/board/cell.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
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
inline int coordinate(Along along) {
  if constexpr (std::is_floating_point_v<Along> || sizeof(Along) > sizeof(int)) {
    constexpr int limit = 1 << 30;
    const auto wide = static_cast<double>(along);
    return -limit < wide && wide < limit ? static_cast<int>(along) : -limit;
  } else {
    return static_cast<int>(along);
  }
}

inline Cell cell_of(const auto& unit) {
  const auto& position = fact::position(unit);
  return {detail::coordinate(fact::x(position)), detail::coordinate(fact::y(position))};
}

/// A game's own search knows nothing of bodies, so with one every unit takes up one cell.
template <class Paths, class Unit>
concept HasBodies = HasStockSearch<Paths> && fact::radius.known<Unit>;

template <class Paths, class Unit>
WITS_INLINE board::Body body_of(const Unit& unit) {
  board::Body body{detail::cell_of(unit)};
  if constexpr (HasBodies<Paths, Unit>) {
    body.size = board::size_of_radius(static_cast<float>(fact::radius(unit)));
  }
  if constexpr (is_board_paths<Paths>) {
    body.kind = fact::mover.value_or(0, unit);
  }
  return body;
}

/// Whether a unit has abilities, and they have this fact.
template <class Unit, class Fact>
concept AbilitiesState = fact::abilities.known<Unit> && requires(const Unit& unit) {
  requires Fact::template known<decltype(Options{fact::abilities(unit)}[0])>;
};

/// Whether an ability has uses left. A negative number of them means no limit.
inline bool usable(const auto& ability) {
  const float uses = fact::uses_left.value_or(1.F, ability);
  return uses > 0 || uses < 0;
}

bool has_cooldown(const auto& ability) { return fact::cooldown.value_or(0.F, ability) > 0; }

/// How often an ability can be used in one turn with so many action points.
float uses_within(const auto& ability, float points) {
  const auto cost = static_cast<float>(fact::cost(ability));
  const bool repeats =
      cost > 0 && !detail::has_cooldown(ability) && !fact::ends_turn.value_or(false, ability);
  const float left = fact::uses_left.value_or(-1.F, ability);
  const float most = smaller(left < 0 ? infinity : left, Budget::most_plans);
  const float uses = repeats ? points / cost : only_if(cost <= points, 1);
  return uses >= 1 ? static_cast<float>(static_cast<int>(smaller(uses, most))) : 0;
}

/// Whether a strike's least range rules out the cells beside its user, as a pike's does. It then
/// reaches as a shot does.
constexpr bool is_long_strike(float least_range) { return least_range > 1; }

/// How far from the user an ability can do harm.
inline float reach_of(const auto& ability) {
  return fact::range.value_or(1.F, ability) + fact::blast_radius.value_or(0.F, ability);
}

constexpr bool is_ranged(Purpose purpose) {
  return purpose == Purpose::shoot || purpose == Purpose::nuke;
}
constexpr bool does_harm(Purpose purpose) {
  return purpose == Purpose::strike || is_ranged(purpose);
}

/// Calls `visit(ability)` if the unit has an ability with this index.
inline void with_ability(const auto& unit, int index, const auto& visit) {
  const Options abilities{fact::abilities(unit)};
  if (index >= 0 && static_cast<std::size_t>(index) < abilities.size()) {
    if (const auto& ability = abilities[static_cast<std::size_t>(index)];
        kit::is_present(ability)) {
      visit(ability);
    }
  }
}

} // namespace wits::planner::detail
