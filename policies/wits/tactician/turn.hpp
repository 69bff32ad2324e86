// What the Tactician's policies are shown.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/detail/effects.hpp>
#include <wits/tactician/detail/memo.hpp>
#include <wits/tactician/detail/outlook.hpp>
#include <wits/tactician/detail/rules.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/traced.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::tactician {

/// One unit's turn. Movement modifiers are given it, and the others reach it as `.turn`.
template <class Game>
struct WITS_PER_TARGET Turn {
  using Rules = detail::Rules<Game>;
  using Scene = Game;
  using Units = detail::UnitsIn<Game>;
  using Unit = detail::UnitIn<Game>;
  using Skills = detail::SkillsIn<Game>;
  using Skill = detail::SkillIn<Game>;

  Turn(const Game& game, std::size_t index)
      : scene{game}, actor_index{index}, move_radius{static_cast<float>(fact::move_radius(actor))} {
  }
  Turn(const Game& game, std::size_t index, float radius)
      : scene{game}, actor_index{index}, move_radius{radius} {}
  Turn(const Game& game, std::size_t index, NoMap /*place*/)
      : scene{game}, actor_index{index}, start{0, 0}, move_radius{0} {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

  const Game& scene;
  std::size_t actor_index;
  Units units{fact::units(scene)};
  decltype(std::declval<Units>()[0]) actor = units[actor_index];
  Skills skills{fact::skills(actor)};
  Vec2 start = detail::position_of(actor);
  float move_radius;            ///< Among a game's own places, the distance to the farthest.
  std::span<const Body> bodies; ///< In the order of `units`.

  // The rest is for the library.

  /// Notes bad data that the game gave when it was asked. The decision then fails.
  void refuse(const char* cause, std::size_t index) const {
    status = status ? Error{Problem::bad_input, cause, static_cast<std::int32_t>(index)} : status;
  }

  float neutral_weight = 1;
  bool has_stalled = false; ///< The scene's `quiet_rounds` have reached the AI's Patience.
  detail::Outlook outlook;  ///< It is empty unless a listed modifier reads it.
  mutable Status status;
  mutable detail::Memos memos;
};

namespace detail {

/// The turn of an AI that lists rules of its own, or that is given the game's places.
template <class Game, class GivenRules>
struct WITS_PER_TARGET RuledTurn : Turn<Game> {
  using Rules = GivenRules;
  using Turn<Game>::Turn;
};

template <class Game, class GivenRules>
using TurnUnder = std::conditional_t<std::is_same_v<GivenRules, Rules<Game>>, Turn<Game>,
                                     RuledTurn<Game, GivenRules>>;

template <class AnyTurn>
using RulesOf = typename std::remove_cvref_t<AnyTurn>::Rules;

template <class Game>
WITS_INLINE Stance stance_in(const Turn<Game>& turn, const auto& unit, bool is_actor) {
  if (!kit::is_present(unit)) {
    return Stance::unseen;
  }
  return kit::HasStances<Game, UnitIn<Game>> && is_actor
             ? Stance::ally
             : kit::stance_of(turn.scene, turn.actor, unit);
}

/// Where the actor would stand. In a Pattern, a place is its position.
template <class Place>
struct Standpoint {
  std::conditional_t<std::is_same_v<Place, Vec2>, Vec2, const Place&> place;
  Vec2 position;
  std::size_t index = no_index; ///< Among the positions of a search.
};

// A Hit's arguments are kept apart, or a game's unqualified calls on one would search all of
// `detail`.
namespace of_hit {

/// Stands for the Standpoint where a rating must hold from every place.
struct Anywhere {};

/// What a Hit knows besides its six plain members.
template <class GivenTurn, class GivenEffect, class Where = Anywhere, class State = AsItIs>
struct HitContext {
  using Turn = GivenTurn;
  using Effect = GivenEffect;
  Where where{};
  State state{};
};

} // namespace of_hit

using of_hit::Anywhere;
using of_hit::HitContext;

} // namespace detail

/// A skill landing on one unit that it would change.
template <class Game,
          class Context =
              detail::HitContext<Turn<Game>, typename detail::Rules<Game>::Outcomes::Outcome>>
struct Hit {
  const typename Context::Turn& turn;
  const typename Turn<Game>::Skill& skill;
  const typename Turn<Game>::Unit& unit;
  const typename Context::Effect& effect;
  const Body& body;
  std::size_t index; ///< Of the unit.
  Context context{};

  /// The amount on a foe, its negative on an ally, and that times NeutralWeight on a neutral.
  [[nodiscard]] WITS_INLINE float harm(auto amount) const {
    if constexpr (Context::Turn::Rules::has_stances) {
      if (!body.is_ally && !body.is_foe) {
        return -turn.neutral_weight * static_cast<float>(amount);
      }
    }
    return static_cast<float>(1 - 2 * int{body.is_ally}) * static_cast<float>(amount);
  }
  /// The negative of harm().
  [[nodiscard]] WITS_INLINE float help(auto amount) const { return -harm(amount); }

  /// The unit's health when the skill lands, which is after the earlier steps of a plan.
  [[nodiscard]] WITS_INLINE float health() const {
    return static_cast<float>(fact::health(detail::in_state(unit, context.state)));
  }
  [[nodiscard]] WITS_INLINE bool is_actor() const { return index == turn.actor_index; }

  /// The place from which the actor would act, and its position.
  [[nodiscard]] WITS_INLINE const auto& place() const { return standpoint().place; }
  [[nodiscard]] WITS_INLINE Vec2 from() const { return standpoint().position; }

private:
  [[nodiscard]] WITS_INLINE const auto& standpoint() const {
    using Rules = typename Context::Turn::Rules;
    static_assert(Rules::Outcomes::effect_by_place,
                  "wits: this action modifier reads where the actor would stand: list "
                  "SeePlace in the AI");
    if constexpr (Rules::Outcomes::effect_by_place) {
      return context.where;
    } else { // So that the sentence above is the only error.
      return *static_cast<const detail::Standpoint<typename Rules::Place>*>(nullptr);
    }
  }
};

/// A skill's primary target.
template <class Game>
struct Aim {
  const Turn<Game>& turn;
  const typename Turn<Game>::Skill& skill;
  const typename Turn<Game>::Unit& unit;
  const Body& body;
  std::size_t index;          ///< Of the unit.
  Vec2 point = body.position; ///< It differs if the skill is aimed at the ground near the unit.
};

/// The units that a skill may target and would change, wherever they stand.
template <class Game, class AnyTurn = Turn<Game>>
struct Candidates {
  const AnyTurn& turn;
  const typename Turn<Game>::Skill& skill;
  std::span<const std::uint32_t> indices;
  std::size_t skill_index = 0;
};

/// One use of a skill, as a shape's `touches` sees it.
template <class Game, class Place>
struct Cast {
  const Game& scene;
  const Place& place; ///< Where the actor stands.
  Vec2 from;          ///< That place's position.
  Vec2 aim;
  std::size_t target; ///< The index of the primary target.
};

} // namespace wits::tactician
