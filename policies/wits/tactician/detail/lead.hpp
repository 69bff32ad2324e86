// What the search knows of a (skill, target) pair before it looks at any position.
#pragma once

#include <wits/tactician/bundle.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstdint>
#include <span>

namespace wits::detail {

/// A unit that a skill would change, with the sum of its action modifiers.
struct Victim {
  Disc<float> body;
  float value;
  std::uint32_t unit;
};

/// A (skill, target) pair, or moving alone.
///
/// Its action value is `settled`, then each `unsettled` victim that is touched, then the caster if
/// touched, added in that order.
struct Lead {
  std::uint32_t skill = Bundle::none;
  std::uint32_t target = Bundle::none;
  Vec2 aim{};
  float range = infinity;
  float target_value = 0;
  float settled = 0;
  std::span<const Victim> unsettled{};
  const Victim* caster = nullptr;
  bool always_changes = true;
  bool at_self = true; ///< The aim then moves with the actor, and is always in range and sight.
  bool needs_sight = false;
  bool has_tile_bounds = false;

  [[nodiscard]] bool acts() const { return skill != Bundle::none; }
};

} // namespace wits::detail
