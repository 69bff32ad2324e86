// A skirmish as the look-ahead plays it: the squad gives the first order, and scripts the rest.
#pragma once

#include "engines/wesnoth/script.hpp"
#include "engines/wesnoth/shortlist.hpp"

namespace wesnoth {

/// It holds only what a player sees, so there is nothing to imagine.
struct Position {
  Game game;
  Script script;
  std::optional<wits::Generator> dice; ///< Empty until a rollout has begun.
  int turns = 0;                       ///< How many have ended, of either side.
  float adjustment = 0;                ///< To its value, for luck and for delay.
};

/// The position in which the squad decides. The game has at most Script::most_units.
Position position_of(const Game& game, Routes& routes);

struct ForwardModel {
  const Shortlist* squad;
  Routes* routes;
  float urgency; ///< From 0 to 1. It makes our own losses matter less, and delay more.

  // [next]
  [[nodiscard]] wits::Result<Command> next(const Position& position, const auto& ask) const {
    if (position.dice) {
      return scripted_command(position);
    }
    const wits::Result<ai::Order> order = ask.of(*squad, ask.scratch);
    if (!order) {
      return order.error();
    }
    return squad->command_of(*order);
  }
  // [/next]

  void apply(Position& position, const Command& command, wits::Generator& dice) const;
  [[nodiscard]] float value(const Position& position, int side) const;
  static int turn(const Position& position) { return position.turns; }

  /// A game that is over is valued like any other, so that its luck too is taken out.
  static std::optional<int> winner(const Position& /*position*/) { return std::nullopt; }

private:
  /// It is `no_option` once the game is over.
  static wits::Result<Command> scripted_command(const Position& position);
  [[nodiscard]] float weight_of(bool is_ours) const;
};

} // namespace wesnoth
