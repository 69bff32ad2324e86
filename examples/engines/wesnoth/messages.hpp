// Reads the add-on's messages into a Game. Each function throws if its message is malformed.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <nlohmann/json.hpp>

namespace wesnoth {

Game read_board(const nlohmann::json& message);
void read_kind(const nlohmann::json& message, Game& game);
void read_turn(const nlohmann::json& message, Game& game);
void read_units(const nlohmann::json& message, Game& game);

} // namespace wesnoth
