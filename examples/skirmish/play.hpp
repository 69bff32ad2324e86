#pragma once

#include "skirmish/fight.hpp"
#include "skirmish/minds.hpp"

#include <array>
#include <cstdint>

namespace skirmish {

/// A whole skirmish, with red's minds first. Throws common::InputError if the map is too small.
common::Outcome play(const Terrain& terrain, const std::array<Minds, 2>& sides, std::uint64_t seed,
                     Spectator& spectator);

} // namespace skirmish
