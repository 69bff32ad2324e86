// A bench creature's race, and who carries on against the foe when the creature in the field falls.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits::trainer::detail {

/// A creature's race against one foe, once it has paid for entering the field.
struct WITS_PER_TARGET BenchRace {
  Race race;
  float entry_cost = 0;

  /// Its value where it comes in unhit, against a foe that has this much health left.
  [[nodiscard]] float value_against(float foe_health) const {
    Race later = race;
    later.foe.health = foe_health;
    return later.value() - entry_cost;
  }
};

BenchRace enter(const auto& view, const Race& race) {
  BenchRace entered{race, detail::burdens_of(view, *view.user()).entry_cost};
  if (entered.entry_cost >= race.user.health) {
    entered.race.user = {.health = race.user.health};
    entered.entry_cost = race.life_worth;
  } else {
    entered.race.user.health -= entered.entry_cost;
  }
  return entered;
}

/// A bench creature that comes in now, and so takes a hit.
struct SwitchIn {
  BenchRace entered;
  Forecast forecast{};
};

/// `foe_move` is the foe's best against the creature that leaves.
SwitchIn switch_in(const auto& view, const auto& foe, int foe_move) {
  const MatchUp found = detail::match_up(view, foe, foe_move);
  SwitchIn entry{detail::enter(view, found.race)};
  // The foe most likely aims at the one that leaves, but may foresee the switch.
  const float damage = (1 - switch_foreseen_chance) * found.expected.mean() +
                       switch_foreseen_chance * found.race.foe.hit.mean();
  entry.forecast = entry.entered.race.forecast_after({damage});
  entry.forecast.value -= entry.entered.entry_cost;
  return entry;
}

/// Staying does not give up the bench: if the user falls, the best of it comes in unhit. So
/// staying and switching are compared over two races each, and a spent creature may be sacrificed.
class WITS_PER_TARGET SwitchEvaluator {
public:
  SwitchEvaluator(const BenchRace& user, const Forecast& staying)
      : user_{user}, staying_{staying} {}

  /// The two that would best follow the user are kept as followers for all.
  void add(std::size_t index, const BenchRace& entered) {
    const Follower added{entered, index, entered.value_against(staying_.foe_health)};
    if (added.value > first_.value) {
      second_ = first_;
      first_ = added;
    } else if (added.value > second_.value) {
      second_ = added;
    }
  }

  /// By how much a switch beats staying. Where no follower could make it win, none is tried.
  [[nodiscard]] float advantage_of(std::size_t index, const Forecast& newcomer) const {
    const float alone = newcomer.value - (staying_.value + staying_.foe_lasts * first_.value);
    const float most = newcomer.foe_lasts * (newcomer.foe_health + user_.race.life_worth);
    if (most == 0 || alone + most <= 0) {
      return alone;
    }
    const Follower& other = first_.index == index ? second_ : first_;
    float next = user_.value_against(newcomer.foe_health);
    if (other.value > -infinity) {
      next = larger(next, other.entered.value_against(newcomer.foe_health));
    }
    return alone + newcomer.foe_lasts * next;
  }

private:
  struct Follower {
    BenchRace entered;
    std::size_t index = 0;
    float value = -infinity;
  };

  BenchRace user_;
  Forecast staying_;
  Follower first_;
  Follower second_;
};

} // namespace wits::trainer::detail
