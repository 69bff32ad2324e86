// Reading the bridge's JSON.
#pragma once

#include "engines/showdown/state.hpp"

#include <cstdint>

namespace showdown {

struct Question {
  int level = 0;
  std::uint64_t seed = 0;
  Battle battle;
};

/// Adds the line's dex entries to `dex`, to which the battle refers. Throws if it is malformed.
Question read_question(const std::string& line, Dex& dex);

} // namespace showdown
