// Area spells.
#pragma once

#include <wits/planner/actions/attack.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {

/// Walks to the nearest cell from which a blast hits a foe and no ally, and casts where it hits
/// most. Of equal aims it takes the first round the first foe, in reading order.
struct Nuke {
  static constexpr Bounds allowed = planner::weight_range;

  static void intend(const auto& situation, const auto& want) {
    planner::detail::want_against_foes(situation, Purpose::nuke, want);
  }

  static std::optional<planner::Mark> from(const auto& situation, const planner::Intent& intent,
                                           Cell cell) {
    const float radius = intent.blast_radius;
    const int extent = static_cast<int>(radius);
    std::optional<planner::Mark> best;
    int most_hits = 0;
    for (const planner::Piece& foe : situation.foes()) {
      // The margin allows for rounding, as this is only a quick way to rule a foe out.
      if (situation.distance(cell, foe.cell) > intent.range + radius + 0.01F) {
        continue;
      }
      for (int y = foe.cell.y - extent; y <= foe.cell.y + extent; ++y) {
        for (int x = foe.cell.x - extent; x <= foe.cell.x + extent; ++x) {
          const Cell aim{x, y};
          const float distance = situation.distance(cell, aim);
          if (distance > intent.range || distance <= radius ||
              situation.distance(aim, foe.cell) > radius || !situation.contains(aim)) {
            continue;
          }
          const int hits = caught(situation, situation.foes(), aim, radius);
          if (hits > most_hits && caught(situation, situation.allies(), aim, radius) == 0 &&
              situation.in_sight(cell, aim)) {
            best = planner::Mark{aim, foe.unit};
            most_hits = hits;
          }
        }
      }
    }
    return best;
  }

private:
  /// The actor is not counted, as it will have walked by then.
  static int caught(const auto& situation, const auto& pieces, Cell aim, float radius) {
    int count = 0;
    for (const planner::Piece& piece : pieces) {
      const bool inside = situation.distance(aim, piece.cell) <= radius;
      count += inside && piece.unit != situation.self().unit ? 1 : 0;
    }
    return count;
  }
};

} // namespace wits
