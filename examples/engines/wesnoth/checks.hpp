// Answers the questions with which the tests compare these rules with Wesnoth's own.
#pragma once

#include "engines/wesnoth/state.hpp"

#include <nlohmann/json.hpp>

namespace wesnoth {

/// Every way for a fight to end, and each side's mean health, deaths and luck over many rolls.
nlohmann::json odds_in(const nlohmann::json& question, const Game& game);

/// Each unit's health and poison once the next side's turn has begun.
nlohmann::json after_turn(const nlohmann::json& question, Game game);

} // namespace wesnoth
