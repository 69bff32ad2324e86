// wits-lab shooter
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shooter {

struct Options {
  std::optional<std::string> map;
  std::vector<std::string> profiles; ///< Red's, then blue's.
  std::optional<std::string> report;
  std::uint64_t seed = 1;
  bool quiet = false;
  bool script_plays_blue = false;
};

void run(const Options& options);

} // namespace shooter
