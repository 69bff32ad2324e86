// Striking and shooting at the nearest foe.
#pragma once

#include <wits/planner/detail/marks.hpp>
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

/// Marks the foes whose cells pass a test, and prefers those with the least health.
WITS_INLINE void mark_foes(const auto& situation, auto& marks, const auto& passes) {
  for (const Piece& foe : situation.foes()) {
    if (passes(foe.cell)) {
      marks.add({foe.cell, foe.unit}, -static_cast<double>(fact::health(situation.unit(foe.unit))));
    }
  }
}

} // namespace planner::detail

/// Walks next to the nearest foe and strikes.
struct Attack {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    planner::detail::want_against_foes(situation, Purpose::strike, want);
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& intent,
                                           Cell cell) {
    return planner::detail::best_mark<Attack>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  static void from(const auto& situation, const planner::Intent& /*intent*/, Cell cell,
                   auto& marks) {
    planner::detail::mark_foes(situation, marks,
                               [&](Cell foe) { return situation.adjacent(cell, foe); });
  }

  static planner::detail::Approach approach(const auto& situation,
                                            const planner::Intent& /*intent*/) {
    return {planner::detail::Approach::Kind::near_foes, situation.adjacent_range};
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
    return planner::detail::best_mark<RangedAttack>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  static void from(const auto& situation, const planner::Intent& intent, Cell cell, auto& marks) {
    planner::detail::mark_foes(
        situation, marks, [&](Cell foe) { return situation.can_hit(cell, foe, intent.range); });
  }

  static planner::detail::Approach approach(const auto& /*situation*/,
                                            const planner::Intent& intent) {
    return {planner::detail::Approach::Kind::near_foes, intent.range};
  }
};

} // namespace wits
