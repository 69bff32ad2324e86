// Whom a skill touches, for a game that carries a bundle out.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/effects.hpp>

#include <cstddef>

namespace wits {
namespace tactician::detail {

template <class Unit>
WITS_INLINE Disc<float> disc_if_any([[maybe_unused]] const Unit& unit) {
  if constexpr (fact::position.known<Unit>) {
    return detail::disc_of(unit);
  } else {
    return {};
  }
}

template <class Metric, class Skill, class Game, class Place, class Visit>
WITS_PER_TARGET void for_each_touched(const Skill& skill, std::size_t caster,
                                      const Cast<Game, Place>& cast, bool aims_at_ground,
                                      const Visit& visit) {
  detail::visit_shape_of<Metric>(skill, [&]<class Shape>(const Shape& shape) {
    if constexpr (AreaShape<Shape>) {
      const Options units{fact::units(cast.scene)};
      const auto radius_of = [&](std::size_t index) {
        return Metric::has_big_bodies ? fact::radius.value_or(0.F, units[index]) : 0;
      };
      const auto touches = detail::touch_test(shape, skill, cast, radius_of(caster),
                                              aims_at_ground ? 0 : radius_of(cast.target));
      kit::for_each_present(units, [&](std::size_t index, const auto& unit) {
        if (!detail::is_in_reserve(unit) &&
            touches(unit, detail::disc_if_any(unit), index == caster)) {
          visit(index);
        }
      });
    } else {
      visit(cast.target);
    }
  });
}

/// Where a skill is aimed when its target is a unit.
template <class Game>
WITS_INLINE Vec2 aim_at(const Game& scene, std::size_t caster, Vec2 from, std::size_t target) {
  return target == caster ? from : detail::disc_if_any(Options{fact::units(scene)}[target]).centre;
}

template <class Metric, class Game, class Place, class Visit>
WITS_PER_TARGET void for_each_touched_by(const Game& scene, std::size_t actor, const Bundle& bundle,
                                         const Place& place, const Visit& visit) {
  if (!bundle.acts()) {
    return;
  }
  const Options units{fact::units(scene)};
  const auto& unit = units[actor];
  const Vec2 from = bundle.destination;
  const Vec2 aim =
      bundle.aims_at_ground() ? bundle.aim : detail::aim_at(scene, actor, from, bundle.target);
  detail::for_each_touched<Metric>(Options{fact::skills(unit)}[bundle.skill], actor,
                                   Cast<Game, Place>{scene, place, from, aim, bundle.target},
                                   bundle.aims_at_ground(), visit);
}

} // namespace tactician::detail

/// Whether an effect would make any difference to a unit.
WITS_PER_TARGET bool would_change(const auto& effect, const auto& unit) {
  const bool is_alive = fact::health(unit) > 0;
  return tactician::detail::changes(effect, unit, is_alive) ||
         (is_alive && tactician::detail::changes_statuses(effect, unit, 0));
}

/// Calls `visit(index)` for each unit, fallen or not, that a skill touches on open ground when the
/// unit `caster` uses it from `from` on the unit `target`. It does not test range or sight.
/// For a grid or a bundle that is aimed at the ground, use the AI's own for_each_touched().
template <class Game, class Skill, class Visit>
WITS_PER_TARGET void for_each_touched(const Game& scene, const Skill& skill, std::size_t caster,
                                      tactician::Vec2 from, std::size_t target,
                                      const Visit& visit) {
  const auto aim = tactician::detail::aim_at(scene, caster, from, target);
  tactician::detail::for_each_touched<tactician::detail::OpenGround>(
      skill, caster, tactician::Cast<Game, tactician::Vec2>{scene, from, from, aim, target}, false,
      visit);
}

} // namespace wits
