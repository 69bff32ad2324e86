#pragma once

#include "games/skirmish/fight.hpp"
#include "games/skirmish/minds.hpp"

#include <wits/trace/model.hpp>

#include <array>
#include <cstdint>

namespace skirmish {

/// A whole skirmish, with red's minds first. Throws common::InputError if the map is too small.
common::Outcome play(const Terrain& terrain, const std::array<Minds, 2>& sides, std::uint64_t seed,
                     Spectator& spectator, wits::Trace* trace = nullptr);

} // namespace skirmish
