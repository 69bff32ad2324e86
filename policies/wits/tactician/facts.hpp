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
WITS_DEFINE_FACT(blockable); ///< Also of a skill, with BodiesStopShots.

// The rest are read only by a capability or a modifier that needs them.

// Of a scene.
WITS_DEFINE_FACT(simulate_from);  ///< (actor, place, skill, unit): `simulate`, from that place.
WITS_DEFINE_FACT(simulate_later); ///< (actor, place, skill, unit, health): were that its health.
WITS_DEFINE_FACT(chances);        ///< (actor, from, skill, unit): one for each outcome, in lanes.
WITS_DEFINE_FACT(aim_points);     ///< (actor, skill): a range of points or cells.
WITS_DEFINE_FACT(way_cost);       ///< (actor, place, place): what the move between them costs.
WITS_DEFINE_FACT(walls);          ///< A range of straight walls.
WITS_DEFINE_FACT(from);           ///< Of a wall: the point at one end.
WITS_DEFINE_FACT(to);             ///< Of a wall: the point at the other end.

// Of a place, besides its position and cost. A scene may give these as (actor, place) instead.
WITS_DEFINE_FACT(cover);
WITS_DEFINE_FACT(exposure);
WITS_DEFINE_FACT(is_start); ///< Of a place alone: whether the actor stands on it now.

// Of a unit, besides action_points.
WITS_DEFINE_FACT(threat); ///< How dangerous it is, on any scale.
WITS_DEFINE_FACT(ideal_range);

// Of a skill, besides cost and uses_left.
WITS_DEFINE_FACT(least_range);
WITS_DEFINE_FACT(aims_at_ground);
WITS_DEFINE_FACT(price);    ///< In mana or the like, on any scale.
WITS_DEFINE_FACT(cooldown); ///< How long it cannot be used again.
WITS_DEFINE_FACT(ends_turn);

// Of an effect.
WITS_DEFINE_FACT(chance);      ///< From 0 to 1.
WITS_DEFINE_FACT(most_chance); ///< From any place, of this outcome or a later one. For speed.
WITS_DEFINE_FACT(on_actor);    ///< An effect on the actor, or a number: the damage that it takes.
WITS_DEFINE_FACT(counter);     ///< The same, but it comes back only from a unit that survives.

} // namespace fact

/// A point of the game's own type, which has the facts x and y.
WITS_INLINE Vec2 to_vec2(const auto& point) {
  return {static_cast<float>(fact::x(point)), static_cast<float>(fact::y(point))};
}

namespace tactician::detail {

WITS_INLINE Vec2 position_of(const auto& thing) { return wits::to_vec2(fact::position(thing)); }

WITS_INLINE Disc<float> disc_of(const auto& thing) {
  return {detail::position_of(thing), fact::radius.value_or(0.F, thing)};
}

/// A place or an aim point either has a position or is one.
template <class Thing>
WITS_INLINE Vec2 point_of(const Thing& thing) {
  if constexpr (fact::position.known<Thing>) {
    return detail::position_of(thing);
  } else {
    return wits::to_vec2(thing);
  }
}

/// A fact of a place: the place's own member, or else the scene's function of (actor, place).
template <class Fact, class Place>
WITS_INLINE float fact_of_place(const Fact& read, const auto& turn, const Place& place) {
  if constexpr (Fact::template known<Place>) {
    return static_cast<float>(read(place));
  } else {
    return static_cast<float>(read(turn.scene, turn.actor, place));
  }
}

} // namespace tactician::detail
} // namespace wits
