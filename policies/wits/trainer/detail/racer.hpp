// One creature's part in a Race. Health and damage are shares of max_health.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/ladder/senses.hpp>

namespace wits::trainer::detail {

struct Hit {
  float damage = 0;
  float chance = 1;
  int priority = 0;
  bool is_physical = true;
  float instead = 0; ///< The damage where this does not land: a foe that lacks a move has others.

  [[nodiscard]] float mean() const { return instead + chance * (damage - instead); }

  void scale(float factor) {
    damage *= factor;
    instead *= factor;
  }
};

struct Racer {
  float health = 0;
  Hit hit{};                 ///< Its best attack on the other racer.
  float priority_damage = 0; ///< The damage of its best attack that has priority.
  float speed = 0;
  float wear = 0;
  float turns_lost = 0;
  float recovery = 0;
  float exit_cost = 0;
  float life_bonus = 0;  ///< How much more its life is worth than that of others.
  float boost_worth = 0; ///< How much more its health is worth for what it has gained in this race.
};

/// How long one racer needs to knock the other out.
struct TimeToKnockOut {
  float turns;
  float loss_a_turn;
  bool ends_with_priority; ///< The last hit can be one with priority.

  WITS_INLINE TimeToKnockOut(const Racer& attacker, const Racer& defender)
      : loss_a_turn{larger(attacker.hit.mean() + defender.wear, 0)} {
    float step = larger(attacker.hit.damage + defender.wear, least_damage);
    if (defender.recovery > 0 && step < defender.health) {
      const float kept =
          1 - share_healed_back *
                  clamped(healing_fade_start - healing_fade_slope * step / defender.recovery, 0, 1);
      step *= kept;
      loss_a_turn *= kept;
    }
    // Between a high and a low roll the last hit is needed only with some chance.
    const float exact = clamped(defender.health / step, fewest_hits, most_hits);
    const float with_low_rolls = exact * (1 + roll_spread);
    const auto whole = rounded_down(with_low_rolls);
    const float hits = whole + smaller((with_low_rolls - whole) / (2 * roll_spread * exact), 1);
    const float made_up = attacker.hit.instead > 0
                              ? smaller(attacker.hit.instead / (step * smaller(exact, 1)), 1)
                              : 0;
    turns = hits * (1 + (1 - attacker.hit.chance) * (1 - made_up)) + attacker.turns_lost;
    ends_with_priority =
        attacker.priority_damage > 0 &&
        attacker.priority_damage + rounded_down(exact * just_under_one) * step >= defender.health;
  }

private:
  /// A NaN gives 0, as no int can hold it.
  static float rounded_down(float hits) {
    return static_cast<float>(static_cast<int>(larger(0, hits)));
  }
};

} // namespace wits::trainer::detail
