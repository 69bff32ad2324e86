// What statuses are worth in hit points, over the life that their bearer is expected to have.
#pragma once

#include <wits/tactician/detail/effects.hpp>
#include <wits/tactician/detail/outlook.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::tactician::detail {

/// What a unit in this condition gains by its statuses, once an effect has changed them.
template <class Effect>
float benefit_of_statuses(const Prospect& ahead, const auto& unit, const Condition& condition,
                          const Effect& effect, std::uint64_t marks) {
  // The game's simulation has counted the present changes to damage already.
  const float attack = ahead.attack / larger(0.25F, 1 + detail::statuses_in(0, unit).dealt);
  float health = condition.health;
  float missing = condition.max_health - health;
  float shielded = 0;
  float benefit = 0;
  const auto hurt = [&](float damage, float chance) {
    damage = smaller(damage, health);
    health -= damage;
    missing += damage;
    benefit -= chance * damage;
  };
  for (int turn = 0; turn < most_status_turns && health > 0; ++turn) {
    const float time = ahead.next_turn + static_cast<float>(turn);
    const StatusTurn now = detail::statuses_in(turn, unit, effect, marks);
    if (!(time - 1 < ahead.life) || (turn > 0 && !now.harms() && !now.helps())) {
      break;
    }
    const float struck = ahead.damage_between(larger(0, time - 1), time);
    const float absorbed = smaller(larger(0, now.shield - shielded), struck);
    shielded += absorbed;
    benefit += absorbed;
    missing += struck - absorbed;
    hurt(struck * larger(now.taken, -1), 1);

    const float stands = ahead.stands_at(time);
    hurt(now.damage, stands);
    if (health > 0) {
      const float healed = smaller(now.healing, larger(0, missing));
      health += healed;
      missing -= healed;
      benefit +=
          stands * (healed + (now.skips > 0 ? -ahead.power : attack * larger(now.dealt, -1)));
      hurt(now.late_damage, stands);
    }
  }
  return benefit;
}

/// What a living unit gains by all that an effect does to its statuses.
float gain_from_statuses(const Outlook& outlook, std::size_t index, const auto& unit,
                         const Condition& before, const auto& effect, std::uint64_t marks) {
  const Condition then = detail::after(before, effect);
  if (!(then.health > 0) || !detail::changes_statuses(effect, unit, marks)) {
    return 0;
  }
  Prospect ahead = outlook.units[index];
  if (ahead.fire > 0) { // The effect itself shortens or lengthens its life.
    const float shield = detail::statuses_in(0, unit, effect, marks).shield;
    ahead.life = smaller(outlook.rounds, ahead.focused + (then.health + shield) / ahead.fire);
  }
  return detail::benefit_of_statuses(ahead, unit, then, effect, marks) -
         detail::benefit_of_statuses(ahead, unit, then, NoEffect{}, marks);
}

} // namespace wits::tactician::detail
