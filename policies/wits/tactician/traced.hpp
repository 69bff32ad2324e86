// What a Tactician shows a tracer before any bundle. The three categories are scored once and
// shared between bundles, so their modifiers are traced once too. TracedBundle is in bundle.hpp.
#pragma once

#include <wits/tactician/point.hpp>

#include <cstdint>
#include <span>

namespace wits::tactician {

/// What is read of every unit once a decision.
struct Body {
  Vec2 position;
  float radius;
  bool is_ally; ///< True of the actor too.
  bool is_alive;
  bool is_foe = !is_ally; ///< A neutral is neither an ally nor a foe.
  bool is_seen = true;    ///< An unseen unit has none of these flags, and no true position.
};

/// A straight wall with no thickness.
struct Wall {
  Vec2 from{};
  Vec2 to{};
};

enum class Layout : std::uint8_t {
  open_ground,
  squares,
  squares_without_diagonals,
  pointy_hexes,
  flat_hexes,
  no_map,
};

/// The rules of one decision. It comes first, to a tracer that has `battlefield(traced)`.
struct TracedBattlefield {
  Layout layout = Layout::open_ground;
  float cell_size = 1; ///< The distance between the centres of two cells that share a side.
  bool has_own_places = false;
  bool has_outcomes = false; ///< Each bundle follows its TracedOutcomes, and no TracedHit comes.
  bool moves_after_acting = false;
  float acting_place_share = 0;
  bool spends_action_points = false;
  float action_points = 0;
  std::span<const Body> bodies{}; ///< Both are valid during the call.
  std::span<const Wall> walls{};
};

/// The movement modifiers of a position, or why the actor cannot stand there.
struct TracedPosition {
  std::uint32_t index; ///< In the Pattern, or among the game's own places.
  Vec2 position;
  std::uint64_t ticket = 0; ///< Of the drawn pair's eligible positions, the lowest ticket wins.
};

/// The action modifiers of a skill on a unit that it would change.
struct TracedHit {
  std::uint32_t skill;
  std::uint32_t unit;
};

/// The action modifiers of one outcome, for the legal bundle that comes next. That bundle's action
/// value is the sum of chance * value over its outcomes.
struct TracedOutcome {
  std::uint32_t step; ///< 0 for the bundle's own skill, and from 1 for those planned after it.
  std::uint32_t skill;
  std::uint32_t unit;   ///< The unit that the skill lands on.
  std::uint32_t number; ///< The outcome's index in what `simulate` gave.
  float chance;
  bool on_actor; ///< It is the part of this outcome that comes back on the actor.
  float damage;
  float healing;
};

/// The ground that a skill covers. On a grid, `size` and `range` are in cells.
struct TracedArea {
  enum class Kind : std::uint8_t { single, circle, line, cone, other };
  Kind kind = Kind::single;
  float size = 0; ///< A circle's radius, a line's half width, or a cone's opening in degrees.
  float range = 0;
};

/// The target modifiers of a primary target, or why it is ruled out from every position.
struct TracedAim {
  std::uint32_t skill;
  std::uint32_t target;
  std::uint32_t aim_point = ~std::uint32_t{0}; ///< As in the Bundle.
  Vec2 aim{};                                  ///< The target's position, or the point aimed at.
  TracedArea area{};
};

/// A skill that is planned for later in the turn.
struct TracedStep {
  std::uint32_t skill;
  std::uint32_t target;
  float share; ///< The chance that it is still of use, by which its target value is multiplied.
  std::uint32_t aim_point = ~std::uint32_t{0}; ///< As in a Bundle.
};

// The rest go to a tracer's `note`.

/// Under other weights of these categories, the search would have other bundles to show.
struct UntracedCategories {
  bool movement = false;
  bool target = false;
  bool action = false;
};

/// A cell of the board that the actor is to reach.
struct TracedGoal {
  Vec2 position;
};

/// The next step of the route to the position under way.
struct TracedWaypoint {
  Vec2 position;
};

/// A foe that the last step draws a shot or a blow from.
struct TracedReaction {
  std::uint32_t unit;
};

/// A foe in sight of the position under way.
struct TracedSighting {
  std::uint32_t unit;
  std::uint8_t cover; ///< The actor's against it, as a board::Cover.
};

} // namespace wits::tactician
