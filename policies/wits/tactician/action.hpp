// Modifiers of a skill on one unit. A bundle sums them over every unit that it would change.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/detail/scoring/effects.hpp>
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

int count_absent(auto bits, auto present) {
  return std::popcount(static_cast<std::uint64_t>(bits) & ~static_cast<std::uint64_t>(present));
}

int count_present(auto bits, auto present) {
  return std::popcount(static_cast<std::uint64_t>(bits) & static_cast<std::uint64_t>(present));
}

/// `&&` without a branch, which would often be mispredicted here.
constexpr int both(bool first, bool second) { return int{first} & int{second}; }

template <class Effect>
float stated_damage(const Effect& effect) {
  if constexpr (fact::physical_damage.known<Effect> || fact::magical_damage.known<Effect>) {
    return detail::damage_of(effect);
  } else {
    return static_cast<float>(fact::damage(effect));
  }
}

} // namespace tactician::detail

struct ActionDamage {
  static float action(const auto& hit) {
    return hit.harm(
        tactician::detail::share_of_health(hit, tactician::detail::stated_damage(hit.effect)));
  }
};

struct ActionPhysicalDamage {
  static float action(const auto& hit) {
    return hit.harm(tactician::detail::share_of_health(hit, fact::physical_damage(hit.effect)));
  }
};

struct ActionMagicalDamage {
  static float action(const auto& hit) {
    return hit.harm(tactician::detail::share_of_health(hit, fact::magical_damage(hit.effect)));
  }
};

/// Healing past full health does not count.
struct ActionHeal {
  static float action(const auto& hit) {
    const auto healing = static_cast<float>(fact::healing(hit.effect));
    return hit.help(tactician::detail::share_of_health(
        hit,
        smaller(healing, tactician::detail::missing_health(tactician::detail::unit_by_then(hit)))));
  }
};

struct ActionKill {
  static float action(const auto& hit) {
    const auto health = static_cast<float>(fact::health(tactician::detail::unit_by_then(hit)));
    return hit.harm(tactician::detail::both(
        hit.body.is_alive, tactician::detail::stated_damage(hit.effect) >= health));
  }
};

struct ActionRevive {
  static float action(const auto& hit) {
    return hit.help(tactician::detail::both(!hit.body.is_alive, fact::revives(hit.effect)));
  }
};

struct ActionBuff {
  static float action(const auto& hit) {
    return hit.help(tactician::detail::count_absent(
        fact::adds_buffs(hit.effect), fact::buffs(tactician::detail::unit_by_then(hit))));
  }
};

struct ActionDebuff {
  static float action(const auto& hit) {
    return hit.harm(tactician::detail::count_absent(
        fact::adds_debuffs(hit.effect), fact::debuffs(tactician::detail::unit_by_then(hit))));
  }
};

struct ActionRemoveBuff {
  static float action(const auto& hit) {
    return hit.harm(tactician::detail::count_present(
        fact::removes_buffs(hit.effect), fact::buffs(tactician::detail::unit_by_then(hit))));
  }
};

struct ActionRemoveDebuff {
  static float action(const auto& hit) {
    return hit.help(tactician::detail::count_present(
        fact::removes_debuffs(hit.effect), fact::debuffs(tactician::detail::unit_by_then(hit))));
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
    if constexpr (std::remove_cvref_t<decltype(hit.turn)>::Rules::has.stances) {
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
