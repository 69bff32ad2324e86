// How a decision divides its scratch space.
#pragma once

#include <wits/board/detail/goals.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/pending_intent.hpp>
#include <wits/planner/detail/sides.hpp>
#include <wits/planner/detail/threat_map.hpp>
#include <wits/planner/plan.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace wits::planner::detail {

/// The steps, the threats and the search have fixed shares. The units and the intents share a pool,
/// which has room to spare, as a scene can gain units and abilities in the middle of a turn.
struct WITS_PER_TARGET Workspace {
  std::span<Step> steps;
  std::span<ThreatMap::Foothold> footholds;
  std::span<Piece> pieces;
  std::span<ThreatMap::Reach> reaches;
  std::span<board::detail::Goal> goals;
  std::span<PendingIntent> intents;

  /// What scratch_size() gives: enough for twice these units and intents.
  static std::size_t size_for(std::size_t search, std::size_t units, std::size_t most_intents) {
    return fixed_size(search) +
           (std::max)(least_pool,
                      size_of_units(2 * units) + size_of<PendingIntent>(2 * most_intents));
  }

  /// Takes all but the search's share, or fails. It may have room for fewer than `most_intents`.
  WITS_NOINLINE bool take(Scratch& scratch, std::size_t size, std::size_t search, std::size_t units,
                          std::size_t most_intents) {
    const std::size_t for_units = size_of_units(units);
    if (size < fixed_size(search) + (std::max)(least_pool, for_units)) {
      return false;
    }
    const std::size_t rest = size - fixed_size(search) - for_units;
    steps = scratch.take<Step>(Plan::most_steps);
    footholds = scratch.take<ThreatMap::Foothold>(ThreatMap::most_cells);
    pieces = scratch.take<Piece>(Sides::lists * units);
    reaches = scratch.take<ThreatMap::Reach>(units);
    goals = scratch.take<board::detail::Goal>(units + spare_goals);
    intents = scratch.take<PendingIntent>(
        (std::min)(most_intents, (rest - rest % Scratch::alignment) / sizeof(PendingIntent)));
    return static_cast<bool>(scratch.status());
  }

private:
  static constexpr std::size_t least_pool = std::size_t{32} * 1024;
  static constexpr std::size_t spare_goals = 32;

  template <class Value>
  static constexpr std::size_t size_of(std::size_t count) {
    return Scratch::padded(count * sizeof(Value));
  }
  static constexpr std::size_t fixed_size(std::size_t search) {
    return Scratch::alignment + size_of<Step>(Plan::most_steps) +
           size_of<ThreatMap::Foothold>(ThreatMap::most_cells) + search;
  }
  static constexpr std::size_t size_of_units(std::size_t units) {
    return size_of<Piece>(Sides::lists * units) + size_of<ThreatMap::Reach>(units) +
           size_of<board::detail::Goal>(units + spare_goals);
  }
};

} // namespace wits::planner::detail
