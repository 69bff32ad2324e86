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

} // namespace duel
