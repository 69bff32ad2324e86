// Describes a pair's aim and area to a tracer.
#pragma once

#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/aims/skill_target.hpp>
#include <wits/tactician/traced.hpp>

#include <type_traits>

namespace wits::tactician::detail {

template <class Skill>
TracedAim traced_aim(const Skill& skill, const SkillTarget& pair) {
  using Kind = TracedArea::Kind;
  TracedArea area{Kind::single, 0, pair.range};
  detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (is_circle<Shape>) {
      area = {Kind::circle, shape.radius, pair.range};
    } else if constexpr (std::is_same_v<Shape, Line>) {
      area = {Kind::line, shape.half_width, pair.range};
    } else if constexpr (std::is_same_v<Shape, Cone>) {
      area = {Kind::cone, shape.degrees(), pair.range};
    } else if constexpr (AreaShape<Shape>) {
      area.kind = Kind::other;
    }
  });
  return {pair.skill, pair.target, pair.aim_point, pair.aim, area};
}

} // namespace wits::tactician::detail
