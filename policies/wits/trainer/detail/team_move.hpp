// What one move does to a field with several creatures a side.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/trainer/detail/teams.hpp>

#include <array>
#include <cstddef>

namespace wits::trainer::detail {

/// A move as one fighter would make it now, on all whom it reaches.
struct WITS_PER_TARGET TeamMove {
  struct Blow {
    std::size_t target = 0;
    Hit hit;
    CreatureChange change;
  };

  std::size_t user = 0;
  int priority = 0;
  float chance = 0; ///< That it works on anyone.
  MoveConsequences more{};
  std::array<Blow, most_fighters> blows{};
  std::size_t blow_count = 0;

  /// The score of the user's move, from what it gains over a wasted turn.
  [[nodiscard]] float score(const Teams& teams, const FieldState& start, float gain) const {
    if (blow_count == 0 && (chance == 0 || more == MoveConsequences{})) {
      return useless_score;
    }
    gain = is_finite(gain) ? gain : 0;
    float dealt = 0;
    for (std::size_t index = 0; index < blow_count; ++index) {
      const auto& [target, hit, change] = blows[index];
      const float damage = smaller(hit.damage, start.fighters[target].health) +
                           overkill_worth * hit.damage / (1 + hit.damage);
      dealt += only_if(teams.theirs.holds(target), hit.chance * damage);
    }
    const bool heals_in_vain = teams.ours.size() == 1 && more.user.health > 0 &&
                               more.user.health < least_healing * teams.threat_to(start, user);
    if (dealt > 0) {
      return gain + team_tempo * dealt;
    }
    return (heals_in_vain ? smaller(gain, 0) : gain) - delay_cost;
  }

  /// `acts` is the chance that it is made at all.
  void perform(FieldState& state, float acts) const {
    Fighter& self = state.fighters[user];
    const float if_standing = ratio(acts, self.stands);
    float dealt = 0;
    for (std::size_t index = 0; index < blow_count; ++index) {
      const Blow& blow = blows[index];
      Fighter& target = state.fighters[blow.target];
      const float lands = acts * blow.hit.chance * (blow.hit.damage > 0 ? 1 - target.guards : 1);
      if (blow.hit.damage > 0) {
        const float damage = Teams::scaled(blow.hit.damage, self, target, blow.hit.is_physical);
        dealt += target.stands * smaller(damage, target.health);
        target.suffer(damage, lands);
      }
      target.change(blow.change, lands);
    }
    self.gain(more.drain * dealt, if_standing * chance);
    self.change(more.user, if_standing * chance);
    self.guards = only_if(more.protects, if_standing * chance);
    state.lasting += acts * chance * more.worth;
  }
};

} // namespace wits::trainer::detail
