// Calls modifiers in whichever of the allowed forms they are written.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/geometry.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

template <class Modifier>
concept Bounded = requires { Modifier::bounds.highest; };

/// Lanes of points that do not pretend to convert to a Vec2, as Point does to explain a mistake.
template <class Real>
struct OnlyLanes : Point<Real> {
  template <std::same_as<float> Narrow>
  operator Point<Narrow>() const = delete;
};

/// Whether a movement modifier can be given a position in each lane.
template <class Modifier, class State, class Real>
consteval bool takes_lanes() {
  if constexpr (std::is_same_v<Real, float>) {
    return true;
  } else if constexpr (requires(const Modifier& modifier, const State& state) {
                         modifier.movement(state, {0.F, 0.F}); // It has an overload for a Vec2.
                       }) {
    return requires(const Modifier& modifier, const State& state, OnlyLanes<Real> position) {
      modifier.movement(state, position);
    };
  } else {
    return requires(const Modifier& modifier, const State& state, const Point<Real>& position) {
      modifier.movement(state, position);
    };
  }
}

/// Asks about the positions from `first` on, one in each lane.
template <class Prepared, class Positions, class Real>
struct AskMovement {
  const Prepared& prepared;
  const Positions& positions;
  std::size_t first;
  Point<Real> position = positions.template position<Real>(first);

  template <class Modifier>
  WITS_INLINE Real operator()(const Modifier& modifier) const {
    if constexpr (Bounded<Modifier>) {
      return clamped(unbounded(modifier), Modifier::bounds.lowest, Modifier::bounds.highest);
    } else {
      return unbounded(modifier);
    }
  }

  template <class Modifier>
  [[nodiscard]] WITS_INLINE Real unbounded(const Modifier& modifier) const {
    const auto& state = prepared.template state_of<Modifier>();
    if constexpr (requires { modifier.movement(state, Vec2{}); }) {
      return of_position(modifier, state);
    } else {
      static_assert(
          requires { modifier.movement(state, Vec2{}, positions.standpoint(0).place); },
          "wits: a movement modifier needs a static or const `movement(turn, position)` or "
          "`movement(turn, position, place)`, with `prepared` for `turn` if it has "
          "`prepare(turn)`");
      std::array<float, lane_count<Real>> values; // NOLINT(*-member-init): filled below
      for (std::size_t lane = 0; lane < values.size(); ++lane) {
        const auto standpoint = positions.standpoint(first + lane);
        values[lane] =
            static_cast<float>(modifier.movement(state, standpoint.position, standpoint.place));
      }
      return load_lanes<Real>(values.data());
    }
  }

  template <class Modifier, class State>
  [[nodiscard]] WITS_INLINE WITS_DETAIL_DISPATCHED Real of_position(const Modifier& modifier,
                                                                    const State& state) const {
    if constexpr (!takes_lanes<Modifier, State, Real>()) {
      return wits::lane_by_lane(
          [&](float x, float y) { return modifier.movement(state, Vec2{x, y}); }, position.x,
          position.y);
    } else if constexpr (std::is_arithmetic_v<decltype(modifier.movement(state, position))>) {
      return static_cast<float>(modifier.movement(state, position));
    } else if constexpr (std::is_same_v<decltype(modifier.movement(state, position)), Real>) {
      return modifier.movement(state, position);
    } else {
      return select(modifier.movement(state, position), 1.F, 0.F);
    }
  }
};

template <class Prepared, class AnyHit>
struct AskAction {
  const Prepared& prepared;
  const AnyHit& hit;

  template <class Modifier>
  WITS_INLINE auto operator()(const Modifier& modifier) const {
    if constexpr (Prepared::template has_state<Modifier>) {
      return modifier.action(prepared.template state_of<Modifier>(), hit);
    } else {
      static_assert(
          requires { modifier.action(hit); },
          "wits: an action modifier needs a static or const `action(const auto& hit)`");
      return modifier.action(hit);
    }
  }
};

template <class Prepared, class AnyAim>
struct AskTarget {
  const Prepared& prepared;
  const AnyAim& aim;

  template <class Modifier>
  WITS_INLINE auto operator()(const Modifier& modifier) const {
    if constexpr (Prepared::template has_state<Modifier>) {
      return modifier.target(prepared.template state_of<Modifier>(), aim);
    } else {
      static_assert(
          requires { modifier.target(aim); },
          "wits: a target modifier needs a static or const `target(const auto& aim)`");
      return modifier.target(aim);
    }
  }
};

} // namespace wits::tactician::detail
