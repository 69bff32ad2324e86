// Two games for the toy kit to look ahead in.
#pragma once

#include "core/toy_kit.hpp"

#include <wits/look_ahead.hpp>

#include <array>
#include <optional>
#include <span>

namespace toy {

/// It picks the highest number.
using Greedy = Chooser<wits::Fixed<Size, 1>, wits::LookAheadKnobs>;

inline Greedy greedy(float steps, float depth = 12, float margin = 0.02F) {
  Greedy ai;
  static_cast<void>(ai.set<wits::LookAheadSteps>(steps));
  static_cast<void>(ai.set<wits::LookAheadDepth>(depth));
  static_cast<void>(ai.set<wits::LookAheadMargin>(margin));
  return ai;
}

/// The sides take one to three matches in turn, and the one that takes the last wins.
struct Nim {
  struct State {
    int matches = 0;
    int side = 0;
  };

  static auto next(const State& state, const auto& ask) {
    constexpr std::array takes{1, 2, 3};
    return ask(std::span{takes}.first(state.matches < 3 ? std::size_t(state.matches) : 3));
  }
  static void apply(State& state, wits::Choice<int> take, wits::Generator& /*dice*/) {
    state = {state.matches - take.option, 1 - state.side};
  }
  static std::optional<int> winner(const State& state) {
    return state.matches == 0 ? std::optional{1 - state.side} : std::nullopt;
  }
  static float value(const State& /*state*/, int /*side*/) { return 0; }
};

/// The first choice is of a lever, from 0 to 5, and each step then adds some luck. It never ends.
struct Levers {
  struct State {
    int lever = -1;
    float luck = 0;
  };

  std::array<float, 6> worths{};
  float noise = 0; ///< How far the luck of one step can take the value, on lever 1.

  static auto next(const State& /*state*/, const auto& ask) {
    return ask(std::array{0, 1, 2, 3, 4, 5});
  }
  static void apply(State& state, wits::Choice<int> pull, wits::Generator& dice) {
    state.lever = state.lever < 0 ? pull.option : state.lever;
    state.luck += dice.between(-1, 1);
  }
  static std::optional<int> winner(const State& /*state*/) { return std::nullopt; }
  [[nodiscard]] float value(const State& state, int /*side*/) const {
    const auto lever = static_cast<std::size_t>(state.lever);
    return worths[lever] + noise * state.luck * static_cast<float>(lever);
  }
};

/// The memory of a look-ahead.
template <class Rules, std::size_t States = 1>
struct Table {
  Rules rules{};
  std::array<typename Rules::State, States> spares{};
  std::array<std::byte, wits::look_ahead_size(0, States)> scratch{};

  auto look_ahead() { return wits::LookAhead{rules, spares, scratch}; }
};

} // namespace toy
