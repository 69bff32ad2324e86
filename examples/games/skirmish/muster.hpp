#pragma once

#include "games/skirmish/world.hpp"

#include <wits/core/generator.hpp>

#include <vector>

namespace skirmish {

/// One unit of each kind a side, in two camps that are a march apart in the map's largest region.
/// Throws common::InputError if they do not fit.
std::vector<Unit> muster(const Terrain& terrain, wits::Generator& generator);

} // namespace skirmish
