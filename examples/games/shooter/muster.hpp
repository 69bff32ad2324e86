// The ground and the squads that a game begins with.
#pragma once

#include "games/common/tile_map.hpp"
#include "games/shooter/game.hpp"

#include <cstdint>
#include <optional>

namespace shooter {

/// The 32 x 24 tiles of a map that are nearest to seven eighths open, or all of a smaller one. A
/// wall that touches no other is a crate. Throws common::InputError if the squads would not fit.
Ground ground_from(const common::TileMap& map);

/// A game that has not yet begun. With no ground given, the seed makes one that is the same for
/// both sides.
Game muster(const std::optional<Ground>& ground, std::uint64_t seed);

} // namespace shooter
