// What a unit does in a turn.
#pragma once

#include <wits/tactician/geometry.hpp>

#include <cstdint>
#include <span>

namespace wits {

/// A move, a skill, or both, in that order. With neither, the unit waits.
struct Bundle {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  Vec2 destination{};
  bool moves = false;
  std::uint32_t skill = none;  ///< An index into the actor's skills.
  std::uint32_t target = none; ///< An index into the scene's units.
  float score = 0;

  [[nodiscard]] constexpr bool acts() const { return skill != none; }
  friend constexpr bool operator==(const Bundle&, const Bundle&) = default;
};

/// The options that a tracer is shown. The three categories are scored once and shared between
/// bundles, so their modifiers are traced once too, before any bundle is.
namespace tactician {

/// The movement modifiers of a position, or why the actor cannot stand there.
struct TracedPosition {
  std::uint32_t index; ///< In the Pattern.
  Vec2 position;
};

/// The action modifiers of a skill on a unit that it would change.
struct TracedHit {
  std::uint32_t skill;
  std::uint32_t unit;
};

/// The target modifiers of a primary target, or why it is ruled out from every position.
struct TracedAim {
  std::uint32_t skill;
  std::uint32_t target;
};

/// The categories of a bundle, or why it is illegal. Its score is not yet filled in.
struct TracedBundle {
  Bundle bundle;
  std::uint32_t position_index;
  std::span<const std::uint32_t> hits; ///< The units that it would change; valid during the call.
};

} // namespace tactician
} // namespace wits
