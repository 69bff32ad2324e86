// One creature's part in a Race. Health and damage are shares of max_health.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/ladder/senses.hpp>

namespace wits::trainer::detail {

struct Blow {
  float damage = 0;
  float chance = 1;
  int priority = 0;
  bool is_physical = true;
  float instead = 0; ///< The damage where this does not land: a foe that lacks a move has others.

  [[nodiscard]] WITS_INLINE float mean() const { return instead + chance * (damage - instead); }

  WITS_INLINE void scale(float factor) {
    damage *= factor;
    instead *= factor;
  }
};

struct Racer {
  float health = 0;
  Blow blow{};            ///< Its best on the other.
  float quick_damage = 0; ///< Its best with priority.
  float speed = 0;
  float wear = 0;
  float turns_lost = 0;
  float recovery = 0;
  float edge = 0; ///< How much more its health is worth for what it has gained in this race.
};

/// How one racer would wear the other down.
struct Pace {
  float turns;
  float loss_a_turn;
  bool ends_quickly; ///< The last blow can be one with priority.

  WITS_INLINE Pace(const Racer& striker, const Racer& struck)
      : loss_a_turn{larger(striker.blow.mean() + struck.wear, 0)} {
    float step = larger(striker.blow.damage + struck.wear, 0.02F);
    if (struck.recovery > 0 && step < struck.health) {
      // It wins back about a third of any blow that is no greater than it can heal.
      const float kept = 1 - 0.35F * clamped(3 - 2.5F * step / struck.recovery, 0, 1);
      step *= kept;
      loss_a_turn *= kept;
    }
    // Between a high and a low roll the last blow is needed only with some chance.
    const float exact = clamped(struck.health / step, 0.001F, 60);
    const float with_low_rolls = exact * (1 + roll_spread);
    const auto whole = static_cast<float>(static_cast<int>(with_low_rolls));
    const float blows = whole + smaller((with_low_rolls - whole) / (2 * roll_spread * exact), 1);
    const float made_up = striker.blow.instead > 0
                              ? smaller(striker.blow.instead / (step * smaller(exact, 1)), 1)
                              : 0;
    turns = blows * (1 + (1 - striker.blow.chance) * (1 - made_up)) + striker.turns_lost;
    ends_quickly =
        striker.quick_damage > 0 &&
        striker.quick_damage + static_cast<float>(static_cast<int>(exact * 0.95F)) * step >=
            struck.health;
  }
};

} // namespace wits::trainer::detail
