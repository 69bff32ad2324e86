// wits-lab skirmish
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace skirmish {

struct Options {
  std::optional<std::string> map;
  std::uint64_t seed = 1;
  bool quiet = false;
};

void run(const Options& options);

} // namespace skirmish
