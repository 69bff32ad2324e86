// The rules of the dungeon.
#pragma once

#include "games/common/outcome.hpp"
#include "games/dungeon/world.hpp"

#include <wits/planner.hpp>
#include <wits/roster.hpp>
#include <wits/trace/model.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dungeon {

/// From this round on the roof falls in, harder each round, so that every fight has a winner.
inline constexpr int collapse_round = 40;

// [tactics]
namespace ai = wits::planner;

using Tactics = ai::Set<ai::Tunable<ai::KeepDistance, 60>, ai::Tunable<ai::AvoidDanger, 1>,
                        ai::ClearShot, ai::PreferEffective, ai::SaveLastUses>;
using Mind = ai::TunablePlanner::With<Tactics>;
// [/tactics]

template <class Preset>
struct StartsAs : Mind {
  constexpr StartsAs() { copy_numbers(typename Preset::template With<Tactics>{}); }
};

// [roster]
struct Warrior : StartsAs<wits::Warrior> {};
struct Priest : StartsAs<wits::Priest> {};
struct Mage : StartsAs<wits::Mage> {};
struct Archer : StartsAs<wits::Archer> {};

/// One side's AIs, in the order of Calling.
using Minds = wits::Roster<Warrior, Priest, Mage, Archer>;
// [/roster]

/// Sees a fight, and cannot change it.
struct Watcher {
  virtual ~Watcher() = default;
  virtual void round_begins(const World& /*world*/, int /*round*/) {}
  virtual void acts(const World& /*world*/, std::size_t /*actor*/, const wits::Plan& /*plan*/) {}
  virtual void health_changed(const World& /*world*/, std::size_t /*unit*/, int /*change*/) {}
  virtual void fight_ended(const World& /*world*/) {}
};

common::TileMap built_in_crypt();

/// Throws a common::InputError if the map has too little room.
common::Outcome play(const common::TileMap& map, std::uint64_t seed,
                     const std::array<Minds, 2>& sides = {}, Watcher* watcher = nullptr,
                     wits::Trace* trace = nullptr);

} // namespace dungeon
