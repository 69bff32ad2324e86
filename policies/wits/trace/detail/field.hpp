// A scene's units, obstacles and grid, for any kit whose units stand on a field.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/facts.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/trace/detail/map.hpp>
#include <wits/trace/detail/statuses.hpp>
#include <wits/trace/stage.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

namespace wits::trace::detail {

/// Teams of any type become numbers: their own if they are numbers, or else their first unit's.
std::uint32_t team_number(const auto& units, std::size_t index) {
  const auto team = fact::team(units[index]);
  if constexpr (std::is_integral_v<decltype(team)> || std::is_enum_v<decltype(team)>) {
    return static_cast<std::uint32_t>(team);
  } else {
    std::uint32_t first = 0;
    while (first < index && !(kit::is_present(units[first]) && fact::team(units[first]) == team)) {
      ++first;
    }
    return first;
  }
}

inline const char* stance_name(kit::Stance stance) {
  constexpr std::array names{"ally", "foe", "neutral", "unseen"};
  const auto index = static_cast<std::size_t>(stance);
  return index < names.size() ? names[index] : "";
}

/// Reads a scene's units, obstacles and grid, and says whether the actor is among the units.
/// `corner` is where cell (0, 0) begins.
template <class Scene>
bool read_field(Stage& stage, const Scene& scene, std::size_t actor,
                [[maybe_unused]] float corner) {
  Decision& decision = stage.decision;
  const Options units{fact::units(scene)};
  if (actor >= units.size() || !kit::is_present(units[actor])) {
    return false;
  }
  for (std::size_t index = 0; index < units.size(); ++index) {
    Unit& unit = decision.units.emplace_back(Unit{numbered("unit", index)});
    if (!kit::is_present(units[index])) {
      continue;
    }
    unit = detail::unit_of(units[index], unit.name);
    unit.at = detail::point_of(units[index]);
    unit.radius = fact::radius.value_or(0.F, units[index]);
    unit.statuses = detail::statuses_of(kit::pointee(units[index]));
    if constexpr (fact::row.readable<decltype(units[index])>) {
      unit.row = static_cast<std::uint32_t>(fact::row(units[index]));
    }
    if constexpr (fact::in_reserve.readable<decltype(units[index])>) {
      unit.benched = static_cast<bool>(fact::in_reserve(units[index]));
    }
    if constexpr (fact::team.known<decltype(units[index])>) {
      unit.team = detail::team_number(units, index);
    }
    if constexpr (kit::HasStances<Scene, decltype(units[index])>) {
      unit.stance = stance_name(index == actor ? kit::Stance::ally
                                               : kit::stance_of(scene, kit::pointee(units[actor]),
                                                                kit::pointee(units[index])));
    }
  }
  decision.actor = static_cast<std::uint32_t>(actor);
  decision.title = decision.units[actor].name;
  stage.skills.resize(units.size());
  detail::read_cooling_down(stage, kit::pointee(units[actor]));
  if constexpr (fact::obstacles.readable<Scene>) {
    kit::for_each_present(fact::obstacles(scene), [&](std::size_t, const auto& obstacle) {
      decision.obstacles.push_back(
          {detail::point_of(obstacle).value_or(Point{}), fact::radius.value_or(0.F, obstacle)});
    });
  }
  [[maybe_unused]] const Point centre = decision.units[actor].at.value_or(Point{});
  if constexpr (fact::board.readable<Scene>) {
    stage.map = detail::map_of_board(centre, kit::pointee(fact::board(scene)));
  } else if constexpr (fact::grid.readable<Scene>) {
    stage.map = detail::map_of_grid(centre, fact::grid(scene), corner);
  }
  // Bodies fill whole cells where units stand on their middles.
  if (!stage.map.rows.empty() && !stage.map.hexes && (corner < 0 || fact::board.readable<Scene>)) {
    for (Unit& unit : decision.units) {
      if (const int size = board::size_of_radius(unit.radius); size > 1) {
        unit.size = static_cast<std::uint32_t>(size);
      }
    }
  }
  return true;
}

} // namespace wits::trace::detail
