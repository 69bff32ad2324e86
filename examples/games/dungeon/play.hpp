// How each calling thinks, and a whole fight between two sides of them.
#pragma once

#include "games/common/outcome.hpp"
#include "games/dungeon/fight.hpp"

#include <wits/look_ahead/knobs.hpp>
#include <wits/planner.hpp>
#include <wits/roster.hpp>
#include <wits/trace/model.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace dungeon {

// [tactics]
namespace ai = wits::planner;

using Tactics =
    ai::Set<ai::Tunable<ai::KeepDistance, 60>, ai::Tunable<ai::AvoidDanger, 1>, ai::SaveLastUses>;
using Mind = ai::TunablePlanner::With<Tactics, ai::LookAheadKnobs>;
// [/tactics]

template <class Preset>
struct StartsAs : Mind {
  constexpr StartsAs() { copy_numbers(typename Preset::template With<Tactics>{}); }
};

// [roster]
struct Warrior : StartsAs<wits::planner::Warrior> {};
struct Priest : StartsAs<wits::planner::Priest> {};
struct Mage : StartsAs<wits::planner::Mage> {};
struct Archer : StartsAs<wits::planner::Archer> {};

/// One side's AIs, in the order of Calling.
using Minds = wits::Roster<Warrior, Priest, Mage, Archer>;
// [/roster]

common::TileMap built_in_crypt();

/// Throws a common::InputError if the map has too little room.
common::Outcome play(const common::TileMap& map, std::uint64_t seed,
                     const std::array<Minds, 2>& sides = {}, Watcher* watcher = nullptr,
                     wits::Trace* trace = nullptr);

} // namespace dungeon
