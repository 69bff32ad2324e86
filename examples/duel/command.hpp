// `wits-lab duel`: plays one creature battle in the terminal.
#pragma once

#include <cstdint>
#include <string>

namespace duel {

struct Options {
  std::string levels = "7,7"; ///< Red's and blue's.
  bool is_doubles = false;
  bool is_tag_team = false;
  bool is_triples = false;
  std::uint64_t seed = 1;
  bool is_quiet = false;
  bool person_plays_red = false;
};

/// Throws common::InputError.
void run(const Options& options);

} // namespace duel
