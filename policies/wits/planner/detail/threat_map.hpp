// Which foes could attack a cell on their next turn.
#pragma once

#include <wits/board/detail/search.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/crowded_graph.hpp>
#include <wits/planner/detail/units.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/roles.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

enum class Threat : std::uint8_t {
  melee, ///< A strike, whether or not the foe sees the cell now.
  any,   ///< A strike, a shot or a blast, by a foe that sees the cell now.
};

/// An action with `static constexpr Threat threat` asks about threats to the cells that it tries.
template <class Action>
concept ReadsThreats = std::is_same_v<decltype(Action::threat), const Threat>;

/// One way in which a foe could attack.
struct FoeAttack {
  bool is_strike = false; ///< Whether it hits the adjacent cells.
  float walk = 0;         ///< The action points that it leaves for walking.
  float range = 0;
  float least_range = 0;
};

/// Calls `visit(FoeAttack)` for each attack that the unit can pay for.
WITS_INLINE void for_each_attack(const auto& unit, Threat threat, const auto& visit) {
  const auto action_points = with_rounding(static_cast<float>(fact::action_points(unit)));
  kit::for_each_present(fact::abilities(unit), [&](std::size_t /*index*/, const auto& ability) {
    const Purpose purpose = fact::purpose(ability);
    const float walk = action_points - static_cast<float>(fact::cost(ability));
    if (!(walk >= 0) || !detail::usable(ability)) {
      return;
    }
    const float least = fact::least_range.value_or(0.F, ability);
    if (purpose == Purpose::strike && !is_long_strike(least)) {
      visit(FoeAttack{true, walk, melee_range});
    } else if (purpose == Purpose::strike || (threat == Threat::any && is_ranged(purpose))) {
      visit(FoeAttack{false, walk, detail::reach_of(ability),
                      least - fact::blast_radius.value_or(0.F, ability)});
    }
  });
}

/// Keeps the cells that each foe near the actor could walk to. The actor's allies and the neutrals
/// are in a foe's way; the actor, who is about to move, and the other foes are not.
///
/// These searches use the memory of the actor's own, so they all come before it. A foe that was not
/// searched for by then, or that has too many cells to keep, is taken to walk in a straight line.
class WITS_PER_TARGET ThreatMap {
public:
  static constexpr std::size_t most_cells = 4096;

  struct Foothold {
    Cell cell;
    float cost;
  };

  struct Reach {
    enum class State : std::uint8_t { unknown, by_path, straight };

    State state = State::unknown;
    std::uint16_t first = 0;
    std::uint16_t count = 0;
  };

  ThreatMap(std::span<Reach> reaches, std::span<Foothold> room, std::span<const Piece> in_the_way,
            const Scratch& scratch)
      : reaches_{reaches}, room_{room}, in_the_way_{in_the_way}, scratch_{scratch} {}

  /// Whether the foe at this place among the situation's foes threatens the cell.
  bool threatens(const auto& situation, std::size_t foe, Cell cell, Threat threat) {
    const Piece& piece = situation.foes()[foe];
    const auto& unit = situation.unit(piece.unit);
    const Piece actor = situation.self_at(cell);
    const float distance = situation.distance(piece, actor);
    bool is_seen = threat == Threat::melee;
    bool is_hidden = false;
    bool is_hit = false;
    detail::for_each_attack(unit, threat, [&](const FoeAttack& attack) {
      const float least_walk = situation.least_cost(distance - attack.range);
      if (is_hit || is_hidden || !(least_walk <= attack.walk)) {
        return;
      }
      if (!is_seen) {
        is_seen = situation.in_sight(piece, actor);
        is_hidden = !is_seen;
      }
      if (is_seen) {
        const Reach reach = reach_of(situation, foe);
        is_hit = reach.state == Reach::State::by_path
                     ? hits(situation, piece, room_.subspan(reach.first, reach.count), attack,
                            least_walk, actor)
                     : distance <= attack.walk + attack.range;
      }
    });
    return is_hit;
  }

  /// How many foes threaten the cell. It stops counting at `enough`.
  int count(const auto& situation, Cell cell, Threat threat, int enough) {
    int found = 0;
    for (std::size_t foe = 0; foe < reaches_.size() && found < enough; ++foe) {
      found += threatens(situation, foe, cell, threat) ? 1 : 0;
    }
    return found;
  }

  /// How many foes threaten the actor where it stands, with any attack.
  int count_at_start(const auto& situation) {
    if (at_start_ < 0) {
      at_start_ =
          count(situation, situation.self().cell, Threat::any, static_cast<int>(reaches_.size()));
    }
    return at_start_;
  }

  /// Searches for each foe that could threaten a cell within such a walk of the actor.
  void cover(const auto& situation, Threat threat, float longest_walk) {
    for (std::size_t foe = 0; foe < reaches_.size(); ++foe) {
      const Piece& piece = situation.foes()[foe];
      const auto& unit = situation.unit(piece.unit);
      const float distance = situation.distance(piece, situation.self());
      detail::for_each_attack(unit, threat, [&](const FoeAttack& attack) {
        if (situation.least_cost(distance - attack.range) <= attack.walk + longest_walk) {
          reach_of(situation, foe);
        }
      });
    }
  }

  /// Gives the searches' memory up.
  void close() { is_closed_ = true; }

private:
  static bool hits(const auto& situation, Piece foe, std::span<const Foothold> footholds,
                   const FoeAttack& attack, float least_walk, const Piece& actor) {
    auto from = std::partition_point(footholds.begin(), footholds.end(),
                                     [&](const Foothold& each) { return each.cost < least_walk; });
    for (; from != footholds.end() && from->cost <= attack.walk; ++from) {
      foe.cell = from->cell;
      const bool is_hit =
          attack.is_strike ? situation.adjacent(foe, actor)
                           : situation.any_cell(actor, foe.cell, [&](Cell aim) {
                               return situation.can_hit(foe, Piece{aim}, attack.range) &&
                                      !(situation.distance(foe, Piece{aim}) < attack.least_range);
                             });
      if (is_hit) {
        return true;
      }
    }
    return false;
  }

  Reach reach_of(const auto& situation, std::size_t foe) {
    if (!has_begun_) {
      has_begun_ = true;
      std::fill(reaches_.begin(), reaches_.end(), Reach{});
    }
    if (reaches_[foe].state == Reach::State::unknown && !is_closed_) {
      reaches_[foe] = search_from(situation, situation.foes()[foe]);
    }
    return reaches_[foe];
  }

  WITS_NOINLINE Reach search_from(const auto& situation, const Piece& foe) {
    float longest_walk = 0;
    const auto& unit = situation.unit(foe.unit);
    detail::for_each_attack(unit, Threat::any, [&](const FoeAttack& attack) {
      longest_walk = larger(longest_walk, attack.walk);
    });
    std::size_t end = used_;
    bool has_room = true;
    const bool has_searched =
        for_each_foothold(situation, foe, longest_walk, [&](const Foothold& foothold) {
          has_room = end < room_.size();
          if (has_room) {
            room_[end++] = foothold;
          }
          return has_room;
        });
    if (!has_searched || !has_room) {
      return {Reach::State::straight};
    }
    const std::size_t first = std::exchange(used_, end);
    return {Reach::State::by_path, static_cast<std::uint16_t>(first),
            static_cast<std::uint16_t>(end - first)};
  }

  /// Calls `take(Foothold)`, the nearest first, while it gives true. False if memory is short.
  bool for_each_foothold(const auto& situation, const Piece& foe, float longest_walk,
                         const auto& take) const {
    Scratch scratch = scratch_;
    if constexpr (HasStockSearch<std::remove_cvref_t<decltype(situation.paths())>>) {
      const CrowdedGraph graph{situation.ground_for(foe), {.start = foe, .foes = in_the_way_}};
      using Graph = std::remove_const_t<decltype(graph)>;
      board::detail::Search<Graph> search{
          graph, graph.box(),
          longest_walk < Graph::most_points ? Graph::ticks_within(longest_walk) : unreached,
          scratch};
      if (scratch.status()) {
        search.clear();
        for (search.start_at(foe.cell); search.find_arrival();) {
          if (const auto [cell, ticks] = search.take_arrival();
              !take({cell, points_of<Graph>(ticks)})) {
            break;
          }
        }
      }
    } else {
      auto search = situation.paths().search(situation.scene(), foe.cell, in_the_way_, scratch);
      const Waypoint* at = scratch.status() ? search.next() : nullptr;
      while (at != nullptr && at->cost <= longest_walk && take({at->cell, at->cost})) {
        at = search.next();
      }
    }
    return static_cast<bool>(scratch.status());
  }

  std::span<Reach> reaches_; ///< One for each foe. Set up only when it is first used.
  std::span<Foothold> room_;
  std::span<const Piece> in_the_way_;
  Scratch scratch_;
  std::size_t used_ = 0;
  int at_start_ = -1;
  bool has_begun_ = false;
  bool is_closed_ = false;
};

} // namespace wits::planner::detail
