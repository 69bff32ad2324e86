// Chooses our side's orders, one at a time.
#pragma once

#include "engines/wesnoth/forward_model.hpp"

#include <wits/trace/model.hpp>

#include <array>
#include <optional>

namespace wesnoth {

class Commander {
public:
  Minds minds;
  Capabilities capabilities;

  void begin_game() {
    goals_ = {};
    routes_ = {};
    generator_ = {};
    turn_ = 0;
  }

  /// Whether any of the minds would.
  [[nodiscard]] bool looks_ahead() const;

  /// Empty once every unit has had its turn. With a trace, the decision is added to it.
  std::optional<Command> next_command(const Game& game, wits::Trace* trace = nullptr);

private:
  wits::Result<Command> choose(const Game& game, const Scene& scene,
                               std::span<const Soldier> soldiers, wits::Trace* trace);
  [[nodiscard]] Soldier soldier_of(const Unit& unit, Scene& scene) const;

  int turn_ = 0;
  bool is_battle_ = false; ///< In this turn.
  OddsBook book_;
  Goals goals_;
  Routes routes_;
  wits::Generator generator_;
  std::array<Position, 1> spare_;
  std::vector<std::byte> scratch_;
};

} // namespace wesnoth
