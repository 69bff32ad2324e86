// A scene's units, obstacles and grid, for any kit whose units stand on a field.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/planner/facts.hpp>
#include <wits/stance.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/trace/stage.hpp>

#include <algorithm>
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

/// A large grid is cut to a window round the actor. It moves in strides, so decisions share it.
Map map_round(Point centre, const auto& grid, float corner) {
  constexpr int side = 128;
  constexpr int stride = 32;
  const auto span_of = [](float middle, int length) {
    const int cell = static_cast<int>(smaller(larger(0, middle), static_cast<float>(length)));
    const int first = std::clamp((cell - side / 2 + stride / 2) / stride * stride, 0,
                                 length > side ? length - side : 0);
    return std::array{first, length > side ? first + side : length};
  };
  const auto [left, right] = span_of(centre[0], static_cast<int>(fact::columns(grid)));
  const auto [top, bottom] = span_of(centre[1], static_cast<int>(fact::rows(grid)));
  Map map{{static_cast<float>(left) + corner, static_cast<float>(top) + corner}, {}};
  for (int y = top; y < bottom; ++y) {
    std::string& row = map.rows.emplace_back();
    for (int x = left; x < right; ++x) {
      const char floor = fact::walk_cost(grid, x, y) > 0 ? '.' : '~';
      row += fact::blocks_sight.value_or(false, grid, x, y) ? '#' : floor;
    }
  }
  return map;
}

/// A board of squares, with the facts of a grid.
template <class Board>
struct BoardAsGrid {
  const Board& board;

  [[nodiscard]] int columns() const { return board.columns(); }
  [[nodiscard]] int rows() const { return board.rows(); }
  [[nodiscard]] bool walk_cost(int x, int y) const { return board.fits({{x, y}}); }
  [[nodiscard]] bool blocks_sight(int x, int y) const { return board.blocks_sight({x, y}); }
};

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
  if constexpr (fact::obstacles.readable<Scene>) {
    kit::for_each_present(fact::obstacles(scene), [&](std::size_t, const auto& obstacle) {
      decision.obstacles.push_back(
          {detail::point_of(obstacle).value_or(Point{}), fact::radius.value_or(0.F, obstacle)});
    });
  }
  if constexpr (fact::grid.readable<Scene>) {
    stage.map =
        detail::map_round(decision.units[actor].at.value_or(Point{}), fact::grid(scene), corner);
  } else if constexpr (fact::board.readable<Scene>) {
    using Board = std::remove_cvref_t<decltype(kit::pointee(fact::board(scene)))>;
    if constexpr (requires { requires !Board::Shape::is_hex; }) {
      stage.map = detail::map_round(decision.units[actor].at.value_or(Point{}),
                                    BoardAsGrid<Board>{kit::pointee(fact::board(scene))}, -0.5F);
    }
  }
  return true;
}

} // namespace wits::trace::detail
