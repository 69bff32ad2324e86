// Reads the add-on's messages into a Game. Each function throws if its message is malformed.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace wesnoth {

inline bool lists(const nlohmann::json& names, const char* name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// Fills the scenario, and gives a game on it that has not begun.
Game read_board(const nlohmann::json& message, Scenario& scenario);
void read_kind(const nlohmann::json& message, Scenario& scenario);
void read_turn(const nlohmann::json& message, Game& game);
void read_units(const nlohmann::json& message, Game& game);

} // namespace wesnoth
