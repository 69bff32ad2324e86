// What the Tactician's policies are shown.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/options.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::tactician {

/// What is read of every unit once a decision.
struct Body {
  Vec2 position;
  float radius;
  bool is_ally; ///< True of the actor too.
  bool is_alive;
};

/// One unit's turn. Movement modifiers are given it, and the others reach it as `.turn`.
template <class Game>
struct Turn {
  using Units = Options<decltype(fact::units(std::declval<const Game&>()))>;
  using Unit = std::remove_cvref_t<decltype(std::declval<Units>()[0])>;
  using Skills = Options<decltype(fact::skills(std::declval<const Unit&>()))>;
  using Skill = std::remove_cvref_t<decltype(std::declval<Skills>()[0])>;
  using Effect = std::remove_cvref_t<decltype(fact::simulate(
      std::declval<const Game&>(), std::declval<const Unit&>(), std::declval<const Skill&>(),
      std::declval<const Unit&>()))>;

  Turn(const Game& game, std::size_t index) : scene{game}, actor_index{index} {}
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;

  const Game& scene;
  std::size_t actor_index;
  Units units{fact::units(scene)};
  decltype(std::declval<Units>()[0]) actor = units[actor_index];
  Skills skills{fact::skills(actor)};
  Vec2 start = detail::position_of(actor);
  float move_radius = static_cast<float>(fact::move_radius(actor));
  std::span<const Body> bodies; ///< In the order of `units`.
};

/// A skill landing on one unit that it would change.
template <class Game>
struct Hit {
  const Turn<Game>& turn;
  const typename Turn<Game>::Skill& skill;
  const typename Turn<Game>::Unit& unit;
  const typename Turn<Game>::Effect& effect;
  const Body& body;
  std::size_t index; ///< Of the unit.

  /// The amount on a foe, and its negative on an ally.
  [[nodiscard]] WITS_INLINE float harm(auto amount) const {
    return static_cast<float>(1 - 2 * int{body.is_ally}) * static_cast<float>(amount);
  }
  /// The amount on an ally, and its negative on a foe.
  [[nodiscard]] WITS_INLINE float help(auto amount) const { return -harm(amount); }
};

/// A skill's primary target.
template <class Game>
struct Aim {
  const Turn<Game>& turn;
  const typename Turn<Game>::Skill& skill;
  const typename Turn<Game>::Unit& unit;
  const Body& body;
  std::size_t index; ///< Of the unit.
};

/// The units that a skill may target and would change, wherever they stand.
template <class Game>
struct Candidates {
  const Turn<Game>& turn;
  const typename Turn<Game>::Skill& skill;
  std::span<const std::uint32_t> indices;
};

} // namespace wits::tactician
