// Calls a skill's shape, whichever form the game gives it in.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/shapes.hpp>
#include <wits/tactician/turn.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <variant>

namespace wits::tactician::detail {

template <class Shape, class Visit>
WITS_INLINE void visit_shape(const Shape& shape, const Visit& visit) {
  visit(shape);
}

// Unlike std::visit, this cannot throw.
template <class... Shapes, class Visit>
WITS_INLINE void visit_shape(const std::variant<Shapes...>& shape, const Visit& visit) {
  static_cast<void>(
      ((std::holds_alternative<Shapes>(shape) && (visit(*std::get_if<Shapes>(&shape)), true)) ||
       ...));
}

/// Visits the shape as `Metric` measures it. A skill with no shape has a single target.
template <class Metric, class Skill, class Visit>
WITS_INLINE void visit_shape_of(const Skill& skill, const Visit& visit) {
  if constexpr (fact::shape.known<Skill>) {
    detail::visit_shape(fact::shape(skill), [&](const auto& shape) WITS_INLINE_LAMBDA {
      visit(Metric::adapted(shape));
    });
  } else {
    visit(SingleTarget{});
  }
}

template <class Shape>
concept AreaShape = !std::same_as<Shape, SingleTarget>;

/// An area that is tested in lanes, and not by a `touches` of its own.
template <class Shape>
concept LaneShape = NeedsMap<Shape>;

bool needs_map(const auto& skill) {
  bool needs = false;
  detail::visit_shape_of<OpenGround>(skill,
                                     [&]<class Shape>(const Shape&) { needs = NeedsMap<Shape>; });
  return needs;
}

template <class Shape>
inline constexpr bool has_own_touch = AreaShape<Shape> && !LaneShape<Shape>;
template <class... Shapes>
inline constexpr bool has_own_touch<std::variant<Shapes...>> = (has_own_touch<Shapes> || ...);

/// Whether any skill of this type may have a shape with a `touches` of its own.
template <class Skill>
inline constexpr bool may_have_own_touch = [] {
  if constexpr (fact::shape.known<Skill>) {
    return has_own_touch<std::remove_cvref_t<decltype(fact::shape(std::declval<const Skill&>()))>>;
  } else {
    return false;
  }
}();

template <class Metric, class Skill, class Visit>
WITS_INLINE void visit_lane_shape_of(const Skill& skill, const Visit& visit) {
  detail::visit_shape_of<Metric>(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (LaneShape<Shape>) {
      visit(shape);
    }
  });
}

/// The same for a pair, which knows whether it is aimed at the caster. Both circles then share one
/// copy of the code.
template <class Metric, class Skill, class Visit>
WITS_INLINE void visit_area_of(const Skill& skill, const Visit& visit) {
  detail::visit_lane_shape_of<Metric>(skill,
                                      [&]<class Shape>(const Shape& shape) WITS_INLINE_LAMBDA {
                                        if constexpr (std::is_same_v<Shape, CircleAroundCaster>) {
                                          visit(CircleAroundTarget{shape.radius});
                                        } else {
                                          visit(shape);
                                        }
                                      });
}

template <class Shape>
inline constexpr Anchor anchor_of = Anchor::both;
template <class Shape>
  requires requires { Shape::anchor; }
inline constexpr Anchor anchor_of<Shape> = Shape::anchor;

/// What starts at the caster would always cover it, so that counts only if it may target itself.
template <class Shape>
WITS_INLINE constexpr bool can_touch_caster(Targets targets) {
  return anchor_of<Shape> == Anchor::target || targets.self;
}

/// How far from its user a skill or its area can land.
float farthest_harm_of(const auto& skill) {
  auto reach = static_cast<float>(fact::range(skill));
  detail::visit_shape_of<OpenGround>(skill, [&](const auto& shape) {
    if constexpr (requires { shape.extent(reach); }) {
      reach = shape.extent(reach);
    }
  });
  return reach;
}

/// A test `(unit, body, is_caster)` of whether one use of an area skill touches a unit.
/// The radii are those of the caster and of the body that it aims at.
template <class Shape, class Skill, class Game, class Place>
WITS_INLINE auto touch_test(const Shape& shape, const Skill& skill, const Cast<Game, Place>& cast,
                            [[maybe_unused]] float caster_radius,
                            [[maybe_unused]] float aim_radius) {
  const auto covers = [&] {
    if constexpr (requires { shape.area_between({}, {}, 0.F); }) {
      return [area = shape.area_between({cast.from, caster_radius}, {cast.aim, aim_radius},
                                        fact::range.value_or(0.F, skill))](
                 const auto& /*unit*/, const Disc<float>& body) -> bool { return area(body); };
    } else if constexpr (LaneShape<Shape>) {
      return [area = shape.area(cast.from, cast.aim, fact::range.value_or(0.F, skill))](
                 const auto& /*unit*/, const Disc<float>& body) -> bool { return area(body); };
    } else {
      return [&](const auto& unit, const Disc<float>& body) -> bool {
        static_assert(
            requires { shape.touches(cast, kit::pointee(unit), body.centre); },
            "wits: a shape needs a const `area(from, aim, range)` or a const "
            "`touches(cast, unit, position)`");
        return shape.touches(cast, kit::pointee(unit), body.centre);
      };
    }
  }();
  return [covers, from = cast.from,
          may_touch_caster = can_touch_caster<Shape>(fact::targets(skill))](
             const auto& unit, const Disc<float>& body, bool is_caster) {
    return is_caster ? may_touch_caster && covers(unit, {from, body.radius}) : covers(unit, body);
  };
}

} // namespace wits::tactician::detail
