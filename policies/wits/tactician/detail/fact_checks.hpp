// Checks that a game's types give what its AI insists on, and state no rule by halves.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/tactician/detail/aims/ground_aims.hpp>
#include <wits/tactician/detail/scoring/outcomes.hpp>

#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Skill, class Rules>
consteval void check_skill() {
  if constexpr (fact::targets.known<Skill>) {
    static_assert(
        std::is_convertible_v<decltype(fact::targets(std::declval<Skill>())), Targets>,
        "wits: a skill's `targets` must be a wits::Targets: convert yours in its Adapter");
  }
  if constexpr (fact::shape.known<Skill>) {
    static_assert(
        std::is_class_v<std::remove_cvref_t<decltype(fact::shape(std::declval<Skill>()))>>,
        "wits: a skill's `shape` must be a shape such as wits::tactician::Line, or a std::variant "
        "of shapes: convert yours in its Adapter");
  } else if constexpr (Rules::AimPoints::has_points) {
    static_assert(kit::ignores<Skill, "shape">,
                  "wits: only an area can be aimed at the ground, and this skill type has no "
                  "`shape`: add it, or write WITS_IGNORE(shape, TheSkill);");
  }
}

template <class Walls>
concept ListOfWalls = kit::List<Walls> && fact::from.known<kit::ElementOf<Walls>> &&
                      fact::to.known<kit::ElementOf<Walls>>;

template <class Game, class Skill>
consteval void check_sight() {
  if constexpr (fact::walls.known<Game>) {
    static_assert(
        ListOfWalls<std::remove_reference_t<decltype(fact::walls(std::declval<const Game&>()))>>,
        "wits: a scene's `walls` must be a list of things with the points `from` and `to`: convert "
        "yours in its Adapter, or write WITS_IGNORE(walls, TheScene);");
  }
  if constexpr (fact::walls.known<Game> || fact::in_sight.known<Game, Vec2, Vec2> ||
                HasBoard<Game>) {
    static_assert(
        fact::needs_sight.known<Skill> || kit::ignores<Skill, "needs_sight">,
        "wits: this scene has `walls`, `in_sight` or a `board`, but this skill type has no "
        "`needs_sight`, so every skill would pass through walls: add it, or write "
        "WITS_IGNORE(needs_sight, TheSkill);");
  }
}

template <class AnyTurn, class Evaluator>
consteval void check_party() {
  using Unit = typename AnyTurn::Unit;
  using Skill = typename AnyTurn::Skill;
  using Outcome = typename OutcomesOf<AnyTurn>::Outcome;
  static_assert(!RulesOf<AnyTurn>::has_map || !RulesOf<AnyTurn>::has_reserves,
                "wits: `in_reserve` is for a fight with no_map: on a map, give such a unit the "
                "stance `unseen`, and write WITS_IGNORE(in_reserve, TheUnit);");
  static_assert(!fact::swaps.known<Skill> || RulesOf<AnyTurn>::has_reserves,
                "wits: this skill type has `swaps`, but this unit type has no `in_reserve`: add "
                "it, or write WITS_IGNORE(swaps, TheSkill);");
  if constexpr (!RulesOf<AnyTurn>::has_map) {
    static_assert(!fact::is_melee.known<Skill> || fact::row.known<Unit>,
                  "wits: this skill type has `is_melee`, but this unit type has no `row`: add it, "
                  "or write WITS_IGNORE(is_melee, TheSkill);");
  }
  if constexpr (Evaluator::reads_outlook) {
    static_assert(fact::statuses.known<Unit> == HasStatuses<Unit> &&
                      fact::statuses.known<Outcome> == HasStatuses<Outcome>,
                  "wits: `statuses` must be one status or a list of them, each with its `turns`: "
                  "convert yours in its Adapter, or write WITS_IGNORE(statuses, TheType);");
  }
  if constexpr (HasStatuses<Unit>) {
    static_assert(!fact::shield.known<StatusOf<Unit>> || fact::absorbed.known<Outcome> ||
                      kit::ignores<Outcome, "absorbed">,
                  "wits: this status type has a `shield`, but this effect type has no `absorbed`, "
                  "so a shielded foe might never be attacked: add it, or write "
                  "WITS_IGNORE(absorbed, TheEffect);");
  }
}

/// `Listed` is all that the AI lists.
template <class AnyTurn, class Listed, class Evaluator>
consteval void check_insisted() {
  using Rules = RulesOf<AnyTurn>;
  using Game = typename AnyTurn::Scene;
  using Skill = typename AnyTurn::Skill;
  static_assert(Rules::has_stances || !(Lists<Listed, SeeStances> || Lists<Listed, NeutralWeight>),
                "wits: SeeStances and NeutralWeight need the scene's `stance(actor, unit)`, which "
                "this type lacks: check its spelling");
  static_assert(
      fact::walls.known<Game> || !Lists<Listed, SeeWalls>,
      "wits: SeeWalls needs the scene's `walls`, which this type lacks: check its spelling");
  static_assert(fact::least_range.known<Skill> || !Lists<Listed, SeeLeastRange>,
                "wits: SeeLeastRange needs a skill's `least_range`, which this type lacks: check "
                "its spelling");
  static_assert(fact::blockable.known<Skill> || !Lists<Listed, BodiesStopShots>,
                "wits: BodiesStopShots needs a skill's `blockable`, which this type lacks: check "
                "its spelling");
  using Outcomes = typename Rules::Outcomes;
  constexpr auto insists = []<class Sense>(Sense /*sense*/) {
    return Lists<Listed, Sense> && !kit::overlooks<Listed, Sense>;
  };
  static_assert(Outcomes::has_chance || !insists(SeeChance{}),
                "wits: SeeChance needs an outcome's `chance`, which this type lacks: check its "
                "spelling");
  static_assert(Outcomes::chance_by_place || !insists(SeeChanceByPlace{}) ||
                    kit::overlooks<Listed, SeeChance>,
                "wits: SeeChanceByPlace needs the scene's `chances(actor, from, skill, unit)`, "
                "which this type lacks: check its spelling");
  static_assert(Outcomes::has_answers || !insists(SeeRetaliation{}),
                "wits: SeeRetaliation needs an effect's `on_actor` or `counter`, and this type has "
                "neither: check their spelling");
  static_assert(Outcomes::simulates_from || !insists(SeePlace{}) || Evaluator::has_own_actions ||
                    kit::ignores<Game, "simulate_from">,
                "wits: SeePlace is listed, but this scene has no `simulate_from(actor, place, "
                "skill, unit)`: add it, or write WITS_IGNORE(simulate_from, TheScene);");
}

template <class AnyTurn, class Listed, class Evaluator>
consteval bool check_facts() {
  using Outcomes = OutcomesOf<AnyTurn>;
  using Outcome = typename Outcomes::Outcome;
  detail::check_skill<typename AnyTurn::Skill, RulesOf<AnyTurn>>();
  if constexpr (RulesOf<AnyTurn>::has_map) {
    detail::check_sight<typename AnyTurn::Scene, typename AnyTurn::Skill>();
  }
  detail::check_party<AnyTurn, Evaluator>();
  detail::check_insisted<AnyTurn, Listed, Evaluator>();
  if constexpr (std::is_class_v<Outcome> && !Evaluator::has_own_actions &&
                Evaluator::ActionModifiers::size + Evaluator::TargetModifiers::size > 0) {
    static_assert(AnEffect<Outcome> || Outcomes::has_answers || kit::ignores<Outcome, "damage">,
                  "wits: this effect type has no `damage`, `healing` or other fact of an effect, "
                  "so no skill is ever used: add one, or write WITS_IGNORE(damage, TheEffect);");
  }
  return true;
}

} // namespace wits::tactician::detail
