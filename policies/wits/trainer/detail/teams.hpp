// What a field with several creatures a side is worth. It is plain arithmetic on shares of
// max_health, and knows nothing of the game.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/detail/racer.hpp>
#include <wits/trainer/detail/team_constants.hpp>
#include <wits/trainer/ladder/facts.hpp>

#include <array>
#include <cstddef>

namespace wits::trainer::detail {

inline constexpr std::size_t most_fighters = 2 * most_in_field;

/// A creature in the field, as moves leave it. All but `stands` suppose that it has not fallen.
struct Fighter {
  float stands = 1; ///< The chance of that.
  float health = 0;
  float speed = 0;
  float wear = 0;
  float turns_lost = 0;
  float guards = 0;                  ///< The chance that it is protected in this turn.
  std::array<float, 2> attack{1, 1}; ///< Special, then physical, as multiples of what they are now.
  std::array<float, 2> defence{1, 1}; ///< Likewise.
  float quickness = 1;                ///< Likewise, of its speed.

  /// The chance that it can act in its next turn.
  [[nodiscard]] WITS_PER_TARGET float readiness() const {
    return stands * clamped(1 - turns_lost, 0, 1);
  }

  /// Takes a hit that comes with this chance.
  WITS_PER_TARGET void suffer(float damage, float chance) {
    const float falls = chance * knock_out_chance(damage, health);
    health = larger(health - ratio(chance - falls, 1 - falls) * damage, least_health);
    stands *= 1 - falls;
  }

  WITS_PER_TARGET void change(const CreatureChange& by, float chance) {
    const auto scale = [&](float& stat, float factor) {
      stat *= 1 + chance * (larger(factor, least_defence_factor) - 1);
    };
    scale(attack[0], by.special_attack);
    scale(attack[1], by.attack);
    scale(defence[0], by.special_defence);
    scale(defence[1], by.defence);
    scale(quickness, by.speed);
    wear += chance * by.wear;
    turns_lost = larger(turns_lost + chance * by.turns_lost, 0);
    gain(by.health, chance);
  }

  WITS_PER_TARGET void gain(float amount, float chance) {
    if (amount <= -health) {
      stands *= 1 - chance;
    } else {
      health += chance * smaller(amount, larger(1 - health, 0));
    }
  }
};

/// The user's team comes first.
struct FieldState {
  std::array<Fighter, most_fighters> fighters;
  float lasting = 0; ///< The `worth` of the moves that the user's team has made.
};

/// The indices of one team's fighters.
struct Team {
  std::size_t first = 0;
  std::size_t end = 0;
  bool has_bench = false;

  [[nodiscard]] constexpr std::size_t size() const { return end - first; }
  [[nodiscard]] constexpr bool holds(std::size_t index) const {
    return first <= index && index < end;
  }
};

/// An attack that a fighter is known to have. The arrays go by the opponents' places.
struct KnownAttack {
  std::array<float, most_in_field> damage{};
  std::array<float, most_in_field> chance{}; ///< 0 where it does not reach.
  float likelihood = 1;
  float turns_lost = 0; ///< By a target.
  int priority = 0;
  bool is_physical = true;
  bool is_spread = false;
};

/// All that the moves of a turn do not change.
class WITS_PER_TARGET Teams {
public:
  struct Traits {
    std::array<float, most_in_field> threat{}; ///< The mean of its best hit on each opponent.
    float output = 0;                          ///< The damage that it deals in a turn.
    float toughness = 1; ///< The damage that it takes to fell it, over its team's mean.
    float usual_hit = 0; ///< The mean of its opponents' threats to it.
    bool is_physical = true;
  };

  Team ours;
  Team theirs;
  std::array<Traits, most_fighters> traits{};
  float life_worth = 0;
  float set_up_worth = 0;
  float field_share = 1; ///< Of all the living creatures.

  [[nodiscard]] const Team& against(std::size_t index) const {
    return ours.holds(index) ? theirs : ours;
  }

  /// Works out the rest of the traits, once each threat is known.
  void weigh() {
    const float total = weigh(ours, theirs) + weigh(theirs, ours);
    strength_unit_ = ratio(2, total);
  }

  /// What the user's team has, less what the foes have.
  [[nodiscard]] float value(const FieldState& state) const {
    const float wins = chance_of_rout(state, theirs);
    const float loses = chance_of_rout(state, ours);
    const float lead = worth(state, ours, theirs) - worth(state, theirs, ours) + state.lasting;
    const float victory = victory_worth * static_cast<float>(theirs.end);
    return lead + wins * (victory - lead) - loses * victory;
  }

  /// A hit's damage after the changes to both fighters.
  static float scaled(float damage, const Fighter& user, const Fighter& target, bool is_physical) {
    return damage * user.attack[is_physical ? 1 : 0] / target.defence[is_physical ? 1 : 0];
  }

  /// What the opponents would take from a fighter in a turn, if all aimed at it.
  [[nodiscard]] float threat_to(const FieldState& state, std::size_t target) const {
    float total = 0;
    for (std::size_t user = against(target).first; user < against(target).end; ++user) {
      total += state.fighters[user].readiness() * threat(state, user, target);
    }
    return total;
  }

private:
  [[nodiscard]] float threat(const FieldState& state, std::size_t user, std::size_t target) const {
    return scaled(traits[user].threat[target - against(user).first], state.fighters[user],
                  state.fighters[target], traits[user].is_physical);
  }

  /// Returns the attackers' output.
  float weigh(const Team& attackers, const Team& defenders) {
    const auto count = static_cast<float>(defenders.size());
    std::array<float, most_in_field> taken{};
    float all_taken = 0;
    float total = 0;
    for (std::size_t user = attackers.first; user < attackers.end; ++user) {
      float dealt = 0;
      for (std::size_t place = 0; place < defenders.size(); ++place) {
        const float hit = smaller(traits[user].threat[place], 1);
        taken[place] += hit;
        dealt += hit;
      }
      all_taken += dealt;
      traits[user].output = larger(traits[user].output, ratio(dealt, count));
      total += traits[user].output;
    }
    for (std::size_t place = 0; all_taken > 0 && place < defenders.size(); ++place) {
      traits[defenders.first + place].usual_hit =
          taken[place] / static_cast<float>(attackers.size());
      traits[defenders.first + place].toughness =
          1 / clamped(count * taken[place] / all_taken, 0.5F, 2);
    }
    return total;
  }

  static float chance_of_rout(const FieldState& state, const Team& team) {
    float chance = only_if(!team.has_bench, 1);
    for (std::size_t index = team.first; index < team.end; ++index) {
      chance *= 1 - state.fighters[index].stands;
    }
    return chance;
  }

  /// How near a fighter is to a knock-out by the next hit of one opponent, or of all together.
  [[nodiscard]] float peril(const FieldState& state, std::size_t index, const Team& others) const {
    const float health = state.fighters[index].health;
    float worst = 0;
    float together = 0;
    for (std::size_t other = others.first; other < others.end; ++other) {
      const float ready = state.fighters[other].readiness();
      const float damage = threat(state, other, index);
      worst = larger(worst, ready * knock_out_chance(damage, health));
      together += ready * damage;
    }
    return larger(worst, joint_peril * knock_out_chance(together, health));
  }

  /// A blend of the team's health and lives with its fighting strength by Lanchester's square law:
  /// the damage that it would deal while the foes felled its members in the best order.
  [[nodiscard]] float worth(const FieldState& state, const Team& team, const Team& others) const {
    float incoming = 0;
    float physical = 0;
    for (std::size_t other = others.first; other < others.end; ++other) {
      const float output = state.fighters[other].stands * traits[other].output;
      incoming += output;
      physical += only_if(traits[other].is_physical, output);
    }
    physical = incoming > 0 ? physical / incoming : 0.5F;

    std::array<float, most_fighters> outputs{};
    std::array<float, most_fighters> endurances{};
    float material = 0;
    for (std::size_t index = team.first; index < team.end; ++index) {
      const Fighter& one = state.fighters[index];
      const Traits& its = traits[index];
      const float attack = one.attack[its.is_physical ? 1 : 0];
      const float defence = 1 / (physical / one.defence[1] + (1 - physical) / one.defence[0]);
      const bool is_ours = ours.holds(index);
      const float lost =
          (is_ours ? own_peril_share : foe_peril_share) * peril(state, index, others);
      const float life = life_worth * (1 - lost);
      const float left = one.health - smaller(one.wear * wear_turns, one.health + life / 2);
      // The last of a foe's health takes a whole hit.
      const float health = is_ours || left <= 0 ? left : larger(left, its.usual_hit);
      const float boost = (attack - 1) + doubled_speed_worth * (one.quickness - 1) +
                          doubled_defence_worth * (defence - 1);
      outputs[index] = its.output * attack;
      endurances[index] = health * its.toughness * defence + life;
      material += one.stands * (health * (1 + set_up_worth * boost) + life -
                                smaller(one.turns_lost * outputs[index], health + life));
    }

    float strength = 0;
    for (std::size_t index = team.first; index < team.end; ++index) {
      float lasts = endurances[index];
      for (std::size_t other = team.first; other < team.end; ++other) {
        const float lead = outputs[other] * endurances[index] - outputs[index] * endurances[other];
        const bool falls_sooner = other != index && (lead > 0 || (lead == 0 && other < index));
        lasts += only_if(falls_sooner, state.fighters[other].stands * endurances[other]);
      }
      const Fighter& one = state.fighters[index];
      strength += one.stands * outputs[index] * larger(lasts - one.turns_lost * incoming, 0);
    }
    const float share = strength_share * field_share;
    return (1 - share) * material + share * strength_unit_ * strength;
  }

  float strength_unit_ = 0;
};

} // namespace wits::trainer::detail
