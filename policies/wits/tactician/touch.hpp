// Whom a skill touches: for the search, and for a game that carries a bundle out.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/options.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/shapes.hpp>

#include <concepts>
#include <cstddef>
#include <variant>

namespace wits {
namespace detail {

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

/// A skill with no shape has a single target.
template <class Skill, class Visit>
WITS_INLINE void visit_shape_of(const Skill& skill, const Visit& visit) {
  if constexpr (fact::shape.known<Skill>) {
    detail::visit_shape(fact::shape(skill), visit);
  } else {
    visit(SingleTarget{});
  }
}

template <class Shape>
concept AreaShape = !std::same_as<Shape, SingleTarget>;

template <class Skill, class Visit>
WITS_INLINE void visit_area_of(const Skill& skill, const Visit& visit) {
  detail::visit_shape_of(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (AreaShape<Shape>) {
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
constexpr bool can_touch_caster(Targets targets) {
  return anchor_of<Shape> == Anchor::target || targets.self;
}

} // namespace detail

/// Whether an effect would make any difference to a unit.
bool would_change(const auto& effect, const auto& unit) {
  return detail::changes(effect, unit, fact::health(unit) > 0);
}

/// Calls `visit(index)` for each unit, fallen or not, that a skill touches when the unit `caster`
/// uses it from `from` on the unit `target`. It does not test range or sight.
template <class Game, class Skill, class Visit>
void for_each_touched(const Game& scene, const Skill& skill, std::size_t caster, Vec2 from,
                      std::size_t target, const Visit& visit) {
  detail::visit_shape_of(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (detail::AreaShape<Shape>) {
      const Options units{fact::units(scene)};
      const Vec2 aim = target == caster ? from : detail::position_of(units[target]);
      const auto touches = shape.area(from, aim, fact::range.value_or(0.F, skill));
      std::size_t index = 0;
      for (const auto& unit : units) {
        const Disc<float> body = detail::disc_of(unit);
        if (index != caster ? touches(body)
                            : detail::can_touch_caster<Shape>(fact::targets(skill)) &&
                                  touches(Disc<float>{from, body.radius})) {
          visit(index);
        }
        ++index;
      }
    } else {
      visit(target);
    }
  });
}

} // namespace wits
