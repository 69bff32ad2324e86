// wits-lab dungeon
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace dungeon {

struct Options {
  std::optional<std::string> map;    ///< A file, or else the built-in crypt.
  std::vector<std::string> profiles; ///< Red's, then blue's.
  std::optional<std::string> report;
  std::uint64_t seed = 1;
  bool quiet = false;
};

/// Plays one fight and prints it. Throws a common::InputError for a bad map.
void run(const Options& options);

} // namespace dungeon
