// Modifiers of a skill on one unit. A bundle sums them over every unit that it would change.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/detail/effects.hpp>
#include <wits/tactician/facts.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace wits {
namespace tactician::detail {

/// The unit, as the earlier steps of a plan would leave it.
WITS_INLINE const auto& unit_by_then(const auto& hit) {
  return detail::in_state(hit.unit, hit.context.state);
}

float share_of_health(const auto& hit, auto amount) {
  return ratio(static_cast<float>(amount), static_cast<float>(fact::max_health(hit.unit)));
}

/// `&&` without a branch, which would often be mispredicted here.
constexpr int both(bool first, bool second) { return int{first} & int{second}; }

/// Whether the unit stands once the effect has landed. Healing and statuses count only then.
WITS_INLINE bool stands_after(const auto& hit) {
  return hit.body.is_alive ? detail::damage_of(hit.effect) < hit.health()
                           : fact::revives.value_or(false, hit.effect);
}

/// Whether the game states statuses, which may fell a unit that a blow leaves standing.
template <class AnyHit>
concept MindsStatuses = HasStatuses<std::remove_cvref_t<decltype(std::declval<AnyHit>().unit)>> ||
                        HasStatuses<std::remove_cvref_t<decltype(std::declval<AnyHit>().effect)>>;

/// Whether the victim is a foe that its statuses will fell before it acts, while another foe is in
/// no such state. A blow on it is then wasted.
template <class AnyHit>
WITS_INLINE bool is_doomed([[maybe_unused]] const AnyHit& hit) {
  if constexpr (MindsStatuses<AnyHit>) {
    if (hit.body.is_foe && hit.body.is_alive && hit.health() <= detail::damage_due(hit.unit)) {
      for (std::size_t index = 0; index < hit.turn.bodies.size(); ++index) {
        const auto& body = hit.turn.bodies[index];
        if (index != hit.index && body.is_foe && body.is_alive &&
            static_cast<float>(fact::health(hit.turn.units[index])) >
                detail::damage_due(hit.turn.units[index])) {
          return true;
        }
      }
    }
  }
  return false;
}

/// As harm, damage as a share of full health. Damage to the fallen counts for nothing.
WITS_INLINE float harm_of(const auto& hit, auto damage) {
  return hit.harm(hit.body.is_alive && !detail::is_doomed(hit)) *
         detail::share_of_health(hit, damage);
}

/// As help, the number of these statuses that the unit lacks.
WITS_INLINE float help_of_absent(const auto& hit, auto bits, auto present) {
  const int count =
      std::popcount(static_cast<std::uint64_t>(bits) & ~static_cast<std::uint64_t>(present));
  return hit.help(detail::stands_after(hit)) * static_cast<float>(count);
}

/// As help, the number of them that it has.
WITS_INLINE float help_of_present(const auto& hit, auto bits, auto present) {
  return detail::help_of_absent(hit, bits, ~static_cast<std::uint64_t>(present));
}

template <class Effect>
float stated_damage(const Effect& effect) {
  if constexpr (fact::physical_damage.known<Effect> || fact::magical_damage.known<Effect>) {
    return detail::damage_of(effect);
  } else {
    return static_cast<float>(fact::damage(effect));
  }
}

/// Whether the effect is what keeps a living unit from acting again: by its damage, or on a foe
/// with the help of statuses.
template <class AnyHit>
WITS_INLINE int fells(const AnyHit& hit) {
  const auto health = static_cast<float>(fact::health(detail::unit_by_then(hit)));
  const float damage = detail::stated_damage(hit.effect);
  if constexpr (MindsStatuses<AnyHit>) {
    if (hit.body.is_foe && hit.body.is_alive && damage < health) {
      const float due =
          detail::damage_due(hit.unit, hit.effect, detail::marks_in(hit.unit, hit.context.state));
      return health > detail::damage_due(hit.unit) && damage + due >= health;
    }
  }
  return detail::both(hit.body.is_alive, damage >= health) & int{!detail::is_doomed(hit)};
}

} // namespace tactician::detail

struct ActionDamage {
  static float action(const auto& hit) {
    return tactician::detail::harm_of(hit, tactician::detail::stated_damage(hit.effect));
  }
};

struct ActionPhysicalDamage {
  static float action(const auto& hit) {
    return tactician::detail::harm_of(hit, fact::physical_damage(hit.effect));
  }
};

struct ActionMagicalDamage {
  static float action(const auto& hit) {
    return tactician::detail::harm_of(hit, fact::magical_damage(hit.effect));
  }
};

/// Healing past full health does not count.
struct ActionHeal {
  static float action(const auto& hit) {
    namespace detail = tactician::detail;
    const float healed = smaller(static_cast<float>(fact::healing(hit.effect)),
                                 detail::missing_health(detail::unit_by_then(hit)));
    return hit.help(detail::stands_after(hit)) * detail::share_of_health(hit, healed);
  }
};

struct ActionKill {
  static float action(const auto& hit) { return hit.harm(tactician::detail::fells(hit)); }
};

struct ActionRevive {
  static float action(const auto& hit) {
    return hit.help(tactician::detail::both(!hit.body.is_alive, fact::revives(hit.effect)));
  }
};

struct ActionBuff {
  static float action(const auto& hit) {
    return tactician::detail::help_of_absent(hit, fact::adds_buffs(hit.effect),
                                             fact::buffs(tactician::detail::unit_by_then(hit)));
  }
};

struct ActionDebuff {
  static float action(const auto& hit) {
    return -tactician::detail::help_of_absent(hit, fact::adds_debuffs(hit.effect),
                                              fact::debuffs(tactician::detail::unit_by_then(hit)));
  }
};

struct ActionRemoveBuff {
  static float action(const auto& hit) {
    return -tactician::detail::help_of_present(hit, fact::removes_buffs(hit.effect),
                                               fact::buffs(tactician::detail::unit_by_then(hit)));
  }
};

struct ActionRemoveDebuff {
  static float action(const auto& hit) {
    return tactician::detail::help_of_present(hit, fact::removes_debuffs(hit.effect),
                                              fact::debuffs(tactician::detail::unit_by_then(hit)));
  }
};

struct ActionCombo {
  static int action(const auto& hit) {
    return tactician::detail::both(hit.body.is_foe, fact::combos(hit.effect));
  }
};

/// It lands on a foe before that foe can act and dodge.
struct ActionPreemptTurn {
  static int action(const auto& hit) {
    const auto delay = static_cast<float>(fact::charge_time(hit.skill));
    const bool in_time = delay < static_cast<float>(fact::time_to_act(hit.unit));
    return int{hit.body.is_foe} & (int{delay <= 0} | int{in_time});
  }
};

/// 1 for a unit of a side that the skill may target, -1 for one of the other side, and minus
/// NeutralWeight for a neutral.
struct ActionTargetCount {
  static float action(const auto& hit) {
    if constexpr (std::remove_cvref_t<decltype(hit.turn)>::Rules::has_stances) {
      if (!hit.body.is_ally && !hit.body.is_foe) {
        return hit.harm(1);
      }
    }
    const Targets targets = fact::targets(hit.skill);
    const bool for_allies = targets.allies || targets.self || !targets.foes;
    return static_cast<float>(2 * (tactician::detail::both(hit.body.is_ally, for_allies) |
                                   tactician::detail::both(hit.body.is_foe, targets.foes)) -
                              1);
  }
};

} // namespace wits
