#pragma once

#include "games/shooter/game.hpp"

namespace shooter {

/// Draws the map at the start of each round, and tells what happens.
struct Narrator : Spectator {
  void round_begins(const Game& game) override;
  void walks(const Soldier& soldier) override;
  void halts(const Soldier& soldier) override;
  void acts(const Soldier& soldier, Action action) override;
  void reacts(const Soldier& watcher) override;
  void is_struck(const Soldier& soldier, int damage) override;
  void scores(const Game& game) override;
};

} // namespace shooter
