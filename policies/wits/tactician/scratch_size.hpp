// How much working memory a decision needs.
#pragma once

#include <wits/core/scratch.hpp>
#include <wits/tactician/detail/field.hpp>
#include <wits/tactician/detail/victims.hpp>

#include <cstddef>
#include <cstdint>

namespace wits::tactician {

inline constexpr std::size_t most_units = 4096;
inline constexpr std::size_t most_skills = 256;

/// The largest scene that a game will ask about.
struct Capacity {
  std::size_t positions = 1024;
  std::size_t units = 16;
  std::size_t skills = 8; ///< Of the actor.
  std::size_t obstacles = 32;
  std::size_t charges = 16;
};

/// Bytes of scratch space that are enough for the stock policies and 2 KB of a game's own state.
constexpr std::size_t scratch_size(const Capacity& most = {}) {
  using namespace detail;
  const std::size_t tiles = whole_lanes((most.positions + tile_size - 1) / tile_size);
  const std::size_t leads = whole_lanes(1 + most.skills * most.units);
  const std::size_t discs = whole_lanes(most.obstacles) + whole_lanes(most.obstacles + most.units);
  constexpr std::size_t search_and_padding = 3072;
  constexpr std::size_t for_a_charge = 48;
  return tiles * ((tile_size + 1) * sizeof(float) + sizeof(TileState)) +
         leads * (sizeof(Lead) + (tiles + 1) * sizeof(float)) +
         most.units * (sizeof(Body) + sizeof(Victim) + sizeof(std::uint32_t)) +
         most.skills * (sizeof(Victims<LaneWidth<1>>) + whole_lanes(most.units) * sizeof(Victim)) +
         discs * sizeof(Disc<float>) + most.charges * for_a_charge + search_and_padding + 2048;
}

} // namespace wits::tactician
