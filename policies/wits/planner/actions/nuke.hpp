// Area spells.
#pragma once

#include <wits/planner/actions/attack.hpp>
#include <wits/planner/detail/marks.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>
#include <wits/planner/situation.hpp>

#include <optional>

namespace wits {

/// How many hits on foes a neutral in a blast cancels. At 0, Nuke does not mind hitting neutrals.
struct NeutralPenalty {
  static constexpr float by_default = 10000;
  static constexpr Bounds allowed{0, 10'000};
};

namespace planner {

/// Walks to the nearest cell from which a blast hits a foe and no ally, and casts where it hits
/// most. Of equal aims it takes one that hits the earliest foe, and then the first in reading
/// order.
struct Nuke {
  static constexpr Bounds allowed = weight_range;

  static void intend(const auto& situation, const auto& want) {
    detail::want_against_foes(situation, Purpose::nuke, want);
  }

  static std::optional<Mark> from(const auto& situation, const Intent& intent, Cell cell) {
    return detail::best_mark<Nuke>(situation, intent, cell);
  }

  // The rest is for the search: see detail/marks.hpp.

  static void from(const auto& situation, const Intent& intent, Cell cell, auto& marks) {
    const float radius = intent.blast_radius;
    const Piece actor = situation.self_at(cell);
    for (const Piece& foe : situation.foes()) {
      if (situation.distance(actor, foe) > intent.range + radius + rounding) {
        continue;
      }
      Box aims = box_round(foe, radius);
      if (situation.has_stock_geometry && intent.range < 2 * GridPaths<>::longest_side) {
        aims = aims.within(box_round(actor, intent.range));
      }
      any_in(aims, [&](Cell aim) {
        const float distance = situation.distance(actor, Piece{aim});
        if (radius < distance && distance <= intent.range && hits(situation, aim, foe, radius)) {
          try_aim(situation, actor, {aim, foe.unit}, intent, marks);
        }
        return false;
      });
    }
  }

  /// A spell that could not be cast from any cell is given up here, and not after trying them all.
  static detail::Approach approach(const auto& situation, const Intent& intent) {
    using Kind = detail::Approach::Kind;
    const float radius = intent.blast_radius;
    if (outranges_its_blast(situation, intent)) {
      for (const Piece& foe : situation.foes()) {
        if (any_in(box_round(foe, radius), [&](Cell aim) {
              return hits(situation, aim, foe, radius) && spares_allies(situation, aim, radius) &&
                     value_of(situation, aim, radius) > 0 && situation.in_sight(aim, aim);
            })) {
          return {Kind::near_foes, intent.range + radius + rounding};
        }
      }
    }
    return {Kind::nowhere};
  }

private:
  static constexpr float rounding = 0.01F;

  using Box = detail::Box;

  static Box box_round(const Piece& centre, float radius) {
    return detail::box_of(centre).grown(static_cast<int>(radius));
  }

  /// Whether a test holds for a cell of the box, which is gone through in reading order.
  static bool any_in(const Box& box, const auto& test) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
      for (int x = box.first.x; x <= box.last.x; ++x) {
        if (test(Cell{x, y})) {
          return true;
        }
      }
    }
    return false;
  }

  /// Whether some cell is in range of the caster and yet too far away for the blast to reach it.
  static bool outranges_its_blast(const auto& situation, const Intent& intent) {
    if (!situation.has_stock_geometry || intent.range >= intent.blast_radius + 1) {
      return intent.range > intent.blast_radius;
    }
    return any_in(box_round({}, intent.range), [&](Cell offset) {
      const float distance = situation.distance({}, offset);
      return intent.blast_radius < distance && distance <= intent.range;
    });
  }

  static bool hits(const auto& situation, Cell aim, const Piece& foe, float radius) {
    return situation.distance(Piece{aim}, foe) <= radius && situation.contains(aim);
  }

  /// Until an aim is found, sight is the test that is likeliest to fail. After that, the value is.
  static void try_aim(const auto& situation, const Piece& actor, Mark aim, const Intent& intent,
                      auto& marks) {
    const float radius = intent.blast_radius;
    const auto is_seen = [&]() {
      return actor.size == 1 ? situation.in_sight(actor.cell, aim.cell)
                             : situation.can_hit(actor, Piece{aim.cell}, intent.range);
    };
    const bool looks_first = marks.wants(0);
    if (looks_first && !is_seen()) {
      return;
    }
    const auto value = static_cast<double>(value_of(situation, aim.cell, radius));
    if (value > 0 && marks.wants(value) && spares_allies(situation, aim.cell, radius) &&
        (looks_first || is_seen())) {
      marks.add(aim, value);
    }
  }

  static float value_of(const auto& situation, Cell aim, float radius) {
    return caught(situation, situation.foes(), aim, radius) -
           caught(situation, situation.neutrals(), aim, radius) * situation.get(NeutralPenalty{});
  }

  static bool spares_allies(const auto& situation, Cell aim, float radius) {
    return caught(situation, situation.allies(), aim, radius) == 0;
  }

  /// The actor is not counted, as it will have walked by then.
  static float caught(const auto& situation, const auto& pieces, Cell aim, float radius) {
    int count = 0;
    for (const Piece& piece : pieces) {
      const bool inside = situation.distance(Piece{aim}, piece) <= radius;
      count += inside && piece.unit != situation.self().unit ? 1 : 0;
    }
    return static_cast<float>(count);
  }
};

} // namespace planner

} // namespace wits
