// Who should be in the field, judged by the race against each foe.
#pragma once

#include <wits/trainer/detail/switch_evaluator.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits {

/// Replaces a creature with the one whose races against the foes go best.
struct ReplaceByMatchUp {
  using Slot = trainer::SwitchScoreRole;

  static float switch_score(const auto& view) {
    float total = 0;
    for (const auto& foe : view.foes()) {
      const auto race = trainer::detail::match_up(view, foe).race;
      total += trainer::detail::enter(view, race).value_against(race.foe.health);
    }
    return ratio(total, static_cast<float>(view.foes().size()));
  }
};

/// Switches where a bench creature, though it takes a hit on the way in, beats staying by more
/// than SwitchCost. It takes the place of CanSwitch.
class CanSwitchByMatchUp {
public:
  template <class View, class Offers>
  static void offer(const View& view, Offers& offers) {
    if (view.is_trapped() || view.foes().empty()) {
      return refuse_all(view, offers, "the user is trapped, or has no foe");
    }
    MatchUps present;
    trainer::PerSlot<trainer::detail::Forecast> forecasts;
    float staying = 0;
    float highest = 0;
    for (const auto& foe : view.foes()) {
      present.push_back(trainer::detail::match_up(view, foe));
      const trainer::detail::Race& race = present[forecasts.size()].race;
      forecasts.push_back(race.forecast());
      staying += forecasts[forecasts.size() - 1].value;
      highest += race.highest_value();
    }
    const CreatureBurdens burdens = trainer::detail::burdens_of(view, *view.user());
    const float cost = view.get(SwitchCost{}) + burdens.exit_cost;
    const auto foes = static_cast<float>(present.size());
    if (staying + foes * cost >= highest) {
      return refuse_all(view, offers, "no switch could beat staying");
    }
    if (is_settling(view)) {
      return refuse_all(view, offers, "the user has only just come in");
    }
    const float even =
        trainer::detail::score_of_trading(view, present[0].race, forecasts[0].value) - cost;
    if (view.is_one_on_one()) {
      trainer::detail::SwitchEvaluator evaluator{{present[0].race, burdens.entry_cost},
                                                 forecasts[0]};
      offer_one_on_one(view, offers, evaluator, present[0].foe_move, even);
    } else {
      offer_in_crowd(view, offers, present, even - staying / foes);
    }
  }

private:
  using MatchUps = trainer::PerSlot<trainer::detail::MatchUp>;

  template <class View>
  static void offer_one_on_one(const View& view, auto& offers,
                               trainer::detail::SwitchEvaluator& evaluator, int foe_move,
                               float even) {
    const auto entry_of = [&](const auto& candidate) {
      return trainer::detail::switch_in(view.as(candidate), view.foes()[0], foe_move);
    };
    trainer::PerSlot<trainer::detail::Forecast> kept; // Any that do not fit are worked out again.
    view.for_each_on_bench([&](const auto& candidate) {
      const trainer::detail::SwitchIn entry = entry_of(candidate);
      evaluator.add(candidate.index, entry.entered);
      if (kept.size() < trainer::most_in_field) {
        kept.push_back(entry.forecast);
      }
    });
    std::size_t place = 0;
    view.for_each_on_bench([&](const auto& candidate) {
      offers.add(view.action(BattleAction::Kind::switch_in, candidate.index), [&] {
        const auto forecast = place < kept.size() ? kept[place] : entry_of(candidate).forecast;
        return even + evaluator.advantage_of(candidate.index, forecast);
      });
      ++place;
    });
  }

  static void offer_in_crowd(const auto& view, auto& offers, const MatchUps& present, float even) {
    view.for_each_on_bench([&](const auto& candidate) {
      offers.add(view.action(BattleAction::Kind::switch_in, candidate.index), [&] {
        float total = 0;
        for (std::size_t index = 0; index < present.size(); ++index) {
          total += trainer::detail::switch_in(view.as(candidate), view.foes()[index],
                                              present[index].foe_move)
                       .forecast.value;
        }
        return even + total / static_cast<float>(present.size());
      });
    });
  }

  /// A creature that switched in last turn does not switch out, unless a foe switched too. In its
  /// first two turns it may also stay by chance, so that two sides cannot answer each other's
  /// switches for ever.
  static bool is_settling(const auto& view) {
    const auto sent = static_cast<std::int64_t>(fact::last_sent_turn(*view.user()));
    const std::int64_t age = static_cast<std::int64_t>(fact::turn(view.battle())) - sent;
    if (sent <= 0 || age > 2) {
      return false;
    }
    bool has_new_foe = false;
    for (const auto& foe : view.foes()) {
      has_new_foe = has_new_foe || static_cast<std::int64_t>(fact::last_sent_turn(*foe)) >= sent;
    }
    return (age <= 1 && !has_new_foe) || view.generator().chance(trainer::detail::settling_chance);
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
