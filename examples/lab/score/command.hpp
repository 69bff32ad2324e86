// `wits-lab score`: prints a Trainer's scores for the battle states in a file.
#pragma once

#include <cstdint>
#include <string>

namespace score {

struct Options {
  std::string file;
  std::string rules = "published";
  std::uint64_t seed = 1;
  bool as_json = false;
};

/// All that the command prints. Throws common::InputError.
std::string report(const Options& options);

} // namespace score
