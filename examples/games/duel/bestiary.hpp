// The duel's creatures, moves and type chart.
#pragma once

#include "games/duel/state.hpp"

#include <wits/core/generator.hpp>

namespace duel {

extern const Technique struggle;

std::string_view name_of(Element element);

/// By the chart alone.
float effectiveness(Element attacking, const Species& defending);

/// Six random creatures a side, with their leads in the field.
Battle random_battle(Format format, wits::Generator& generator);

/// Draws anew all that a side has not seen: the foes that have not been sent in, the moves that the
/// others have not used, which boost the foe has, and how long each sleep will last.
void redraw_hidden(Battle& battle, int side, wits::Generator& generator);

} // namespace duel
