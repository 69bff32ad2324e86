// A (skill, target) pair: all that the search knows of an action before it looks at a position.
#pragma once

#include <wits/core/config.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/geometry.hpp>
#include <wits/tactician/turn.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

/// A skill aimed at a unit, or at the ground near one. The default is moving with no skill.
///
/// Its action value is the sum over the other units that it touches, in their order. The caster's
/// share is added last.
struct SkillTarget {
  std::uint32_t skill = Bundle::none;
  std::uint32_t target = Bundle::none;
  std::uint32_t aim_point = Bundle::none;
  Vec2 aim{};
  float range = infinity;
  float least_range = 0;
  float target_value = 0;
  float others = 0; ///< That sum, or an upper bound on it if it depends on the position.

  bool is_settled = true; ///< It touches the same others from every position.
  bool always_changes = true;
  bool may_touch_caster = false;
  bool at_self =
      true; ///< The aim then moves with the actor, and is always in its range and in sight.
  bool needs_sight = false;
  bool is_blockable = false;
  bool may_move_on = false;
  bool has_own_touch = false;  ///< Its shape is asked about one place and one unit at a time.
  bool answers_add_up = false; ///< Its victims' values are not independent, and have no bound.
  bool has_block_bounds = false;
  std::uint8_t extra_cells =
      0; ///< Along the sides of the actor and of the unit aimed at, past one each.

  [[nodiscard]] WITS_INLINE bool acts() const { return skill != Bundle::none; }
  [[nodiscard]] WITS_INLINE bool sums_in_lanes() const { return !has_own_touch && !answers_add_up; }
  [[nodiscard]] WITS_INLINE float reach() const { return at_self ? infinity : range; }
};

inline constexpr unsigned caster_kind = 16;
inline constexpr unsigned reserve_kind = 32; ///< An ally that a swap could bring in.

/// A bit for each kind of unit that may be the primary target. From the lowest: fallen foes, fallen
/// allies, living foes, living allies, and the caster.
WITS_INLINE unsigned kinds_targeted(Targets targets, bool is_aimed) {
  const unsigned fallen = 1U * targets.foes | 2U * (targets.allies || !targets.foes);
  const unsigned living = 4U * targets.foes | 8U * targets.allies;
  return is_aimed ? (targets.fallen ? fallen : 0) | living | caster_kind * targets.self
                  : caster_kind;
}

/// The one such bit of a unit, or none if it is neither an ally nor a foe.
WITS_INLINE unsigned kind_of(const Body& body) {
  return unsigned{body.is_ally || body.is_foe} << (2U * body.is_alive + body.is_ally);
}

/// Calls `use(aim)` with what a policy is shown of the pair, with the actor at `from`.
template <class Game, class Use>
auto with_aim(const Turn<Game>& turn, const SkillTarget& pair, Vec2 from, const Use& use) {
  const auto& skill = turn.skills[pair.skill];
  const auto& unit = turn.units[pair.target];
  Body body = turn.bodies[pair.target];
  body.position = pair.target == turn.actor_index ? from : body.position;
  return use(Aim<Game>{turn, skill, unit, body, pair.target, pair.at_self ? from : pair.aim});
}

/// A bundle, by the indices of its pair and its position.
struct BundleIndex {
  std::uint32_t pair = 0;
  std::uint32_t position = 0;

  WITS_INLINE static BundleIndex of(std::size_t pair, std::size_t position) {
    return {static_cast<std::uint32_t>(pair), static_cast<std::uint32_t>(position)};
  }
};

} // namespace wits::tactician::detail
