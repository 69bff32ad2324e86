// A duel in words.
#pragma once

#include "games/duel/event.hpp"

#include <string>

namespace duel {

/// Such as "red Tuftle".
std::string name_of(const Battle& battle, const Creature& creature);

/// With its elements, health and status.
std::string summary_of(const Battle& battle, const Creature& creature);

/// One or more whole lines.
std::string narrate(const Battle& battle, const Event& event);

} // namespace duel
