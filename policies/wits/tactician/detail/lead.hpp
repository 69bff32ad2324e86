// What the search knows of a (skill, target) pair before it looks at any position.
#pragma once

#include <wits/tactician/bundle.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::detail {

/// A (skill, target) pair, or moving alone.
///
/// Its action value is the sum over the other units that it touches, in their order. The caster's
/// share is added last.
struct Lead {
  std::uint32_t skill = Bundle::none;
  std::uint32_t target = Bundle::none;
  Vec2 aim{};
  float range = infinity;
  float target_value = 0;
  float others = 0;       ///< That sum if it is settled, and else an upper bound on it.
  bool is_settled = true; ///< It touches the same others from every position.
  bool always_changes = true;
  bool may_touch_caster = false;
  bool at_self = true; ///< The aim then moves with the actor, and is always in range and sight.
  bool needs_sight = false;
  bool has_tile_bounds = false;

  [[nodiscard]] WITS_INLINE bool acts() const { return skill != Bundle::none; }
  [[nodiscard]] WITS_INLINE float reach() const { return at_self ? infinity : range; }
};

/// A bundle, by its lead and its place in the pattern.
struct Spot {
  std::uint32_t lead = 0;
  std::uint32_t position = 0;

  static Spot at(std::size_t lead, std::size_t position) {
    return {static_cast<std::uint32_t>(lead), static_cast<std::uint32_t>(position)};
  }
};

} // namespace wits::detail
