// Running away.
#pragma once

#include <wits/core/math.hpp>
#include <wits/planner/detail/listing.hpp>
#include <wits/planner/detail/outlook.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/detail/tracing.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <cstddef>
#include <optional>

namespace wits {

/// The share of health below which a unit flees.
struct FleeThreshold {
  static constexpr float by_default = 0.25F;
  static constexpr Bounds allowed{0, 1};
};

namespace planner {

/// Walks to the nearest cell that no foe threatens. Failing that, it walks to the farthest of those
/// that fewer foes threaten, and where there is none it does not run at all. Once safe, it stays
/// away.
struct Flee {
  static constexpr Bounds allowed = weight_range;
  static constexpr bool only_walks = true;
  static constexpr bool ends_turn = true;
  static constexpr auto threat = detail::Threat::any;

  static void intend(const auto& situation, const auto& want) {
    if (!is_low(situation)) {
      return;
    }
    if (stays_away(situation)) {
      situation.threats().cover(situation, threat, infinity);
    } else if ((is_afraid(situation) || situation.budget().plans == 0) &&
               situation.threats().count_at_start(situation) > 0) {
      const float next_turn = outruns_its_foes(situation) ? situation.turn_points() : 0;
      want(Intent{.longest_walk = situation.budget().spendable() + next_turn,
                  .is_last_resort = !is_afraid(situation)});
    }
  }

  static std::optional<Mark> from(const auto& situation, const Intent& /*intent*/, Cell cell) {
    return is_safe(situation, cell) ? std::optional{Mark{cell}} : std::nullopt;
  }

  static float fallback(const auto& situation, Cell cell) {
    const int now = situation.threats().count_at_start(situation);
    const bool helps = situation.threats().count(situation, cell, threat, now) < now;
    return helps ? situation.distance_to_foes(cell) : -infinity;
  }

  /// It is a filter too: a safe unit does not go where it would have to flee again.
  template <class Situation>
  static bool allows(const Situation& situation, const Plan& plan) {
    if (!stays_away(situation) || is_safe(situation, plan.destination)) {
      return true;
    }
    if constexpr (sees_effects<Situation>) {
      return detail::ends_fight(situation, plan);
    } else {
      return false;
    }
  }

  /// Nor does it end a turn there on its way to somewhere safe.
  static std::size_t steps_to_take(const auto& situation, const Plan& plan) {
    std::size_t count = plan.steps.size();
    while (count > 0 && stays_away(situation) && !is_safe(situation, plan.steps[count - 1].cell)) {
      --count;
    }
    return count;
  }

  /// For a tracer of details: its test, and whether it now has a say in other actions' plans.
  static void begin_test(const auto& situation, const Plan& /*plan*/, auto& tracer) {
    detail::begin_health_test<FleeThreshold>(situation, situation.self().unit,
                                             detail::nothing_to_do, tracer);
  }
  static bool is_filtering(const auto& situation) { return stays_away(situation); }

private:
  template <class Situation>
  static constexpr bool sees_effects = detail::SeesEffects<detail::AiOf<Situation>, Situation>;

  static bool is_low(const auto& situation) {
    return detail::health_share(situation.actor()) < situation.get(FleeThreshold{});
  }

  /// A unit has no fear of a fight that it would win, or that has stalled.
  template <class Situation>
  static bool is_afraid(const Situation& situation) {
    std::optional<bool>& known = situation.memo().is_afraid;
    if (!known) {
      known = !detail::has_stalled(situation);
      if constexpr (sees_effects<Situation>) {
        known = *known && !detail::would_win(situation);
      }
    }
    return *known;
  }

  static bool stays_away(const auto& situation) {
    return is_low(situation) && is_afraid(situation) &&
           situation.threats().count_at_start(situation) == 0;
  }

  static bool is_safe(const auto& situation, Cell cell) {
    return situation.threats().count(situation, cell, threat, 1) == 0;
  }

  /// Whether no foe that threatens the actor can keep up with it and attack in the same turn.
  static bool outruns_its_foes(const auto& situation) {
    bool outruns = true;
    for (std::size_t foe = 0; foe < situation.foes().size(); ++foe) {
      if (situation.threats().threatens(situation, foe, situation.self().cell, threat)) {
        const auto& unit = situation.unit(situation.foes()[foe].unit);
        detail::for_each_attack(unit, threat, [&](const auto& attack) {
          outruns = outruns && attack.walk < situation.turn_points();
        });
      }
    }
    return outruns;
  }
};

} // namespace planner

} // namespace wits
