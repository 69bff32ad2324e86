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
    if (purpose != Purpose::strike || is_long_strike(intent.least_range)) {
      intent.gap =
          situation.distance_to_foes(situation.self().cell) - (intent.range + intent.blast_radius);
    } else if (situation.has_stock_geometry) { // Otherwise a neighbour may be at any distance.
      intent.gap = situation.distance_to_foes(situation.self().cell) - melee_range;
    }
    want(intent);
  });
}

/// Marks each cell of a foe for which `passes(actor, cell)` holds, both being pieces. It prefers
/// the foes with the least health.
inline void mark_foes(const auto& situation, Cell from, auto& marks, const auto& passes) {
  const Piece actor = situation.self_at(from);
  for (const Piece& foe : situation.foes()) {
    situation.any_cell(foe, from, [&](Cell aim) {
      if (passes(actor, Piece{aim})) {
        marks.add({aim, foe.unit}, -static_cast<double>(fact::health(situation.unit(foe.unit))));
      }
      return false;
    });
  }
}

inline void mark_foes_in_range(const auto& situation, Cell from, auto& marks, float range) {
  detail::mark_foes(situation, from, marks, [&](const Piece& actor, const Piece& aim) {
    return situation.can_hit(actor, aim, range);
  });
}

} // namespace planner::detail

namespace planner {

/// Walks next to the nearest foe and strikes.
struct Attack {
  static constexpr Bounds allowed = weight_range;

  static void intend(const auto& situation, const auto& want) {
    detail::want_against_foes(situation, Purpose::strike, want);
  }

  static std::optional<Mark> from(const auto& situation, const Intent& intent, Cell cell) {
    return detail::best_mark<Attack>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  template <class Situation>
  static void from(const Situation& situation, [[maybe_unused]] const Intent& intent, Cell cell,
                   auto& marks) {
    if constexpr (Situation::template abilities_state<decltype(fact::least_range)>) {
      if (detail::is_long_strike(intent.least_range)) {
        return detail::mark_foes_in_range(situation, cell, marks, intent.range);
      }
    }
    detail::mark_foes(situation, cell, marks, [&](const Piece& actor, const Piece& aim) {
      return situation.adjacent(actor, aim);
    });
  }

  static detail::Approach approach(const auto& situation, const Intent& intent) {
    return {detail::Approach::Kind::near_foes,
            detail::is_long_strike(intent.least_range) ? intent.range : situation.adjacent_range};
  }
};

} // namespace planner

/// Walks to the nearest cell with a foe in range and in sight, and fires.
struct RangedAttack {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    planner::detail::want_against_foes(situation, Purpose::shoot, want);
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& intent,
                                           planner::Cell cell) {
    return planner::detail::best_mark<RangedAttack>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  static void from(const auto& situation, const planner::Intent& intent, planner::Cell cell,
                   auto& marks) {
    planner::detail::mark_foes_in_range(situation, cell, marks, intent.range);
  }

  static planner::detail::Approach approach(const auto& /*situation*/,
                                            const planner::Intent& intent) {
    return {planner::detail::Approach::Kind::near_foes, intent.range};
  }
};

} // namespace wits
