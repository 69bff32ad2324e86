// The limits of a decision, and the sizes that its scratch space depends on.
#pragma once

#include <cstddef>

namespace wits::tactician {

inline constexpr std::size_t most_units = 4096;
inline constexpr std::size_t most_skills = 256;
inline constexpr std::size_t most_places = 65'536;
inline constexpr std::size_t most_aim_points = 4096; ///< That a game gives for one skill.
inline constexpr std::size_t most_chances = 32;      ///< That `chances` gives.
inline constexpr int most_body_side = 16;            ///< In squares.

/// The largest scene that a game will ask about.
struct Capacity {
  std::size_t positions = 1024; ///< Of a Pattern, or a game's own places.
  std::size_t units = 16;
  std::size_t skills = 8; ///< Of one unit.
  std::size_t obstacles = 32;
  std::size_t charges = 16;
  std::size_t walls = 32;
  std::size_t aim_points = 256; ///< Of all the actor's skills together.
};

} // namespace wits::tactician
