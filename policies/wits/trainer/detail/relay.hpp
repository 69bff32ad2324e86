// A bench creature's race, and who carries on against the foe when the first runner falls.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trainer/detail/match_up.hpp>

#include <cstddef>

namespace wits::trainer::detail {

/// A creature's race against one foe, once it has paid for entering the field.
struct Leg {
  Race race;
  float entry_cost = 0;

  /// Its value where it comes in unhit, against a foe that has this much health left.
  [[nodiscard]] float value_against(float foe_health) const {
    Race later = race;
    later.foe.health = foe_health;
    return later.value() - entry_cost;
  }
};

Leg enter(const auto& view, const Race& race) {
  Leg leg{race, detail::burdens_of(view, *view.user()).entry_cost};
  if (leg.entry_cost >= race.user.health) {
    leg.race.user = {.health = race.user.health};
    leg.entry_cost = race.life_worth;
  } else {
    leg.race.user.health -= leg.entry_cost;
  }
  return leg;
}

/// A bench creature that comes in now, and so takes a blow.
struct Entry {
  Leg leg;
  Outlook outlook{};
};

/// `foe_move` is the foe's best against the creature that leaves.
Entry switch_in(const auto& view, const auto& foe, int foe_move) {
  const MatchUp found = detail::match_up(view, foe, foe_move);
  Entry entry{detail::enter(view, found.race)};
  // The foe most likely aims at the one that leaves, but may foresee the switch.
  const float damage = 0.75F * found.expected.mean() + 0.25F * found.race.foe.blow.mean();
  entry.outlook = entry.leg.race.outlook_after({damage});
  entry.outlook.value -= entry.leg.entry_cost;
  return entry;
}

/// Staying does not give up the bench: if the user falls, the best of it comes in unhit. So
/// staying and switching are compared over two legs each, and a spent creature may be sacrificed.
class Relay {
public:
  Relay(const Leg& user, const Outlook& staying) : user_{user}, staying_{staying} {}

  /// The two that would best follow the user are kept as followers for all.
  void add(std::size_t index, const Leg& leg) {
    const Follower added{leg, index, leg.value_against(staying_.foe_health)};
    if (added.value > first_.value) {
      second_ = first_;
      first_ = added;
    } else if (added.value > second_.value) {
      second_ = added;
    }
  }

  /// By how much a switch beats staying. Where no follower could make it win, none is tried.
  [[nodiscard]] float advantage_of(std::size_t index, const Outlook& first_leg) const {
    const float alone = first_leg.value - (staying_.value + staying_.foe_lasts * first_.value);
    const float most = first_leg.foe_lasts * (first_leg.foe_health + user_.race.life_worth);
    if (most == 0 || alone + most <= 0) {
      return alone;
    }
    const Follower& other = first_.index == index ? second_ : first_;
    float next = user_.value_against(first_leg.foe_health);
    if (other.value > -infinity) {
      next = larger(next, other.leg.value_against(first_leg.foe_health));
    }
    return alone + first_leg.foe_lasts * next;
  }

private:
  struct Follower {
    Leg leg;
    std::size_t index = 0;
    float value = -infinity;
  };

  Leg user_;
  Outlook staying_;
  Follower first_;
  Follower second_;
};

} // namespace wits::trainer::detail
