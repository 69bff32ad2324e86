// Who should be in the field, judged by the race against each foe.
#pragma once

#include <wits/trainer/detail/match_up.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits {
namespace trainer::detail {

/// Takes what entering the field costs off the user's health, and returns it.
float pay_entry(const auto& view, Race& race) {
  const float cost = trainer::detail::burdens_of(view, *view.user()).entry_cost;
  if (cost >= race.user.health) {
    race.user = {.health = race.user.health};
    return race.life_worth;
  }
  race.user.health -= cost;
  return cost;
}

} // namespace trainer::detail

/// Replaces a creature with the one whose races against the foes go best.
struct ReplaceByMatchUp {
  using Slot = trainer::SwitchScoreRole;

  static float switch_score(const auto& view) {
    float total = 0;
    for (const auto& foe : view.foes()) {
      trainer::detail::Race race = trainer::detail::match_up(view, foe).race;
      const float cost = trainer::detail::pay_entry(view, race);
      total += race.value() - cost;
    }
    return ratio(total, static_cast<float>(view.foes().size()));
  }
};

/// Switches where a bench creature, though it takes a blow on the way in, beats staying by more
/// than SwitchCost. It takes the place of CanSwitch.
class CanSwitchByMatchUp {
public:
  template <class View, class Offers>
  static void offer(const View& view, Offers& offers) {
    if (view.is_trapped() || view.foes().empty()) {
      return refuse_all(view, offers, "the user is trapped, or has no foe");
    }
    trainer::PerSlot<trainer::detail::MatchUp> present;
    const auto foes = static_cast<float>(view.foes().size());
    float to_beat = 0;
    float highest = 0;
    for (const auto& foe : view.foes()) {
      present.push_back(trainer::detail::match_up(view, foe));
      const trainer::detail::Race& race = present[present.size() - 1].race;
      to_beat += race.value() + foes * view.get(SwitchCost{});
      highest += race.highest_value();
    }
    if (to_beat >= highest) {
      return refuse_all(view, offers, "no switch could beat staying");
    }
    if (is_settling(view)) {
      return refuse_all(view, offers, "the user has only just come in");
    }
    const float even = trainer::detail::score_beside_moves(view, present[0].race, 0);
    View stand_in = view;
    view.for_each_on_bench([&](const auto& candidate) {
      stand_in.substitute(candidate);
      offers.add(view.action(BattleAction::Kind::switch_in, candidate.index),
                 [&] { return even + (value_of_entering(stand_in, present) - to_beat) / foes; });
    });
  }

private:
  static float value_of_entering(const auto& view,
                                 const trainer::PerSlot<trainer::detail::MatchUp>& present) {
    float total = 0;
    for (std::size_t index = 0; index < present.size(); ++index) {
      auto [race, best, expected] =
          trainer::detail::match_up(view, view.foes()[index], present[index].foe_move);
      const float cost = trainer::detail::pay_entry(view, race);
      // The foe most likely aims at the one that leaves, but may foresee the switch.
      const float damage = 0.7F * expected.damage * expected.chance +
                           0.3F * race.foe.blow.damage * race.foe.blow.chance;
      total += race.value_after({damage}) - cost;
    }
    return total;
  }

  /// One that has just come in stays, unless a foe came later. Then, and on its next turn, it stays
  /// one time in eight, so that two sides cannot answer each other's switches for ever.
  static bool is_settling(const auto& view) {
    const auto sent = static_cast<std::int64_t>(fact::last_sent_turn(*view.user()));
    const std::int64_t age = static_cast<std::int64_t>(fact::turn(view.battle())) - sent;
    if (sent <= 0 || age > 2) {
      return false;
    }
    bool has_new_foe = false;
    for (const auto& foe : view.foes()) {
      has_new_foe = has_new_foe || static_cast<std::int64_t>(fact::last_sent_turn(*foe)) > sent;
    }
    return (age <= 1 && !has_new_foe) || view.generator().chance(0.125F);
  }

  template <class Offers>
  static void refuse_all([[maybe_unused]] const auto& view, [[maybe_unused]] Offers& offers,
                         [[maybe_unused]] std::string_view reason) {
    if constexpr (Offers::is_traced) {
      view.for_each_on_bench([&](const auto& candidate) {
        offers.refuse(view.action(BattleAction::Kind::switch_in, candidate.index), reason);
      });
    }
  }
};

/// Sends in an ace only when no other creature can come.
class KeepAceForLast {
public:
  static bool allows(const auto& view, const BattleAction& action) {
    if (action.kind != BattleAction::Kind::switch_in) {
      return true;
    }
    bool sends_ace = false;
    bool has_other = false;
    view.for_each_on_bench([&](const auto& candidate) {
      const bool is_ace = fact::is_ace.value_or(is_last(view, candidate), *candidate);
      sends_ace = sends_ace || (is_ace && candidate.index == action.index);
      has_other = has_other || !is_ace;
    });
    return !sends_ace || (view.is_replacing() && !has_other);
  }

private:
  static bool is_last(const auto& view, const auto& candidate) {
    std::size_t last = 0;
    trainer::for_each_indexed(fact::creatures(view.battle(), int{candidate.bank}),
                              [&](std::size_t index, const auto& other) {
                                last = trainer::party_of(other) == trainer::party_of(*candidate)
                                           ? index
                                           : last;
                              });
    return last == candidate.index;
  }
};

} // namespace wits
