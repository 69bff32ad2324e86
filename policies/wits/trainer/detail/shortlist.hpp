// Guessing which attack a creature will make, and on whom.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/teams.hpp>

#include <array>
#include <cstddef>
#include <utility>

namespace wits::trainer::detail {

/// A known attack with its aim.
struct AimedAttack {
  KnownAttack attack;
  std::size_t place = 0; ///< Of its target among the opponents, unless it is spread.
  float merit = 0;       ///< How good it looks to a player who sees no further.

  [[nodiscard]] WITS_PER_TARGET bool outdoes(const AimedAttack& other) const {
    return attack.likelihood > sure_likelihood && merit >= other.merit &&
           attack.is_spread == other.attack.is_spread && place == other.place &&
           (attack.priority >= other.attack.priority || other.attack.priority <= 0);
  }
};

/// The attacks that a fighter is likeliest to choose, the best first.
class WITS_PER_TARGET Shortlist {
public:
  static constexpr std::size_t longest = 6;

  /// Tries the attack on each of the targets.
  void add(const Teams& teams, const FieldState& state, const Team& targets,
           const KnownAttack& attack) {
    AimedAttack spread{attack};
    for (std::size_t place = 0; place < targets.size(); ++place) {
      const float health = state.fighters[targets.first + place].health;
      const float damage = attack.damage[place];
      const float falls = knock_out_chance(damage, health);
      const float taken = smaller(damage, health) * (1 + hurt_target_bonus * (1 - health)) +
                          overkill_worth * damage / (1 + damage);
      const float stopped = falls * (1 + only_if(attack.priority > 0, priority_bonus)) +
                            (1 - falls) * smaller(attack.turns_lost, 1);
      const float merit = attack.chance[place] * (taken + teams.life_worth * stopped);
      spread.merit += merit;
      if (!attack.is_spread && merit > 0) {
        insert({attack, place, merit});
      }
    }
    if (attack.is_spread && spread.merit > 0) {
      insert(spread);
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const AimedAttack& operator[](std::size_t index) const { return list_[index]; }

  /// The index of the attack that a draw from 0 to 1 picks. The further one is ahead of the next,
  /// the likelier it is.
  [[nodiscard]] std::size_t drawn(float draw) const {
    std::array<float, longest> bounds{};
    float total = 0;
    for (std::size_t index = 0; index < size_; ++index) {
      const float next = index + 1 < size_ ? list_[index + 1].merit : 0;
      const float lead = 1 - next / list_[index].merit;
      total += (1 - total) * list_[index].attack.likelihood * smaller(0.5F + lead, most_greed);
      bounds[index] = total;
    }
    std::size_t index = 0;
    while (index + 1 < size_ && bounds[index] < draw * total) {
      ++index;
    }
    return index;
  }

private:
  void insert(const AimedAttack& added) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size_; ++index) {
      if (list_[index].outdoes(added)) {
        return;
      }
    }
    for (std::size_t index = 0; index < size_; ++index) {
      if (!added.outdoes(list_[index])) {
        list_[kept++] = list_[index];
      }
    }
    list_[kept] = added;
    for (std::size_t index = kept; index > 0 && list_[index].merit > list_[index - 1].merit;
         --index) {
      std::swap(list_[index], list_[index - 1]);
    }
    size_ = kept < longest ? kept + 1 : longest;
  }

  std::array<AimedAttack, longest + 1> list_;
  std::size_t size_ = 0;
};

} // namespace wits::trainer::detail
