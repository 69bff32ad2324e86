// Calls modifiers in whichever of the allowed forms they are written.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/lanes.hpp>
#include <wits/core/scratch.hpp>
#include <wits/core/set.hpp>
#include <wits/tactician/geometry.hpp>

#include <type_traits>
#include <utility>

namespace wits::detail {

template <class Modifier, class Context>
concept Prepares = requires(const Context& context) {
  Modifier{}.prepare(context);
} || requires(const Context& context, Scratch& scratch) { Modifier{}.prepare(context, scratch); };

template <class Modifier, class Context>
concept PreparesStatically = requires(const Context& context) {
  Modifier::prepare(context);
} || requires(const Context& context, Scratch& scratch) { Modifier::prepare(context, scratch); };

template <class Modifier, class Context>
WITS_INLINE decltype(auto) prepare(const Context& context, Scratch& scratch) {
  if constexpr (requires { Modifier{}.prepare(context, scratch); }) {
    return Modifier{}.prepare(context, scratch);
  } else if constexpr (Prepares<Modifier, Context>) {
    return Modifier{}.prepare(context);
  } else {
    return context;
  }
}

template <class Modifier, class Context>
struct PreparedOne {
  static_assert(std::is_empty_v<Modifier> || !Prepares<Modifier, Context> ||
                    PreparesStatically<Modifier, Context>,
                "wits: every use of a modifier shares one `prepare`, so it must be static: read "
                "tunable numbers in the modifier's own function");

  decltype(detail::prepare<Modifier>(std::declval<const Context&>(),
                                     std::declval<Scratch&>())) state;
};

/// What each modifier's `prepare` gave, or the context itself for one that has none.
template <class Context, class Modifiers>
struct Prepared;
template <class Context, class... Modifiers>
struct Prepared<Context, Set<Modifiers...>> : PreparedOne<Modifiers, Context>... {
  WITS_INLINE Prepared([[maybe_unused]] const Context& context, [[maybe_unused]] Scratch& scratch)
      : PreparedOne<Modifiers, Context>{detail::prepare<Modifiers>(context, scratch)}... {}

  template <class Modifier>
  static constexpr bool has_state = Prepares<Modifier, Context>;

  template <class Modifier>
  [[nodiscard]] WITS_INLINE const auto& state_of() const {
    return this->PreparedOne<Modifier, Context>::state;
  }
};

template <class Modifier>
concept Bounded = requires { Modifier::bounds.highest; };

template <class Prepared, class Real>
struct AskMovement {
  const Prepared& prepared;
  Point<Real> position;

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
    static_assert(
        requires { modifier.movement(state, Vec2{}); },
        "wits: a movement modifier needs a static or const `movement(turn, position)`, "
        "or `movement(prepared, position)` if it has `prepare(turn)`");
    if constexpr (!requires { modifier.movement(state, position); }) {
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

template <class Prepared, class Hit>
struct AskAction {
  const Prepared& prepared;
  const Hit& hit;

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

template <class Prepared, class Aim>
struct AskTarget {
  const Prepared& prepared;
  const Aim& aim;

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

} // namespace wits::detail
