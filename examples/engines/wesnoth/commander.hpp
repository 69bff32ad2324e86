// Chooses our side's orders, one at a time.
#pragma once

#include "engines/wesnoth/mind.hpp"
#include "engines/wesnoth/recording.hpp"

#include <optional>

namespace wesnoth {

struct Command {
  const Unit* unit;
  Hex destination;
  const Unit* foe; ///< Null if it only moves.
  std::size_t weapon;
};

class Commander {
public:
  Minds minds;
  Capabilities capabilities;

  void begin_game() {
    goals_ = {};
    turn_ = 0;
  }

  /// Empty once every unit has had its turn. With a trace, the decision is added to it.
  std::optional<Command> next_command(const Game& game, wits::Trace* trace = nullptr);

private:
  [[nodiscard]] Candidate candidate_of(const Unit& unit, Scene& scene) const;

  int turn_ = 0;
  bool is_battle_ = false; ///< In this turn.
  OddsBook book_;
  Goals goals_;
  std::vector<std::byte> scratch_;
};

} // namespace wesnoth
