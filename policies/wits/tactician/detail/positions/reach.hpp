// From where a skill reaches its aim.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/facts.hpp>

namespace wits::tactician::detail {

/// If `IsOwn`, a game's `reaches_from` takes the place of the range, and is asked later.
template <class Metric, class Skill, bool IsOwn>
struct Reach {
  static constexpr bool is_own = IsOwn;
  static constexpr bool may_be_blocked = fact::blockable.known<Skill>;

  /// Whether a (skill, target) pair is within its ranges from a position.
  template <class Real>
  WITS_INLINE static auto holds(const auto& pair, const Point<Real>& from) {
    const float extra = pair.extra_cells;
    const auto near_enough =
        Metric::at_most(from, pair.aim, is_own ? infinity : pair.reach(), extra);
    if constexpr (fact::least_range.known<Skill>) {
      return near_enough && Metric::at_least(from, pair.aim, pair.least_range, extra);
    } else {
      return near_enough;
    }
  }

  /// A straight distance from its aim that holds every position from which a skill reaches.
  WITS_INLINE static float farthest(float range, float extra_cells) {
    return is_own ? infinity : Metric::enclosing(range, extra_cells);
  }
};

} // namespace wits::tactician::detail
