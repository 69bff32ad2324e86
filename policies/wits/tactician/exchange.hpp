// Modifiers of what an action really gains and costs. Harm is counted in hit points, so that what
// is dealt and what is taken weigh against each other directly.
#pragma once

#include <wits/core/math.hpp>
#include <wits/tactician/action.hpp>
#include <wits/tactician/facts.hpp>

namespace wits {
namespace tactician::detail {

WITS_INLINE float health_taken(const auto& hit) {
  return smaller(detail::stated_damage(hit.effect), larger(hit.health(), 0));
}

} // namespace tactician::detail

/// Damage up to the health that is left, so that overkill earns nothing. What a shield absorbs
/// counts too.
struct ActionHealthTaken {
  template <class AnyHit>
  static float action(const AnyHit& hit) {
    float taken = tactician::detail::health_taken(hit);
    if constexpr (fact::absorbed.known<decltype(hit.effect)>) {
      taken += only_if(hit.body.is_alive, static_cast<float>(fact::absorbed(hit.effect)));
    }
    return tactician::detail::is_doomed(hit) ? 0 : hit.harm(taken);
  }
};

/// Healing, up to the health that is missing.
struct ActionHealthRestored {
  static float action(const auto& hit) {
    namespace detail = tactician::detail;
    return hit.help(detail::stands_after(hit)) *
           smaller(static_cast<float>(fact::healing(hit.effect)),
                   detail::missing_health(detail::unit_by_then(hit)));
  }
};

/// The health that the actor itself loses. List it with a negative weight.
struct ActionSelfHarm {
  static float action(const auto& hit) {
    return only_if(hit.is_actor(), tactician::detail::health_taken(hit));
  }
};

/// 1 if the actor itself would fall. List it with a negative weight.
struct ActionSelfDeath {
  static int action(const auto& hit) {
    return tactician::detail::both(hit.is_actor(),
                                   tactician::detail::stated_damage(hit.effect) >= hit.health());
  }
};

// These are target modifiers, as a skill is paid for once however many units it touches.

/// What the skill costs in mana or the like.
struct SkillPrice {
  static float target(const auto& aim) { return static_cast<float>(fact::price(aim.skill)); }
};

/// The share of the remaining uses that this one is: 1 for the last, and 0 if there is no limit.
struct SkillLastUse {
  static float target(const auto& aim) {
    return ratio(1, static_cast<float>(fact::uses_left(aim.skill)));
  }
};

struct SkillCooldown {
  static float target(const auto& aim) { return static_cast<float>(fact::cooldown(aim.skill)); }
};

} // namespace wits
