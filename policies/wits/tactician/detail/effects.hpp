// What one effect does to one unit.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/detail/statuses.hpp>
#include <wits/tactician/facts.hpp>

#include <cstdint>
#include <type_traits>

namespace wits::tactician::detail {

/// What the earlier steps of a plan would leave of a unit. It has the same facts as the unit.
struct Condition {
  float health;
  float max_health;
  std::uint64_t buffs;
  std::uint64_t debuffs;

  friend bool operator==(const Condition&, const Condition&) = default;
};

namespace of_hit {
/// Stands for the Condition where no step comes before.
struct AsItIs {};
} // namespace of_hit
using of_hit::AsItIs;

/// Where to read a unit's health, buffs and debuffs.
template <class Unit, class State>
WITS_INLINE const auto& in_state([[maybe_unused]] const Unit& unit,
                                 [[maybe_unused]] const State& state) {
  if constexpr (std::is_same_v<State, AsItIs>) {
    return unit;
  } else {
    return state;
  }
}

inline constexpr std::uint64_t no_bits = 0;

WITS_INLINE Condition condition_of(const auto& unit) {
  return {static_cast<float>(fact::health(unit)), fact::max_health.value_or(infinity, unit),
          fact::buffs.value_or(no_bits, unit), fact::debuffs.value_or(no_bits, unit)};
}

/// The kinds of status that the earlier steps of a plan have added, as mark_of() numbers them.
WITS_INLINE std::uint64_t marks_in(const auto& unit, const auto& state) {
  return fact::debuffs.value_or(no_bits, detail::in_state(unit, state)) &
         ~fact::debuffs.value_or(no_bits, unit);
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

/// Whether the effect would change the unit in a way that wits can follow.
WITS_INLINE bool alters(const auto& effect, const auto& unit, bool is_alive) {
  const std::uint64_t buffs = fact::buffs.value_or(no_bits, unit);
  const std::uint64_t debuffs = fact::debuffs.value_or(no_bits, unit);
  const std::uint64_t flipped = (fact::adds_buffs.value_or(no_bits, effect) & ~buffs) |
                                (fact::adds_debuffs.value_or(no_bits, effect) & ~debuffs) |
                                (fact::removes_buffs.value_or(no_bits, effect) & buffs) |
                                (fact::removes_debuffs.value_or(no_bits, effect) & debuffs);
  const float healed = smaller(fact::healing.value_or(0.F, effect), detail::missing_health(unit));
  const bool changes_the_living = detail::damage_of(effect) != 0 || healed > 0 || flipped != 0 ||
                                  fact::combos.value_or(false, effect);
  return is_alive ? changes_the_living : fact::revives.value_or(false, effect);
}

/// Whether the effect would make any difference to the unit.
WITS_INLINE bool changes(const auto& effect, const auto& unit, bool is_alive) {
  return detail::alters(effect, unit, is_alive) || fact::does_more.value_or(false, effect) ||
         fact::stands_watch.value_or(false, effect);
}

/// Whether it would make a difference to a living unit in some condition.
WITS_INLINE bool may_change(const auto& effect) {
  return detail::changes(effect, Condition{1, infinity, no_bits, no_bits}, true) ||
         detail::changes(effect, Condition{1, infinity, ~no_bits, ~no_bits}, true) ||
         detail::changes_statuses(effect, Condition{}, no_bits);
}

/// Damage comes first, and healing reaches only a unit that survives it. A revived unit has the
/// effect's healing as its health, and at least 1.
WITS_INLINE Condition after(Condition unit, const auto& effect) {
  const float healing = larger(0, fact::healing.value_or(0.F, effect));
  if (unit.health > 0) {
    unit.health -= detail::damage_of(effect);
    unit.health += unit.health > 0 ? smaller(healing, detail::missing_health(unit)) : 0;
    unit.buffs = (unit.buffs | fact::adds_buffs.value_or(no_bits, effect)) &
                 ~fact::removes_buffs.value_or(no_bits, effect);
    unit.debuffs = (unit.debuffs | fact::adds_debuffs.value_or(no_bits, effect)) &
                   ~fact::removes_debuffs.value_or(no_bits, effect);
    unit.debuffs |= detail::marks_of(effect);
    unit = unit.health > 0 ? unit : Condition{0, unit.max_health, no_bits, no_bits};
  } else if (fact::revives.value_or(false, effect)) {
    unit.health = larger(1, smaller(healing, unit.max_health));
  }
  return unit;
}

/// Whether a type has any fact of an effect.
template <class Type>
concept AnEffect =
    fact::damage.known<Type> || fact::physical_damage.known<Type> ||
    fact::magical_damage.known<Type> || fact::healing.known<Type> || fact::revives.known<Type> ||
    fact::adds_buffs.known<Type> || fact::adds_debuffs.known<Type> ||
    fact::removes_buffs.known<Type> || fact::removes_debuffs.known<Type> ||
    fact::combos.known<Type> || fact::does_more.known<Type> || fact::stands_watch.known<Type> ||
    HasStatuses<Type>;

} // namespace wits::tactician::detail
