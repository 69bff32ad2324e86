// Setting up a fight.
#pragma once

#include "games/dungeon/world.hpp"

#include <wits/core/generator.hpp>

namespace dungeon {

/// Two parties, some way apart in the map's largest stretch of connected ground.
/// Throws a common::InputError if that is too small to hold them.
World muster(const common::TileMap& map, wits::Generator& generator);

} // namespace dungeon
