// Using an item where it wins more than the turn that it costs.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/pointers.hpp>
#include <wits/trainer/detail/match_up.hpp>
#include <wits/trainer/items.hpp>
#include <wits/trainer/ladder/knock_outs.hpp>

#include <cstddef>

namespace wits {

/// Uses no item while one attack is likely to knock out the last foes, and to come in time.
class PreferLastBlow {
public:
  WITS_INLINE static bool allows(const auto& view, const BattleAction& action) {
    return action.kind != BattleAction::Kind::item || !has_last_blow(view);
  }

private:
  WITS_NOINLINE static bool has_last_blow(const auto& view) {
    bool found = false;
    if (!view.foes().empty() && trainer::detail::bench_size(view, view.foes()[0].bank) == 0) {
      kit::for_each_present(fact::moves(*view.user()), [&](std::size_t, const auto& move) {
        found = found || chance_to_end(view, move) >= trainer::detail::reliable_knock_out_chance;
      });
    }
    return found;
  }

  template <class View, class Move>
  static float chance_to_end(const View& view, const Move& move) {
    float chance =
        only_if(view.foes().size() == 1 || trainer::is_spread(trainer::target_of(move)), 1);
    for (std::size_t place = 0; place < view.foes().size() && chance > 0; ++place) {
      const auto& foe = view.foes()[place];
      if (!trainer::detail::can_attack(view, move, foe)) {
        return 0;
      }
      NoTracer silent;
      const trainer::MoveUse<View, Move, NoTracer> use{view, view.user(), move, foe, silent};
      const auto damage =
          static_cast<float>(fact::expected_damage(view.battle(), *view.user(), move, *foe));
      chance *= only_if(damage >= static_cast<float>(fact::health(*foe)), trainer::hit_chance(use));
      if constexpr (trainer::detail::runs_races<View>) {
        const int priority = trainer::detail::priority_of(use);
        chance *= 1 - trainer::detail::present_match_up(view, place).race.falls_before(priority);
      }
    }
    return chance;
  }
};

/// Values each item by the race against the most dangerous foe. It takes the place of CanUseItem
/// and CanHeal.
class CanUseItemsByRace {
public:
  using Reads = Set<ItemCost, trainer::detail::RaceKnobs>;

  template <class View, class Offers>
  static void offer(const View& view, Offers& offers) {
    if (view.foes().empty()) {
      return;
    }
    trainer::detail::Race race;
    std::size_t hardest = 0;
    float even = -infinity;
    trainer::for_each_item(view, [&](const BattleAction& action, const auto& item) {
      const CreatureChange change = change_by(view, item);
      if (change == CreatureChange{}) {
        return offers.refuse(action, "it would change nothing");
      }
      if (even == -infinity) {
        hardest = hardest_foe(view);
        race = trainer::detail::present_match_up(view, hardest).race;
        const float value = race.value();
        even = trainer::detail::score_of_trading(view, race, value) - value - view.get(ItemCost{});
      }
      if (change.health > 0 && change.health <= race.foe_hit().damage) {
        return offers.refuse(action, "the next hit would take more than it restores");
      }
      const MoveConsequences more{.user = change};
      offers.add(action, [&]([[maybe_unused]] auto& tracer) {
        const float value = race.value_of({.priority = trainer::detail::before_any_move}, &more);
        if constexpr (Offers::traces_details) {
          show_item(view, tracer, view.foes()[hardest], race, more, value);
        }
        return even + value;
      });
    });
  }

private:
  static void show_item(const auto& view, auto& tracer, const auto& foe,
                        const trainer::detail::Race& race, const MoveConsequences& more,
                        float value) {
    using Opening = trainer::TracedRace::Opening;
    kit::note(tracer, kit::Join::sum);
    trainer::detail::trace_race(tracer, Opening::staying, view, foe,
                                [&] { return course_of_trading(race); });
    trainer::detail::trace_race(tracer, Opening::item, view, foe, [&] {
      return race.course({.priority = trainer::detail::before_any_move}, &more, race.foe_hit());
    });
    kit::traced(
        tracer, "Score of attacking instead",
        [&] { return trainer::detail::score_of_trading(view, race, race.value(), tracer); },
        kit::Join::sum);
    trainer::detail::plain_term(tracer, "Gain by the item", value - race.value());
    trainer::detail::knob_term<ItemCost>(view, tracer, -1);
  }

  /// Its place in `foes()`.
  static std::size_t hardest_foe(const auto& view) {
    const auto threat = [&](std::size_t place) {
      return trainer::detail::present_match_up(view, place).race.foe.hit.damage;
    };
    std::size_t hardest = 0;
    for (std::size_t place = 1; place < view.foes().size(); ++place) {
      hardest = threat(place) > threat(hardest) ? place : hardest;
    }
    return hardest;
  }

  static CreatureChange change_by(const auto& view, const auto& item) {
    const auto& user = *view.user();
    const auto amount = static_cast<float>(fact::amount(item));
    const float missing = 1 - trainer::health_share(user);
    switch (fact::kind(item)) {
    case ItemKind::heal_hp:
      return {.health =
                  smaller(ratio(amount, static_cast<float>(fact::max_health(user))), missing)};
    case ItemKind::heal_fraction:
      return {.health = smaller(amount, missing)};
    case ItemKind::cure:
      if (fact::status(user) == trainer::Ailment::none || !fact::cures(item, fact::status(user))) {
        return {};
      }
      [[fallthrough]];
    default:
      return fact::item_change.value_or(CreatureChange{}, view.battle(), user, item);
    }
  }
};

} // namespace wits
