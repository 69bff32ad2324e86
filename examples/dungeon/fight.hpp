// The rules of the dungeon.
#pragma once

#include "common/outcome.hpp"
#include "dungeon/world.hpp"

#include <wits/planner/presets.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dungeon {

/// From this round on the roof falls in, harder each round, so that every fight has a winner.
inline constexpr int collapse_round = 40;

/// One side's AIs, by Calling.
struct Minds {
  std::array<wits::TunablePlanner, 4> of{
      wits::planner::tunable_copy(wits::Warrior{}), wits::planner::tunable_copy(wits::Priest{}),
      wits::planner::tunable_copy(wits::Mage{}), wits::planner::tunable_copy(wits::Archer{})};
};

/// Sees a fight, and cannot change it.
struct Watcher {
  virtual ~Watcher() = default;
  virtual void round_begins(const World& /*world*/, int /*round*/) {}
  virtual void acts(const World& /*world*/, std::size_t /*actor*/, const wits::Plan& /*plan*/) {}
  virtual void health_changed(const World& /*world*/, std::size_t /*unit*/, int /*change*/) {}
  virtual void fight_ended(const World& /*world*/) {}
};

/// Throws a common::InputError if the map has too little room.
common::Outcome play(const common::TileMap& map, std::uint64_t seed,
                     const std::array<Minds, 2>& sides = {}, Watcher* watcher = nullptr);

} // namespace dungeon
