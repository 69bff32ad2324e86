// A Tactician's aims, areas and cells, as a trace labels and draws them.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/traced.hpp>
#include <wits/trace/detail/figure.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/stage.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

namespace wits::trace::detail {

inline Point point_at(tactician::Vec2 position) { return {position.x, position.y}; }

inline tactician::TracedAim aim_of(const Bundle& bundle) {
  return {bundle.skill, bundle.target, bundle.aim_point, bundle.aim};
}

/// A skill on a unit or on a point of the ground, or moving alone.
inline Option option_for(const Stage& stage, Index actor, const tactician::TracedAim& aim) {
  if (aim.skill == Bundle::none) {
    return {"Move or wait"};
  }
  Option option{skill_name(stage, actor, aim.skill, "skill")};
  if (aim.aim_point == Bundle::none) {
    aim_at_unit(option, stage, aim.target);
  } else {
    option.aim_at = point_at(aim.aim);
    option.label += " on " + figures(*option.aim_at);
  }
  return option;
}

/// The shape of the ground: open, or tiled with squares or hexes.
struct Tiling {
  using Layout = tactician::Layout;
  static constexpr float hex_pitch = 0.8660254F; ///< Between two rows of hexes: sqrt(3) / 2.
  static constexpr float widest_in_cells = 6;    ///< A wider circle is drawn as a disc.

  Layout layout = Layout::open_ground;
  float cell_size = 1;

  [[nodiscard]] bool has_hexes() const {
    return layout == Layout::pointy_hexes || layout == Layout::flat_hexes;
  }

  /// Flat hexes are pointy ones with x and y swapped.
  [[nodiscard]] Point scaled(float across, float down) const {
    return layout == Layout::flat_hexes ? Point{down * cell_size, across * cell_size}
                                        : Point{across * cell_size, down * cell_size};
  }

  [[nodiscard]] std::vector<Point> corners() const {
    if (has_hexes()) {
      constexpr float tip = 0.5F / hex_pitch;
      return {scaled(0, -tip), scaled(0.5F, -tip / 2), scaled(0.5F, tip / 2),
              scaled(0, tip),  scaled(-0.5F, tip / 2), scaled(-0.5F, -tip / 2)};
    }
    if (layout == Layout::open_ground || layout == Layout::no_map) {
      return {};
    }
    return {scaled(-0.5F, -0.5F), scaled(0.5F, -0.5F), scaled(0.5F, 0.5F), scaled(-0.5F, 0.5F)};
  }

  /// The centres of the cells within so many steps of one.
  [[nodiscard]] std::vector<Point> cells_round(tactician::Vec2 centre, int steps) const {
    std::vector<Point> cells;
    for (int row = -steps; row <= steps; ++row) {
      for (int column = -steps; column <= steps; ++column) {
        const auto across = static_cast<float>(column);
        const auto down = static_cast<float>(row);
        const Point offset =
            has_hexes() ? scaled(across + down / 2, down * hex_pitch) : scaled(across, down);
        const int diagonal =
            has_hexes() ? std::abs(column + row) : std::abs(column) + std::abs(row);
        if (layout == Layout::squares || diagonal <= steps) {
          cells.push_back({centre.x + offset[0], centre.y + offset[1]});
        }
      }
    }
    return cells;
  }

  /// Nothing for a single target, or for a shape of the game's own.
  [[nodiscard]] std::optional<Area> area_of(const tactician::TracedAim& aim) const {
    using Kind = tactician::TracedArea::Kind;
    constexpr float radians_per_degree = 3.14159265F / 180;
    const float size = larger(0, aim.area.size);
    const float reach = aim.area.range * cell_size;
    switch (aim.area.kind) {
    case Kind::circle:
      return layout != Layout::open_ground && size <= widest_in_cells
                 ? Area{.cells = cells_round(aim.aim, static_cast<int>(size))}
                 : Area{.radius = size * cell_size};
    case Kind::line:
      return Area{.width = 2 * size * cell_size, .reach = reach};
    case Kind::cone:
      return Area{.half_angle = size / 2 * radians_per_degree, .reach = reach};
    default:
      return std::nullopt;
    }
  }
};

} // namespace wits::trace::detail
