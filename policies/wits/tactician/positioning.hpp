// Modifiers of where a place lies and what it offers. On a grid, distances are in steps.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/tactician/facts.hpp>
#include <wits/tactician/turn.hpp>

#include <span>

namespace wits {
namespace tactician::detail {

/// How far the nearest living foe is from the actor's start, and from any position.
template <class Metric>
struct NearestFoe {
  explicit NearestFoe(const auto& turn)
      : bodies{turn.bodies},
        extra_cells{Metric::Bodies::extra_cells(bodies[turn.actor_index].radius)},
        from_start{from(turn.start)}, stride{turn.move_radius / Metric::cell_size} {}

  template <class Real>
  [[nodiscard]] WITS_INLINE Real from(const Point<Real>& position) const {
    constexpr bool is_open = Metric::layout == Layout::open_ground;
    Real nearest{infinity};
    for (const Body& body : bodies) {
      if (body.is_alive && body.is_foe) {
        nearest = smaller(
            nearest, is_open
                         ? squared_distance(position, body.position)
                         : Metric::length(position, body.position,
                                          extra_cells + Metric::Bodies::extra_cells(body.radius)));
      }
    }
    return is_open ? square_root(nearest) : nearest;
  }

  std::span<const Body> bodies;
  float extra_cells; ///< Of the actor.
  float from_start;  ///< Infinite if there is none.
  float stride;      ///< The movement radius.
};

template <class AnyTurn>
using NearestFoeIn = NearestFoe<typename RulesOf<AnyTurn>::Metric>;

} // namespace tactician::detail

/// 0 on the nearest foe, and 1 as far from it as the actor could get.
struct MoveFromNearestFoe {
  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn) {
    return tactician::detail::NearestFoeIn<AnyTurn>{turn};
  }

  template <class Metric, class Real>
  WITS_INLINE static Real movement(const tactician::detail::NearestFoe<Metric>& foe,
                                   const tactician::Point<Real>& position) {
    if (!is_finite(foe.from_start)) {
      return 0.F;
    }
    return foe.from(position) * ratio(1, foe.from_start + foe.stride);
  }
};

/// 1 at the actor's `ideal_range` from the nearest foe, and 0 as far off that as it could get.
/// Without that fact, the ideal is the longest range of its skills that it could use on foes.
struct MoveToIdealRange {
  template <class Metric>
  struct Standoff {
    tactician::detail::NearestFoe<Metric> foe;
    float ideal;
  };

  template <class AnyTurn>
  static auto prepare(const AnyTurn& turn) {
    float longest = 0;
    kit::for_each_present(turn.skills, [&](std::size_t /*index*/, const auto& skill) {
      const auto range = static_cast<float>(fact::range(skill));
      if (Targets{fact::targets(skill)}.foes && is_finite(range) &&
          tactician::detail::can_use(turn.actor, skill)) {
        longest = larger(longest, range);
      }
    });
    return Standoff<typename tactician::detail::RulesOf<AnyTurn>::Metric>{
        tactician::detail::NearestFoeIn<AnyTurn>{turn},
        fact::ideal_range.value_or(longest, turn.actor)};
  }

  template <class Metric, class Real>
  WITS_INLINE static Real movement(const Standoff<Metric>& standoff,
                                   const tactician::Point<Real>& position) {
    const auto& [foe, ideal] = standoff;
    if (!is_finite(foe.from_start)) {
      return 0.F;
    }
    return 1.F - absolute(foe.from(position) - ideal) *
                     ratio(1, absolute(foe.from_start - ideal) + foe.stride);
  }
};

/// The place's `cover`, on the game's own scale.
struct MoveToCover {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::cover, turn, place);
  }
};

/// The `cost` of the way to the place, on the game's own scale. List it with a negative weight.
struct MoveCost {
  WITS_INLINE static float movement(const auto& turn, tactician::Vec2 /*position*/,
                                    const auto& place) {
    return tactician::detail::fact_of_place(fact::cost, turn, place);
  }
};

} // namespace wits
