// One move on a board: where it can end, by which way, and for how many points.
#pragma once

#include <wits/board/detail/safest_ways.hpp>
#include <wits/board/reach.hpp>
#include <wits/tactician/detail/board/pieces.hpp>

#include <cmath>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

/// What a unit can spend on moving, and what a walk costs it.
struct Allowance {
  float points;
  float stride; ///< 0 if a walk costs its length.

  template <bool SpendsPoints, class Unit>
  static Allowance of(const Unit& unit) {
    if constexpr (!SpendsPoints) {
      return {static_cast<float>(fact::move_radius(unit)), 0};
    } else {
      const float stride = fact::stride.value_or(0.F, unit);
      const bool is_rooted = fact::stride.known<Unit> && stride == 0;
      return {is_rooted ? 0 : static_cast<float>(fact::action_points(unit)), stride};
    }
  }

  /// A point that is begun is spent whole.
  [[nodiscard]] WITS_INLINE float price_of(float walk) const {
    return stride > 0 ? larger(0, std::ceil((walk - 1e-4F) / stride)) : walk;
  }
  [[nodiscard]] float longest_walk(float spent = 0) const {
    const float left = larger(0, points - spent);
    return stride > 0 ? std::floor(left + 1e-4F) * stride : left;
  }
};

/// It refers to itself, so it stays where it is made.
template <class Map>
struct WITS_PER_TARGET Walk {
  using Ways = board::detail::SafestWays<Map>;

  /// Whether any walk of a unit of this type could be harmed.
  template <class Unit>
  static constexpr bool may_be_harmed =
      Map::template has<board::Harm> || fact::watch_damage.known<Unit> ||
      fact::strike_damage.known<Unit>;

  template <class Unit>
  static std::size_t scratch_size(const Map& map, float budget) {
    return board::reach_size(map, budget) +
           (may_be_harmed<Unit> ? Ways::scratch_size(map, budget) : 0);
  }

  Status find_reach(const Map& map, const Pieces& pieces, board::Cell start, float longest,
                    Scratch& scratch) {
    body = pieces.own.at(start);
    budget = longest;
    has_ways = false;
    const auto found = board::reach(map, body, budget, pieces.others(), scratch);
    reach = found ? *found : reach;
    return found;
  }

  /// Where nothing can harm the unit, the reach's own routes serve.
  void find_ways(const Map& map, const Pieces& pieces, board::detail::Reactions drawn,
                 Scratch& scratch) {
    has_ways = pieces.reactions.count > 0 || Map::template has<board::Harm>;
    if (has_ways) {
      ways = {map, reach, body, budget, pieces.reactions.list(), drawn, scratch};
    }
  }

  [[nodiscard]] std::uint32_t safest_way(board::Cell cell) const {
    return has_ways ? ways.safest(cell, [](const auto& /*way*/) { return true; })
                    : board::detail::Way::none;
  }

  [[nodiscard]] float length_of(const board::detail::Way& way) const {
    return board::detail::points_of<typename Map::Listed>(way.ticks);
  }

  [[nodiscard]] std::span<const board::Cell> route(board::Cell end, std::uint32_t way,
                                                   std::span<board::Cell> room) const {
    return way != board::detail::Way::none ? ways.route(way, room) : reach.route(end, room);
  }

  board::Body body;
  float budget = 0;
  board::Reach<Map> reach;
  Ways ways;
  bool has_ways = false;
};

} // namespace wits::tactician::detail
