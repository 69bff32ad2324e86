// Two creatures trading their best blows until one falls. It is plain arithmetic on shares of
// max_health, and knows nothing of the game.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/racer.hpp>
#include <wits/trainer/ladder/facts.hpp>

namespace wits::trainer::detail {

/// How a race is expected to end.
struct Outlook {
  float value;
  float foe_lasts;  ///< The chance that the user does not fell it.
  float foe_health; ///< What it then has left.
};

/// A value is what the user's side gains less what it loses, from the race's start to its end.
class Race {
public:
  Racer user;
  Racer foe;
  float life_worth = 0;
  float set_up_worth = 0; ///< 0 where no other foe is left to use it on.

  /// With both trading their best blows from now on.
  [[nodiscard]] Outlook outlook() const {
    const Outlook end = ending();
    return {end.value - standing(), end.foe_lasts, end.foe_health};
  }
  [[nodiscard]] float value() const { return outlook().value; }

  /// The same, but the first turn is one blow on the user.
  [[nodiscard]] Outlook outlook_after(const Blow& blow) const {
    Race next = *this;
    const float falls = next.suffer(blow);
    const Outlook end = next.next_turn();
    const float foe_lasts = mix(falls, 1, end.foe_lasts);
    return {mix(falls, -worth(foe), end.value) - standing(), foe_lasts,
            mix(ratio(falls, foe_lasts), foe.health, end.foe_health)};
  }

  /// With the user doing nothing on the first turn.
  [[nodiscard]] float value_of_waiting() const { return outlook_after(foe_blow()).value; }

  /// With a move that works as the user's first turn. Its chance is left to the caller.
  [[nodiscard]] float value_of(const Blow& blow, const MoveConsequences* more = nullptr) const {
    const int foe_priority = foe_blow().priority;
    const float leads =
        blow.priority == foe_priority ? outspeeds() : only_if(blow.priority > foe_priority, 1);
    const float if_first = leads > 0 ? Race{*this}.act_then_suffer(blow, more) : 0;
    const float if_second = leads < 1 ? Race{*this}.suffer_then_act(blow, more) : 0;
    return mix(leads, if_first, if_second) - standing();
  }

  /// What a blow does to the foe at once, whatever follows.
  [[nodiscard]] float tempo(const Blow& blow) const {
    // A little of the excess counts, so that the surer of two knock-outs wins.
    return smaller(blow.damage, foe.health) + 0.02F * blow.damage / (1 + blow.damage) +
           life_worth * knock_out_chance(blow.damage, foe.health);
  }

  /// No race can be worth more, unless the user heals.
  [[nodiscard]] float highest_value() const { return worth(foe); }

  /// What the foe does next: its best blow, or a quick one that is enough.
  [[nodiscard]] WITS_INLINE Blow foe_blow() const {
    return foe.quick_damage >= user.health ? Blow{foe.quick_damage, 1, 1} : foe.blow;
  }

private:
  static constexpr float sliver = 0.01F; ///< The health of one that was expected to fall.

  WITS_INLINE static float mix(float chance, float if_so, float if_not) {
    return if_not + chance * (if_so - if_not);
  }

  [[nodiscard]] WITS_INLINE float worth(const Racer& racer, float loss = 0) const {
    return larger(racer.health - loss, sliver) * (1 + racer.edge) + life_worth;
  }
  [[nodiscard]] WITS_INLINE float standing() const { return worth(user) - worth(foe); }

  [[nodiscard]] WITS_INLINE float outspeeds() const {
    return 0.5F * static_cast<float>(int{user.speed > foe.speed} + int{user.speed >= foe.speed});
  }

  [[nodiscard]] WITS_INLINE Outlook ending() const {
    const Pace ours{user, foe};
    const Pace theirs{foe, user};
    const float leads =
        ours.ends_quickly == theirs.ends_quickly ? outspeeds() : only_if(ours.ends_quickly, 1);
    const float blows_taken = larger(ours.turns - leads - foe.turns_lost, 0);
    const float blows_dealt = larger(theirs.turns - (1 - leads) - user.turns_lost, 0);
    const float if_won = worth(user, blows_taken * theirs.loss_a_turn);
    const float dealt = blows_dealt * ours.loss_a_turn;
    // The longer a race, the less sure its winner, and the less likely that it is run to its end.
    const float length = smaller(ours.turns, theirs.turns);
    const float certainty = 1 / (0.85F + 0.15F * length);
    const float wins = clamped(0.5F + (theirs.turns - ours.turns + leads - 0.5F) * certainty, 0, 1);
    const float ends = smaller(6 / length, 1);
    return {mix(ends, mix(wins, if_won, -worth(foe, dealt)), standing()), 1 - ends * wins,
            mix(ends, larger(foe.health - dealt, sliver), foe.health)};
  }

  WITS_INLINE Outlook next_turn() {
    user.health = clamped(user.health - user.wear, sliver, 1);
    foe.health = clamped(foe.health - foe.wear, sliver, 1);
    return ending();
  }

  /// Returns the chance that the user falls, and leaves the race as it is if it does not.
  WITS_INLINE float suffer(const Blow& blow) {
    const float acts = larger(1 - foe.turns_lost, 0);
    foe.turns_lost = larger(foe.turns_lost - 1, 0);
    const float fatal = blow.chance * knock_out_chance(blow.damage, user.health);
    const float falls = fatal + (1 - blow.chance) * knock_out_chance(blow.instead, user.health);
    const float if_standing = ratio(blow.mean() - fatal * blow.damage, 1 - fatal);
    user.health = larger(user.health - acts * if_standing, sliver);
    return acts * falls;
  }

  void change(Racer& racer, Racer& other, const CreatureChange& by) const {
    const float attack = racer.blow.is_physical ? by.attack : by.special_attack;
    const float defence = larger(other.blow.is_physical ? by.defence : by.special_defence, 0.1F);
    racer.blow.scale(attack);
    racer.quick_damage *= attack;
    other.blow.scale(1 / defence);
    other.quick_damage /= defence;
    racer.speed *= by.speed;
    racer.health = smaller(racer.health + by.health, 1);
    racer.wear += by.wear;
    racer.turns_lost += by.turns_lost;
    const float gain = (attack - 1) + 0.5F * (by.speed - 1) + 0.3F * (defence - 1) - 4 * by.wear;
    racer.edge += set_up_worth * gain;
  }

  /// Returns the chance that the foe falls, and leaves the race as it is if it does not.
  WITS_INLINE float act(const Blow& blow, const MoveConsequences* more) {
    const float falls = knock_out_chance(blow.damage, foe.health);
    if (more != nullptr) {
      user.health += more->drain * smaller(blow.damage, foe.health);
      change(user, foe, more->user);
      change(foe, user, more->target);
    }
    foe.health = larger(foe.health - blow.damage, sliver);
    return falls;
  }

  WITS_INLINE float act_then_suffer(const Blow& blow, const MoveConsequences* more) {
    const float lasting = more != nullptr ? more->worth : 0;
    const float foe_falls = act(blow, more);
    if (user.health <= 0) {
      return lasting - (1 - foe_falls) * worth(foe);
    }
    const float if_felled = worth(user);
    const float falls = more != nullptr && more->protects ? 0 : suffer(foe_blow());
    const float if_fallen = -worth(foe);
    return lasting + mix(foe_falls, if_felled, mix(falls, if_fallen, next_turn().value));
  }

  WITS_INLINE float suffer_then_act(const Blow& blow, const MoveConsequences* more) {
    const float if_fallen = -worth(foe);
    const float falls = suffer(foe_blow());
    const float foe_falls = act(blow, more);
    const float if_felled = only_if(user.health > 0, worth(user));
    const float otherwise = user.health > 0 ? next_turn().value : -worth(foe);
    const float lasting = more != nullptr ? more->worth : 0;
    return mix(falls, if_fallen, lasting + mix(foe_falls, if_felled, otherwise));
  }
};

} // namespace wits::trainer::detail
