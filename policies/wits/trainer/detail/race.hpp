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
  float user_falls; ///< Less than foe_lasts where the race may drag on.
};

/// The turns that each racer needs to knock the other out, and the chance that the user leads.
struct Course {
  float user_turns;
  float foe_turns;
  float leads;
};

/// A value is what the user's side gains less what it loses, from the race's start to its end.
class WITS_PER_TARGET Race {
public:
  Racer user;
  Racer foe;
  float life_worth = 0;
  float set_up_worth = 0;   ///< 0 where no other foe is left to use it on.
  float lasting_weight = 1; ///< Multiplies the `worth` of a status move.
  bool may_delay_knock_out = false;

  /// From now on, with this chance the foe spends a turn on a boost wherever that is better for it.
  /// `boost_worth` stands for set_up_worth there.
  void foresee(const CreatureChange& boost, float chance, float boost_worth) {
    foe_set_up_ = {boost, chance, boost_worth, &with_set_up};
  }

  /// With both trading their best hits from now on.
  [[nodiscard]] Forecast forecast() const {
    const Forecast end = ending();
    return {end.value - standing(), end.foe_lasts, end.foe_health, end.user_falls};
  }
  [[nodiscard]] float value() const { return forecast().value; }

  /// The same, but the first turn is one hit on the user.
  [[nodiscard]] Forecast forecast_after(const Hit& hit) const {
    Race next = *this;
    const float falls = next.suffer(hit);
    const Forecast end = next.next_turn();
    const float foe_lasts = mix(falls, 1, end.foe_lasts);
    return {mix(falls, -worth(foe), end.value) - standing(), foe_lasts,
            mix(ratio(falls, foe_lasts), foe.health, end.foe_health),
            mix(falls, 1, end.user_falls)};
  }

  /// With the user doing nothing on the first turn.
  [[nodiscard]] float value_of_waiting() const { return forecast_after(foe_hit()).value; }

  /// With a move that works as the user's first turn. Its chance is left to the caller.
  [[nodiscard]] float value_of(const Hit& hit, const MoveConsequences* more = nullptr) const {
    const float leads = leads_with(hit.priority);
    const float if_first = leads > 0 ? Race{*this}.act_then_suffer(hit, more) : 0;
    const float if_second = leads < 1 ? Race{*this}.suffer_then_act(hit, more) : 0;
    return mix(leads, if_first, if_second) - standing();
  }

  /// The same for a move that must charge first.
  [[nodiscard]] float value_of_charging(const Hit& hit, const MoveConsequences& more) const {
    Race charged = *this;
    const float falls = charged.sit_out(more.charge_turns);
    return mix(falls, -worth(foe), charged.value_of(hit, &more) + charged.standing()) - standing();
  }

  /// For a trace: how the race most likely goes if these are the two hits of its first turn.
  [[nodiscard]] Course course(const Hit& hit, const MoveConsequences* more,
                              const Hit& answer) const {
    Race next = *this;
    const bool foe_falls = next.act(hit, more) > 0.5F;
    const bool user_falls = (more == nullptr || !more->protects) && next.suffer(answer) > 0.5F;
    next.wear_down();
    const auto turns = [](const Racer& attacker, const Racer& defender) {
      const TimeToKnockOut time{attacker, defender};
      return time.loss_a_turn > 0 ? 1 + time.turns : infinity;
    };
    return {foe_falls ? 1 : turns(next.user, next.foe), user_falls ? 1 : turns(next.foe, next.user),
            foe_falls || user_falls ? leads_with(hit.priority) : next.outspeeds()};
  }

  /// The chance that the foe knocks the user out this turn, before a move of this priority.
  [[nodiscard]] float falls_before(int priority) const {
    return (1 - leads_with(priority)) * Race{*this}.suffer(foe_hit());
  }

  /// The chance that the user lives to make a move of this priority after some turns without one.
  [[nodiscard]] float chance_to_act_after(float turns, int priority) const {
    Race later = *this;
    const float falls = later.sit_out(turns);
    return (1 - falls) * (1 - later.falls_before(priority));
  }

  /// The chance that the user lives to attack after a move that changes it.
  [[nodiscard]] float chance_to_use(const CreatureChange& boost, int priority) const {
    Race later = *this;
    const float falls_first = falls_before(priority);
    CreatureChange in_time = boost;
    if (leads_with(priority) < 1) { // Raised defences come too late for this turn's hit.
      in_time.defence = in_time.special_defence = 1;
    }
    change(later.user, later.foe, in_time);
    if (later.user.health <= 0) {
      return 0;
    }
    const int next_priority = user.priority_damage > 0 ? 1 : 0;
    return smaller(1 - falls_first, later.chance_to_act_after(1, next_priority));
  }

  /// Whether healing by this much now and then leaves the user turns enough to get anywhere.
  [[nodiscard]] bool allows_progress(float healing) const {
    const float loss = only_if(foe.turns_lost < 1, foe.hit.mean()) + user.wear;
    const float spare_turns = clamped(1 - loss / healing, 0, 1);
    const float from_hits = TimeToKnockOut{user, foe}.loss_a_turn - foe.wear;
    return spare_turns >= ample_spare_turns || spare_turns * from_hits + foe.wear >= least_progress;
  }

  /// What a hit does to the foe at once, whatever follows.
  [[nodiscard]] float tempo(const Hit& hit) const {
    return smaller(hit.damage, foe.health) + overkill_worth * hit.damage / (1 + hit.damage) +
           life_worth * knock_out_chance(hit.damage, foe.health);
  }

  /// No race can be worth more, unless the user heals.
  [[nodiscard]] float highest_value() const { return worth(foe); }

  /// The chance that a move of this priority comes before the foe's.
  [[nodiscard]] float leads_with(int priority) const {
    const int foe_priority = foe_hit().priority;
    return priority == foe_priority ? outspeeds() : only_if(priority > foe_priority, 1);
  }

  [[nodiscard]] bool has_knock_out() const {
    return user.hit.chance >= reliable_knock_out_chance && user.hit.damage >= foe.health;
  }

  /// What the foe does next: its best hit, or a quick one that is enough.
  [[nodiscard]] Hit foe_hit() const {
    return foe.priority_damage >= user.health ? Hit{foe.priority_damage, 1, 1} : foe.hit;
  }

private:
  struct SetUp {
    CreatureChange boost{};
    float chance = 0;
    float worth = 0;
    /// It is a pointer so that only an AI that calls foresee() holds its code.
    Forecast (*applied_to)(const Race&, const Forecast&) = nullptr;
  };

  static Forecast with_set_up(const Race& race, const Forecast& plain) {
    Race boosted = race;
    boosted.set_up_worth = race.foe_set_up_.worth;
    boosted.change(boosted.foe, boosted.user, race.foe_set_up_.boost);
    boosted.foe.turns_lost += 1;
    const Forecast other = boosted.trade();
    const float chance =
        only_if(boosted.foe.health > 0 && other.value < plain.value, race.foe_set_up_.chance);
    return {mix(chance, other.value, plain.value), mix(chance, other.foe_lasts, plain.foe_lasts),
            mix(chance, other.foe_health, plain.foe_health),
            mix(chance, other.user_falls, plain.user_falls)};
  }

  static float mix(float chance, float if_so, float if_not) {
    return if_not + chance * (if_so - if_not);
  }

  [[nodiscard]] float worth(const Racer& racer, float loss = 0) const {
    return larger(racer.health - loss, least_health) * (1 + racer.boost_worth) + life_worth +
           racer.life_bonus;
  }
  [[nodiscard]] float standing() const { return worth(user) - worth(foe); }

  [[nodiscard]] float outspeeds() const {
    return 0.5F * static_cast<float>(int{user.speed > foe.speed} + int{user.speed >= foe.speed});
  }

  [[nodiscard]] WITS_INLINE Forecast ending() const {
    const Forecast plain = trade();
    return foe_set_up_.applied_to == nullptr ? plain : foe_set_up_.applied_to(*this, plain);
  }

  /// The closed formula for two creatures that only attack.
  [[nodiscard]] WITS_INLINE Forecast trade() const {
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
            mix(ends, larger(foe.health - dealt, least_health), foe.health), ends * (1 - wins)};
  }

  void wear_down() {
    user.health = clamped(user.health - user.wear, least_health, 1);
    foe.health = clamped(foe.health - foe.wear, least_health, 1);
  }

  WITS_INLINE Forecast next_turn() {
    wear_down();
    return ending();
  }

  /// Plays turns in which only the foe attacks, and returns the chance that the user falls.
  float sit_out(float turns) {
    float stands = 1;
    for (int turn = 0; turn < longest_charge && static_cast<float>(turn) < turns; ++turn) {
      stands *= 1 - suffer(foe_hit());
      stands = only_if(user.health > user.wear, stands);
      wear_down();
    }
    return 1 - stands;
  }

  /// Returns the chance that the user falls, and leaves the race as it is if it does not.
  float suffer(const Hit& hit) {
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
  float act(const Hit& hit, const MoveConsequences* more) {
    const float falls = knock_out_chance(hit.damage, foe.health);
    if (more != nullptr) {
      user.health += more->drain * smaller(hit.damage, foe.health);
      change(user, foe, more->user);
      change(foe, user, more->target);
    }
    foe.health = larger(foe.health - hit.damage, least_health);
    return falls;
  }

  float act_then_suffer(const Hit& hit, const MoveConsequences* more) {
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

  float suffer_then_act(const Hit& hit, const MoveConsequences* more) {
    const float if_fallen = -worth(foe);
    const float falls = suffer(foe_hit());
    const float foe_falls = act(hit, more);
    const float if_felled = only_if(user.health > 0, worth(user));
    const float otherwise = user.health > 0 ? next_turn().value : -worth(foe);
    const float lasting = more != nullptr ? more->worth : 0;
    return mix(falls, if_fallen, lasting + mix(foe_falls, if_felled, otherwise));
  }

  SetUp foe_set_up_;
};

} // namespace wits::trainer::detail
