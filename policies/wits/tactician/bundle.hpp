// What a unit does in a turn.
#pragma once

#include <wits/core/decision.hpp>
#include <wits/tactician/point.hpp>
#include <wits/tactician/traced.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace wits {

/// A move, a skill, or both, in that order. With neither, the unit waits.
struct Bundle {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  tactician::Vec2 destination{};
  bool moves = false;
  std::uint32_t skill = none;  ///< An index into the actor's skills.
  std::uint32_t target = none; ///< An index into the scene's units.
  float score = 0;

  std::uint32_t place = none; ///< The destination's index, if the game gave its own places.

  /// Set only if the skill is aimed at the ground. `target` is then the candidate nearest to `aim`.
  std::uint32_t aim_point = none;
  tactician::Vec2 aim{};

  /// Set only if the unit moves on to `end` after it has acted from `destination`.
  bool moves_after = false;
  std::uint32_t end_place = none;
  tactician::Vec2 end{};

  /// A limit stopped the search, so this is the best legal bundle that it had found by then.
  bool is_cut_short = false;

  [[nodiscard]] constexpr bool acts() const { return skill != none; }
  [[nodiscard]] constexpr bool aims_at_ground() const { return aim_point != none; }
  friend constexpr bool operator==(const Bundle&, const Bundle&) = default;
};

using Decision = DecisionOf<Bundle>;

namespace tactician {

/// Which unit of a squad should act next, and how.
struct Order {
  std::uint32_t member = 0; ///< An index into the squad.
  std::uint32_t actor = 0;  ///< An index into the scene's units.
  Bundle bundle{};

  friend constexpr bool operator==(const Order&, const Order&) = default;
};

using SquadDecision = DecisionOf<Order>;

/// For a tracer: the categories of a bundle, or why it is illegal. Its score is not yet filled in.
struct TracedBundle {
  Bundle bundle;
  std::uint32_t position_index;
  std::span<const std::uint32_t> hits; ///< The units that it would change; valid during the call.
  std::uint32_t end_index = position_index; ///< The position at which the turn would end.
  std::span<const TracedStep> later{}; ///< With action points, the skills planned after this one.
  bool is_in_range = true;
  std::array<std::uint64_t, 2> ticket{}; ///< Of the eligible pairs, the lowest ticket is drawn.
};

/// For a tracer: an order that a squad weighs, and the best order that could follow it.
/// Its terms are "Gain", "FollowUp" and "PlaceTaken", which add up to its score.
struct TracedOrder {
  Order order;
  bool is_followed = false;
  Order next{};
  float gain = 0; ///< Over waiting, as is the next order's.
  float next_gain = 0;
};

} // namespace tactician
} // namespace wits
