// Striking and shooting at the nearest foe.
#pragma once

#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {
namespace planner::detail {

/// Wants each usable ability of a purpose, if a foe lives.
void want_against_foes(const auto& situation, Purpose purpose, const auto& want) {
  if (situation.foes().empty()) {
    return;
  }
  situation.for_each_ability(purpose, [&](Intent intent, const auto& /*ability*/) {
    intent.gap = situation.distance_to_foes(situation.self().cell) -
                 (purpose == Purpose::strike ? melee_range : intent.range + intent.blast_radius);
    want(intent);
  });
}

/// Of the foes whose cells pass a test, the first with the least health.
std::optional<Mark> weakest_foe(const auto& situation, const auto& passes) {
  std::optional<Mark> weakest;
  for (const Piece& foe : situation.foes()) {
    if (passes(foe.cell) && (!weakest || fact::health(situation.unit(foe.unit)) <
                                             fact::health(situation.unit(weakest->unit)))) {
      weakest = Mark{foe.cell, foe.unit};
    }
  }
  return weakest;
}

} // namespace planner::detail

/// Walks next to the nearest foe and strikes.
struct Attack {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    planner::detail::want_against_foes(situation, Purpose::strike, want);
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& /*intent*/,
                                           Cell cell) {
    return planner::detail::weakest_foe(situation,
                                        [&](Cell foe) { return situation.adjacent(cell, foe); });
  }
};

/// Walks to the nearest cell with a foe in range and in sight, and fires.
struct RangedAttack {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    planner::detail::want_against_foes(situation, Purpose::shoot, want);
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& intent,
                                           Cell cell) {
    return planner::detail::weakest_foe(
        situation, [&](Cell foe) { return situation.can_hit(cell, foe, intent.range); });
  }
};

} // namespace wits
