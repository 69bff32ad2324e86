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

/// The turn is over after a step with no skill, or one whose skill ends it.
template <bool HasActionPoints, class Game, class Perform, class Decide>
Status take_turn(const Game& scene, std::size_t actor, Perform& perform, const Decide& decide) {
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
      const Options units{fact::units(scene)};
      const auto& unit = units[actor];
      goes_on = bundle->acts() &&
                !fact::ends_turn.value_or(false, Options{fact::skills(unit)}[bundle->skill]);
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
