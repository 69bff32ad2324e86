// How ranges and areas are measured: in a straight line, or in the whole cells of a grid.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/detail/positions/big_bodies.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/shapes.hpp>
#include <wits/tactician/traced.hpp>

#include <type_traits>

namespace wits::tactician::detail {

// Where a metric measures between two bodies, `extra` is the sum of their extra cells.

struct OpenGround {
  using Bodies = NoBigBodies;
  static constexpr bool has_big_bodies = false;
  static constexpr Layout layout = Layout::open_ground;
  static constexpr float cell_size = 1;

  WITS_INLINE static auto length(const auto& from, const auto& to, float /*extra*/) {
    return distance(from, to);
  }
  WITS_INLINE static auto at_most(const auto& from, const auto& to, float range, float /*extra*/) {
    return within(from, to, range);
  }
  WITS_INLINE static auto at_least(const auto& from, const auto& to, float range, float /*extra*/) {
    return squared_distance(from, to) >= range * range;
  }

  /// A straight distance that holds everything within a range.
  WITS_INLINE static float enclosing(float range, float /*extra*/ = 0) { return range; }
  WITS_INLINE static float body_radius(float given) { return given; }

  template <class Shape>
  WITS_INLINE static const Shape& adapted(const Shape& shape) {
    return shape; // NOLINT(bugprone-return-const-ref-from-parameter): used within one expression
  }
};

template <class Shape>
inline constexpr bool is_circle = false;
template <Anchor Centre>
inline constexpr bool is_circle<Circle<Centre>> = true;

template <class Cells, bool UnitsHaveRadius>
struct OnGrid {
  using Grid = Cells;
  static constexpr bool has_big_bodies =
      UnitsHaveRadius &&
      (Grid::layout == Layout::squares || Grid::layout == Layout::squares_without_diagonals);
  using Bodies = std::conditional_t<has_big_bodies, BigBodies<Grid>, NoBigBodies>;
  static constexpr Layout layout = Grid::layout;
  static constexpr float cell_size = Grid::cell_size;

  WITS_INLINE static auto length(const auto& from, const auto& to,
                                 [[maybe_unused]] const auto& extra) {
    if constexpr (has_big_bodies) {
      return Bodies::steps(from, to, extra);
    } else {
      return Grid::steps(from, to);
    }
  }
  WITS_INLINE static auto at_most(const auto& from, const auto& to, float range,
                                  const auto& extra) {
    return length(from, to, extra) <= range;
  }
  WITS_INLINE static auto at_least(const auto& from, const auto& to, float range, float extra) {
    return length(from, to, extra) >= range;
  }

  WITS_INLINE static float enclosing(float range, float extra = 0) {
    return ((has_big_bodies ? range + 0.71F * extra : range) + 1) * longest_step * cell_size;
  }
  WITS_INLINE static float body_radius(float /*given*/) { return body_in_cells * cell_size; }

  /// Whether an offset from the centre of one hex ends near the centre of another.
  WITS_INLINE static bool is_hex_centre(Vec2 offset) {
    const Vec2 across = Grid::centre(1, 0);
    const Vec2 down = Grid::centre(0, 1);
    const auto is_whole = [&](float area) WITS_INLINE_LAMBDA {
      const float cells = absolute(area / cross(across, down));
      return absolute(cells - ((cells + 0x1p23F) - 0x1p23F)) < 0.25F;
    };
    return is_whole(cross(offset, down)) && is_whole(cross(across, offset));
  }

  /// The cells within so many steps of its centre.
  template <Anchor Centre>
  struct CellCircle {
    static constexpr Anchor anchor = Centre;
    Circle<Centre> given;

    template <class Real>
    [[nodiscard]] WITS_INLINE auto area(const Point<Real>& /*from*/, const Point<Real>& aim,
                                        float /*range*/) const {
      return [aim, steps = larger(given.radius, 0)](const Disc<Real>& unit) WITS_INLINE_LAMBDA {
        return at_most(aim, unit.centre, steps, Bodies::extra_cells(unit.radius));
      };
    }
    /// It lies round the whole of a caster that aims at itself, and else round the target's nearest
    /// cell.
    [[nodiscard]] auto area_between(const Disc<float>& caster, const Disc<float>& target,
                                    float /*range*/) const
      requires has_big_bodies
    {
      const bool is_own = caster.centre == target.centre && caster.radius == target.radius;
      return [aim = is_own ? caster.centre : Bodies::nearest_cell(target, caster.centre),
              extra = is_own ? Bodies::extra_cells(caster.radius) : 0,
              steps = larger(given.radius, 0)](const Disc<float>& unit) {
        return at_most(aim, unit.centre, steps, extra + Bodies::extra_cells(unit.radius));
      };
    }
    [[nodiscard]] WITS_INLINE float extent(float range) const {
      return outline().extent(enclosing(range));
    }
    template <class Real>
    [[nodiscard]] WITS_INLINE auto spread(const Disc<Real>& from, const Point<Real>& aim,
                                          float range) const {
      return [may_touch = outline().spread(from, aim, range)](const Disc<Real>& unit)
                 WITS_INLINE_LAMBDA {
                   return may_touch(Disc<Real>{unit.centre, unit.radius * Bodies::to_corner});
                 };
    }
    [[nodiscard]] WITS_INLINE Circle<Centre> outline() const {
      return {enclosing(larger(given.radius, 0))};
    }
  };

  /// The cells within range that a line or a cone passes through.
  template <class Shape>
  struct CellRay {
    Shape given;

    template <class Real>
    [[nodiscard]] WITS_INLINE auto area(const Point<Real>& from, const Point<Real>& aim,
                                        float range) const {
      constexpr float scale = 1 / cell_size;
      return [from, range,
              covers = given.area(Point<Real>{0.F, 0.F}, (aim - from) * scale,
                                  (range + 1) * longest_step)](
                 const Disc<Real>& unit) WITS_INLINE_LAMBDA {
        const auto passes = [&](const Point<Real>& cell) WITS_INLINE_LAMBDA {
          return covers(Disc<Real>{(cell - from) * scale, body_in_cells}) &&
                 Grid::steps(from, cell) <= range;
        };
        if constexpr (has_big_bodies) { // Every lane holds the same unit.
          if (const float radius = of_any_lane(unit.radius); Bodies::extra_cells(radius) > 0) {
            decltype(passes(unit.centre)) is_touched{false};
            Bodies::for_each_cell(radius, [&](Vec2 offset) WITS_INLINE_LAMBDA {
              is_touched = is_touched || passes(unit.centre + offset);
            });
            return is_touched;
          }
        }
        return passes(unit.centre);
      };
    }
    /// It runs between the nearest cells of the two bodies.
    [[nodiscard]] auto area_between(const Disc<float>& caster, const Disc<float>& target,
                                    float range) const
      requires has_big_bodies
    {
      const Vec2 aim = Bodies::nearest_cell(target, caster.centre);
      return area(Bodies::nearest_cell(caster, aim), aim, range);
    }
    WITS_INLINE static float extent(float range) { return enclosing(range); }
  };

  /// A game's own shapes are left as they are.
  template <class Shape>
  WITS_INLINE static decltype(auto) adapted(const Shape& shape) {
    if constexpr (is_circle<Shape>) {
      return CellCircle<Shape::anchor>{shape};
    } else if constexpr (std::is_same_v<Shape, Line> || std::is_same_v<Shape, Cone>) {
      return CellRay<Shape>{shape};
    } else {
      return (shape);
    }
  }

private:
  template <class Real>
  WITS_INLINE static float of_any_lane(const Real& value) {
    if constexpr (std::is_same_v<Real, float>) {
      return value;
    } else {
      return largest_lane(value);
    }
  }

  static constexpr float longest_step = layout == Layout::squares ? 1.4143F : 1;
  /// Just under a half, so that a ray along the side of a cell does not touch it.
  static constexpr float body_in_cells = 0.45F;
};

} // namespace wits::tactician::detail
