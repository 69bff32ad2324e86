// Checks that a game's types give what its AI's capabilities need, where a gap would not otherwise
// show.
#pragma once

#include <wits/core/warning.hpp>
#include <wits/tactician/detail/aims/shape_calls.hpp>
#include <wits/tactician/detail/scoring/uniform_effects.hpp>

#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

WITS_DEFINE_WARNING(WallsHideNothing, needs_sight,
                    "SeeWalls is listed, but this skill type has no `needs_sight`, so every skill "
                    "passes through walls: add it, or write WITS_IGNORE(needs_sight, TheSkill);");
WITS_DEFINE_WARNING(NoAreaToAim, shape,
                    "only an area can be aimed at the ground, and this skill type has no `shape`: "
                    "add it, or write WITS_IGNORE(shape, TheSkill);");
WITS_DEFINE_WARNING(PlaceIsUnused, simulate_from,
                    "SeePlace is listed, but this scene has no `simulate_from(actor, place, skill, "
                    "unit)`: add it, or write WITS_IGNORE(simulate_from, TheScene);");
WITS_DEFINE_WARNING(EffectDoesNothing, damage,
                    "this effect type has no `damage`, `healing` or other fact of an effect, so no "
                    "skill is ever used: add one, or write WITS_IGNORE(damage, TheEffect);");

template <class AnyTurn, class ActionModifiers>
consteval bool check_facts() {
  using Rules = RulesOf<AnyTurn>;
  using Game = typename AnyTurn::Scene;
  using Unit = typename AnyTurn::Unit;
  using Skill = typename AnyTurn::Skill;
  using Effect = typename AnyTurn::Effect;
  if constexpr (fact::targets.known<Skill>) {
    static_assert(
        std::is_convertible_v<decltype(fact::targets(std::declval<Skill>())), Targets>,
        "wits: a skill's `targets` must be a wits::Targets: convert yours in its Adapter");
  }
  if constexpr (fact::shape.known<Skill>) {
    static_assert(
        std::is_class_v<std::remove_cvref_t<decltype(fact::shape(std::declval<Skill>()))>>,
        "wits: a skill's `shape` must be a shape such as wits::Line, or a std::variant of "
        "shapes: convert yours in its Adapter");
  } else if constexpr (Rules::has.ground_aim) {
    kit::warn<NoAreaToAim, Skill>();
  }
  if constexpr (Rules::has.walls && !fact::needs_sight.known<Skill>) {
    kit::warn<WallsHideNothing, Skill>();
  }
  if constexpr (Rules::has.effect_by_place && read_only_effect_facts<ActionModifiers>) {
    if constexpr (!fact::simulate_from.known<Game, Unit, typename Rules::Place, Skill, Unit>) {
      kit::warn<PlaceIsUnused, Game>();
    }
  }
  if constexpr (Rules::plain_effects && std::is_class_v<Effect> && !List<Effect>) {
    if constexpr (!AnEffect<Effect> && ActionModifiers::size > 0) {
      kit::warn<EffectDoesNothing, Effect>();
    }
  }
  return true;
}

} // namespace wits::tactician::detail
