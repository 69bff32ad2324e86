// All that the Tactician can ask of a game's types. Those that other kits read too are named here
// and defined in <wits/facts.hpp>.
#pragma once

#include <wits/core/fact.hpp>
#include <wits/facts.hpp>
#include <wits/patience.hpp>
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

// Of a unit, besides team, health, max_health, buffs, radius, and a position with x and y.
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

// A charged skill has a team, a target, a position to be cast from, a range, and is blockable or
// not.

// The rest are optional, unless a listed policy needs them.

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
WITS_DEFINE_FACT(way_danger);      ///< The hit points that the way there is expected to cost.
WITS_DEFINE_FACT(goal_distance);   ///< The walk from there to the nearest goal.
WITS_DEFINE_FACT(goal_progress);   ///< The share of a move by which it is nearer to a goal.
WITS_DEFINE_FACT(search_progress); ///< The same, toward where a foe may be found.
WITS_DEFINE_FACT(flanked_foes);
WITS_DEFINE_FACT(watched_share); ///< Of the foes' approaches, from 0 to 1.
WITS_DEFINE_FACT(is_start);      ///< Of a place alone: whether the actor stands on it now.

// Of a unit, besides action_points.
WITS_DEFINE_FACT(threat); ///< How dangerous it is, on any scale.
WITS_DEFINE_FACT(ideal_range);

// Of a skill, besides cost, uses_left, least_range, blockable, cooldown and ends_turn.
WITS_DEFINE_FACT(aims_at_ground);
WITS_DEFINE_FACT(price); ///< In mana or the like, on any scale.

// Of an effect.
WITS_DEFINE_FACT(stands_watch); ///< Whether it puts the unit on overwatch.
WITS_DEFINE_FACT(chance);       ///< From 0 to 1.
WITS_DEFINE_FACT(most_chance);  ///< The most that its chance is from any place. For speed.
WITS_DEFINE_FACT(on_actor);     ///< An effect on the actor, or a number: the damage that it takes.
WITS_DEFINE_FACT(counter);      ///< The same, but it comes back only from a unit that survives.

// Statuses and mana.

WITS_DEFINE_FACT(statuses); ///< Of a unit or an effect: a status, a pointer to one, or a range.
WITS_DEFINE_FACT(absorbed); ///< Of an effect: the damage that a shield takes, besides `damage`.
WITS_DEFINE_FACT(dispels);  ///< Of an effect: whether it ends helpful statuses.
WITS_DEFINE_FACT(mana);     ///< Of a unit: what it can pay of its skills' `price`.

// Of a status, besides kind.
WITS_DEFINE_FACT(turns); ///< Of its bearer, that have yet to begin.
WITS_DEFINE_FACT(damage_per_turn);
WITS_DEFINE_FACT(ticks_late); ///< Whether that damage comes after the bearer has acted.
WITS_DEFINE_FACT(healing_per_turn);
WITS_DEFINE_FACT(shield); ///< The damage that it will still absorb.
WITS_DEFINE_FACT(skips_turns);
WITS_DEFINE_FACT(damage_dealt); ///< The share that is added to the bearer's attacks.
WITS_DEFINE_FACT(damage_taken); ///< The share that is added to attacks on the bearer.
WITS_DEFINE_FACT(stacks);       ///< Whether it adds to one of its kind, and does not renew it.

/// Of a unit, or of a scene as (unit): the index of the only foe that it may aim at.
WITS_DEFINE_FACT(forced_target);

// With no map.
WITS_DEFINE_FACT(row);        ///< Of a unit: the lowest is in front.
WITS_DEFINE_FACT(is_melee);   ///< Of a skill: whether it reaches only the foes' front row.
WITS_DEFINE_FACT(in_reserve); ///< Of a unit: whether it waits outside the fight.
WITS_DEFINE_FACT(swaps);      ///< Of a skill: whether it trades the actor for an ally in reserve.

// The places of a board read these too.

// Of a scene.
WITS_DEFINE_FACT(goals); ///< (actor): a range of cells or points, or a board::Field.
WITS_DEFINE_FACT(
    last_seen); ///< (actor): a range of the cells or points where foes were lost from sight.
WITS_DEFINE_FACT(has_seen); ///< (actor, cell): whether the actor's side has searched that ground.

// Of a unit.
WITS_DEFINE_FACT(stride);          ///< The walk that one action point pays for.
WITS_DEFINE_FACT(watch_damage);    ///< Of its shot from overwatch; 0 unless it is standing watch.
WITS_DEFINE_FACT(watch_range);     ///< Of that shot, in steps.
WITS_DEFINE_FACT(strike_damage);   ///< Of its strike at a foe that leaves its side.
WITS_DEFINE_FACT(zone_of_control); ///< Whether a foe's walk ends next to it.

} // namespace fact

/// A point of the game's own type, which has the facts x and y.
WITS_INLINE tactician::Vec2 to_vec2(const auto& point) {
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

/// Whether a skill has no use left. A negative `uses_left` means no limit.
WITS_INLINE bool is_spent(const auto& skill) {
  const float uses = fact::uses_left.value_or(-1.F, skill);
  return uses >= 0 && uses < 1;
}

template <class Unit, class Skill>
concept PaysMana = fact::price.readable<Skill> && fact::mana.known<Unit>;

/// Whether a unit has the mana for a skill, after it has spent some already.
template <class Unit, class Skill>
WITS_INLINE bool can_pay([[maybe_unused]] const Unit& unit, [[maybe_unused]] const Skill& skill,
                         [[maybe_unused]] float spent = 0) {
  if constexpr (PaysMana<Unit, Skill>) {
    const auto price = static_cast<float>(fact::price(skill));
    return !(price > 0) || spent + price <= static_cast<float>(fact::mana(unit));
  } else {
    return true;
  }
}

WITS_INLINE bool can_use(const auto& unit, const auto& skill) {
  return !detail::is_spent(skill) && detail::can_pay(unit, skill);
}

WITS_INLINE bool is_in_reserve(const auto& unit) { return fact::in_reserve.value_or(false, unit); }
WITS_INLINE bool is_swap(const auto& skill) { return fact::swaps.value_or(false, skill); }

WITS_INLINE bool is_last_step(const auto& skill) {
  return fact::ends_turn.value_or(false, skill) || detail::is_swap(skill);
}

/// On a board, how far a unit can walk on its next turn, and still act.
template <class Unit>
WITS_INLINE float next_walk_of(const Unit& unit) {
  if constexpr (fact::stride.known<Unit>) {
    return static_cast<float>(fact::stride(unit));
  } else if constexpr (fact::move_radius.known<Unit>) {
    return static_cast<float>(fact::move_radius(unit));
  } else {
    return static_cast<float>(fact::action_points(unit));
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
