// Modifiers of goals, reactions and flanks. The places of a board have the facts that they read,
// and a game's own places may give them too.
#pragma once

#include <wits/tactician/facts.hpp>

namespace wits {

/// The hit points that the way to the place is expected to cost. List it with a negative weight.
struct MoveThroughDanger {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::way_danger, turn, place);
  }
};

/// The walk to the nearest goal that the move saves, as a share of the longest move.
struct MoveToGoal {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::goal_progress, turn, place);
  }
};

/// 1 on a goal.
struct MoveHoldGoal {
  WITS_INLINE static bool movement(const auto& turn, tactician::Vec2 /*position*/,
                                   const auto& place) {
    return tactician::detail::fact_of_place(fact::goal_distance, turn, place) <= 0;
  }
};

/// As MoveToGoal, toward where a foe may be found, for a unit with no goal and no foe in sight.
struct MoveToScout {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::search_progress, turn, place);
  }
};

/// The foes in sight that have no cover against the place.
struct MoveToFlank {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::flanked_foes, turn, place);
  }
};

/// For a skill that stands watch, the share of the foes' approaches that its place overlooks.
struct ActionStandWatch {
  static float action(const auto& hit) {
    return hit.is_actor() && fact::stands_watch(hit.effect)
               ? tactician::detail::fact_of_place(fact::watched_share, hit.turn, hit.place())
               : 0;
  }
};

} // namespace wits
