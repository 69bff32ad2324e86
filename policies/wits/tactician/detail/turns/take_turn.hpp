// Plans a step, lets the game perform it, and plans again on the real result.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/bundle.hpp>
#include <wits/tactician/facts.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

inline constexpr int most_steps = 64;

/// With action points, the turn is over when the unit waits or uses a skill that ends it. A move
/// that took no points is followed only by a skill, so that a unit cannot wander for ever.
template <bool HasActionPoints, class Game, class Perform, class Decide>
Status take_turn(const Game& scene, std::size_t actor, Perform& perform, const Decide& decide) {
  const auto of_actor = [&](const auto& read) {
    const Options units{fact::units(scene)};
    return read(units[actor]);
  };
  float points_before_move = -infinity;
  for (int step = 0; step < most_steps; ++step) {
    const Result<Bundle> bundle = decide();
    if (!bundle) {
      return bundle.error().problem == Problem::no_option ? Status{} : bundle.error();
    }
    if (!bundle->moves && !bundle->acts()) {
      return {};
    }
    bool goes_on = false;
    if constexpr (HasActionPoints) {
      const float points =
          of_actor([](const auto& unit) { return static_cast<float>(fact::action_points(unit)); });
      if (!bundle->acts() && points == points_before_move) {
        return {};
      }
      points_before_move = bundle->acts() ? -infinity : points;
      goes_on = !bundle->acts() || !of_actor([&](const auto& unit) {
        return detail::is_last_step(Options{fact::skills(unit)}[bundle->skill]);
      });
    }
    if constexpr (std::is_void_v<decltype(perform(*bundle))>) {
      perform(*bundle);
    } else if (!perform(*bundle)) {
      return {};
    }
    if (!goes_on) {
      return {};
    }
  }
  return Error{Problem::over_limit,
               "a turn has at most 64 steps: `perform` must take each step's action points"};
}

} // namespace wits::tactician::detail
