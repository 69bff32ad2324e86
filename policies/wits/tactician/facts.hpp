// All that the Tactician can ask of a game's types. Those that other kits read too are named here
// and defined in <wits/facts.hpp>.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/facts.hpp>
#include <wits/tactician/geometry.hpp>

#include <cstdint>

namespace wits {

/// Whom a skill may be aimed at. `fallen` adds the fallen of the sides named; alone, of the allies.
struct Targets {
  bool foes = false;
  bool allies = false;
  bool self = false;
  bool fallen = false;
};

namespace fact {

// Of a scene, besides units.
WITS_DEFINE_FACT(simulate);      ///< (actor, skill, unit): the effect that the skill would have.
WITS_DEFINE_FACT(obstacles);     ///< A range of discs that block standing and sight.
WITS_DEFINE_FACT(charges);       ///< A range of the skills being charged.
WITS_DEFINE_FACT(walkable);      ///< (actor, Vec2): whether the actor can get there this turn.
WITS_DEFINE_FACT(in_sight);      ///< (Vec2 from, Vec2 to): sight past what is not an obstacle.
WITS_DEFINE_FACT(path_distance); ///< (actor, Vec2): the walk from there to the nearest foe.

// Of a unit, besides team, health, max_health, buffs, and a position with x and y.
WITS_DEFINE_FACT(radius); ///< Also of an obstacle, and of a charged skill's path.
WITS_DEFINE_FACT(move_radius);
WITS_DEFINE_FACT(skills);  ///< A range of those that it can use now.
WITS_DEFINE_FACT(debuffs); ///< An unsigned number with a bit for each debuff it has.
WITS_DEFINE_FACT(is_charging);
WITS_DEFINE_FACT(time_to_act); ///< In the unit of charge_time.
WITS_DEFINE_FACT(taunter);     ///< The index of the unit that taunts it; any other number for none.

// Of a skill, besides range.
WITS_DEFINE_FACT(shape);   ///< A shape, or a std::variant of shapes.
WITS_DEFINE_FACT(targets); ///< A wits::Targets.
WITS_DEFINE_FACT(needs_sight);
WITS_DEFINE_FACT(charge_time);

// Of an effect. Buffs and debuffs are bits, as on a unit.
WITS_DEFINE_FACT(damage); ///< Where absent, the sum of the next two.
WITS_DEFINE_FACT(physical_damage);
WITS_DEFINE_FACT(magical_damage);
WITS_DEFINE_FACT(healing);
WITS_DEFINE_FACT(revives);
WITS_DEFINE_FACT(adds_buffs);
WITS_DEFINE_FACT(adds_debuffs);
WITS_DEFINE_FACT(removes_buffs);
WITS_DEFINE_FACT(removes_debuffs);
WITS_DEFINE_FACT(combos); ///< Whether it begins or extends a combo.
WITS_DEFINE_FACT(
    does_more); ///< Whether it changes the unit in a way not listed here, as by a taunt.

// Of a charged skill, which also has a team, a target, a position to be cast from and a range.
WITS_DEFINE_FACT(blockable);

} // namespace fact

/// A point of the game's own type, which has the facts x and y.
WITS_INLINE Vec2 to_vec2(const auto& point) {
  return {static_cast<float>(fact::x(point)), static_cast<float>(fact::y(point))};
}

namespace detail {

WITS_INLINE Vec2 position_of(const auto& thing) { return wits::to_vec2(fact::position(thing)); }

WITS_INLINE Disc<float> disc_of(const auto& thing) {
  return {detail::position_of(thing), fact::radius.value_or(0.F, thing)};
}

WITS_INLINE float damage_of(const auto& effect) {
  return fact::damage.value_or(fact::physical_damage.value_or(0.F, effect) +
                                   fact::magical_damage.value_or(0.F, effect),
                               effect);
}

WITS_INLINE float missing_health(const auto& unit) {
  const float health = larger(static_cast<float>(fact::health(unit)), 0);
  return larger(fact::max_health.value_or(infinity, unit) - health, 0);
}

/// Whether the effect would make any difference to the unit.
WITS_INLINE bool changes(const auto& effect, const auto& unit, bool is_alive) {
  constexpr std::uint64_t none = 0;
  const std::uint64_t buffs = fact::buffs.value_or(none, unit);
  const std::uint64_t debuffs = fact::debuffs.value_or(none, unit);
  const std::uint64_t flipped = (fact::adds_buffs.value_or(none, effect) & ~buffs) |
                                (fact::adds_debuffs.value_or(none, effect) & ~debuffs) |
                                (fact::removes_buffs.value_or(none, effect) & buffs) |
                                (fact::removes_debuffs.value_or(none, effect) & debuffs);
  const float healed = smaller(fact::healing.value_or(0.F, effect), detail::missing_health(unit));
  const bool changes_the_living = detail::damage_of(effect) != 0 || healed > 0 || flipped != 0 ||
                                  fact::combos.value_or(false, effect);
  return (is_alive ? changes_the_living : fact::revives.value_or(false, effect)) ||
         fact::does_more.value_or(false, effect);
}

} // namespace detail
} // namespace wits
