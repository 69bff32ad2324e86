// How good a state is for a side: by the game's rules, or else by the health of its units.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/role.hpp>
#include <wits/facts.hpp>

#include <cstddef>
#include <optional>

namespace wits::look_ahead_detail {

// A function is found by its name alone, so one with the wrong parameters is a compile error.
WITS_DEFINE_ROLE(NextRole, next);
WITS_DEFINE_ROLE(ApplyRole, apply);
WITS_DEFINE_ROLE(WinnerRole, winner);
WITS_DEFINE_ROLE(ValueRole, value);
WITS_DEFINE_ROLE(ImagineRole, imagine);
WITS_DEFINE_ROLE(TurnRole, turn);

struct Healths {
  float own = 0;
  float others = 0;
};

template <class State>
Healths healths_in(const State& state, int side) {
  Healths found;
  const auto add = [&](const auto& unit, int team) {
    (team == side ? found.own : found.others) += larger(0, static_cast<float>(fact::health(unit)));
  };
  if constexpr (fact::units.known<State>) {
    kit::for_each_present(fact::units(state), [&](std::size_t /*index*/, const auto& unit) {
      add(unit, static_cast<int>(fact::team(unit)));
    });
  } else if constexpr (fact::creatures.known<State, int>) {
    for (const int bank : {0, 1}) {
      kit::for_each_present(fact::creatures(state, bank),
                            [&](std::size_t /*index*/, const auto& unit) { add(unit, bank); });
    }
  } else {
    static_assert(fact::units.known<State>,
                  "wits: a look-ahead cannot tell how this state stands: give the state `units` or "
                  "`creatures`, or give the rules both `winner` and `value`");
  }
  return found;
}

/// Once the game is over, 1 for a win, -1 for a loss and 0 for a draw.
template <class Rules, class State>
std::optional<float> ending_of([[maybe_unused]] const Rules& rules, const State& state, int side) {
  if constexpr (WinnerRole::has_function<Rules>) {
    const std::optional<int> winner = rules.winner(state);
    return winner ? std::optional{*winner == side ? 1.F : (*winner < 0 ? 0.F : -1.F)}
                  : std::nullopt;
  } else {
    const auto [own, others] = look_ahead_detail::healths_in(state, side);
    return own > 0 && others > 0 ? std::nullopt
                                 : std::optional{own > 0 ? 1.F : (others > 0 ? -1.F : 0.F)};
  }
}

/// Of a game that goes on. The rules may give anything, which the caller checks.
template <class Rules, class State>
float value_of([[maybe_unused]] const Rules& rules, const State& state, int side) {
  if constexpr (ValueRole::has_function<Rules>) {
    return static_cast<float>(rules.value(state, side));
  } else {
    const auto [own, others] = look_ahead_detail::healths_in(state, side);
    return ratio(own - others, own + others);
  }
}

} // namespace wits::look_ahead_detail
