// Two creatures trading their best hits until one falls. It is plain arithmetic on shares of
// max_health, and knows nothing of the game.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/racer.hpp>
#include <wits/trainer/ladder/facts.hpp>

namespace wits::trainer::detail {

/// How a race is expected to end.
struct Forecast {
  float value;
  float foe_lasts;  ///< The chance that the user does not knock out it.
  float foe_health; ///< What it then has left.
};

/// A value is what the user's side gains less what it loses, from the race's start to its end.
class WITS_PER_TARGET Race {
public:
  Racer user;
  Racer foe;
  float life_worth = 0;
  float set_up_worth = 0; ///< 0 where no other foe is left to use it on.

  /// With both trading their best hits from now on.
  [[nodiscard]] Forecast forecast() const {
    const Forecast end = ending();
    return {end.value - standing(), end.foe_lasts, end.foe_health};
  }
  [[nodiscard]] float value() const { return forecast().value; }

  /// The same, but the first turn is one hit on the user.
  [[nodiscard]] Forecast forecast_after(const Hit& hit) const {
    Race next = *this;
    const float falls = next.suffer(hit);
    const Forecast end = next.next_turn();
    const float foe_lasts = mix(falls, 1, end.foe_lasts);
    return {mix(falls, -worth(foe), end.value) - standing(), foe_lasts,
            mix(ratio(falls, foe_lasts), foe.health, end.foe_health)};
  }

  /// With the user doing nothing on the first turn.
  [[nodiscard]] float value_of_waiting() const { return forecast_after(foe_hit()).value; }

  /// With a move that works as the user's first turn. Its chance is left to the caller.
  [[nodiscard]] float value_of(const Hit& hit, const MoveConsequences* more = nullptr) const {
    const int foe_priority = foe_hit().priority;
    const float leads =
        hit.priority == foe_priority ? outspeeds() : only_if(hit.priority > foe_priority, 1);
    const float if_first = leads > 0 ? Race{*this}.act_then_suffer(hit, more) : 0;
    const float if_second = leads < 1 ? Race{*this}.suffer_then_act(hit, more) : 0;
    return mix(leads, if_first, if_second) - standing();
  }

  /// What a hit does to the foe at once, whatever follows.
  [[nodiscard]] float tempo(const Hit& hit) const {
    return smaller(hit.damage, foe.health) + overkill_worth * hit.damage / (1 + hit.damage) +
           life_worth * knock_out_chance(hit.damage, foe.health);
  }

  /// No race can be worth more, unless the user heals.
  [[nodiscard]] float highest_value() const { return worth(foe); }

  /// What the foe does next: its best hit, or a quick one that is enough.
  [[nodiscard]] WITS_INLINE Hit foe_hit() const {
    return foe.priority_damage >= user.health ? Hit{foe.priority_damage, 1, 1} : foe.hit;
  }

private:
  WITS_INLINE static float mix(float chance, float if_so, float if_not) {
    return if_not + chance * (if_so - if_not);
  }

  [[nodiscard]] WITS_INLINE float worth(const Racer& racer, float loss = 0) const {
    return larger(racer.health - loss, least_health) * (1 + racer.boost_worth) + life_worth;
  }
  [[nodiscard]] WITS_INLINE float standing() const { return worth(user) - worth(foe); }

  [[nodiscard]] WITS_INLINE float outspeeds() const {
    return 0.5F * static_cast<float>(int{user.speed > foe.speed} + int{user.speed >= foe.speed});
  }

  [[nodiscard]] WITS_INLINE Forecast ending() const {
    const TimeToKnockOut ours{user, foe};
    const TimeToKnockOut theirs{foe, user};
    const float leads = ours.ends_with_priority == theirs.ends_with_priority
                            ? outspeeds()
                            : only_if(ours.ends_with_priority, 1);
    const float hits_taken = larger(ours.turns - leads - foe.turns_lost, 0);
    const float hits_dealt = larger(theirs.turns - (1 - leads) - user.turns_lost, 0);
    const float if_won = worth(user, hits_taken * theirs.loss_a_turn);
    const float dealt = hits_dealt * ours.loss_a_turn;
    // The longer a race, the less sure its winner, and the less likely that it is run to its end.
    const float length = smaller(ours.turns, theirs.turns);
    const float certainty = 1 / ((1 - doubt_per_turn) + doubt_per_turn * length);
    const float wins = clamped(0.5F + (theirs.turns - ours.turns + leads - 0.5F) * certainty, 0, 1);
    const float ends = smaller(patience_in_turns / length, 1);
    return {mix(ends, mix(wins, if_won, -worth(foe, dealt)), standing()), 1 - ends * wins,
            mix(ends, larger(foe.health - dealt, least_health), foe.health)};
  }

  WITS_INLINE Forecast next_turn() {
    user.health = clamped(user.health - user.wear, least_health, 1);
    foe.health = clamped(foe.health - foe.wear, least_health, 1);
    return ending();
  }

  /// Returns the chance that the user falls, and leaves the race as it is if it does not.
  WITS_INLINE float suffer(const Hit& hit) {
    const float acts = larger(1 - foe.turns_lost, 0);
    foe.turns_lost = larger(foe.turns_lost - 1, 0);
    const float fatal = hit.chance * knock_out_chance(hit.damage, user.health);
    const float falls = fatal + (1 - hit.chance) * knock_out_chance(hit.instead, user.health);
    const float if_standing = ratio(hit.mean() - fatal * hit.damage, 1 - fatal);
    user.health = larger(user.health - acts * if_standing, least_health);
    return acts * falls;
  }

  void change(Racer& racer, Racer& other, const CreatureChange& by) const {
    const float attack = racer.hit.is_physical ? by.attack : by.special_attack;
    const float defence =
        larger(other.hit.is_physical ? by.defence : by.special_defence, least_defence_factor);
    racer.hit.scale(attack);
    racer.priority_damage *= attack;
    other.hit.scale(1 / defence);
    other.priority_damage /= defence;
    racer.speed *= by.speed;
    racer.health = smaller(racer.health + by.health, 1);
    racer.wear += by.wear;
    racer.turns_lost += by.turns_lost;
    const float gain = (attack - 1) + doubled_speed_worth * (by.speed - 1) +
                       doubled_defence_worth * (defence - 1) - wear_cost * by.wear;
    racer.boost_worth += set_up_worth * gain;
  }

  /// Returns the chance that the foe falls, and leaves the race as it is if it does not.
  WITS_INLINE float act(const Hit& hit, const MoveConsequences* more) {
    const float falls = knock_out_chance(hit.damage, foe.health);
    if (more != nullptr) {
      user.health += more->drain * smaller(hit.damage, foe.health);
      change(user, foe, more->user);
      change(foe, user, more->target);
    }
    foe.health = larger(foe.health - hit.damage, least_health);
    return falls;
  }

  WITS_INLINE float act_then_suffer(const Hit& hit, const MoveConsequences* more) {
    const float lasting = more != nullptr ? more->worth : 0;
    const float foe_falls = act(hit, more);
    if (user.health <= 0) {
      return lasting - (1 - foe_falls) * worth(foe);
    }
    const float if_felled = worth(user);
    const float falls = more != nullptr && more->protects ? 0 : suffer(foe_hit());
    const float if_fallen = -worth(foe);
    return lasting + mix(foe_falls, if_felled, mix(falls, if_fallen, next_turn().value));
  }

  WITS_INLINE float suffer_then_act(const Hit& hit, const MoveConsequences* more) {
    const float if_fallen = -worth(foe);
    const float falls = suffer(foe_hit());
    const float foe_falls = act(hit, more);
    const float if_felled = only_if(user.health > 0, worth(user));
    const float otherwise = user.health > 0 ? next_turn().value : -worth(foe);
    const float lasting = more != nullptr ? more->worth : 0;
    return mix(falls, if_fallen, lasting + mix(foe_falls, if_felled, otherwise));
  }
};

} // namespace wits::trainer::detail
