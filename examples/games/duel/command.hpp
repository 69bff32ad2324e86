// `wits-lab duel`: plays one creature battle in the terminal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace duel {

struct Options {
  std::optional<std::string> levels; ///< Red's and blue's, which override the profiles'.
  bool is_doubles = false;
  bool is_tag_team = false;
  bool is_triples = false;
  std::vector<std::string> profiles; ///< Red's, then blue's.
  std::optional<std::string> report;
  std::uint64_t seed = 1;
  bool is_quiet = false;
  bool person_plays_red = false;
};

/// Throws common::InputError.
void run(const Options& options);

} // namespace duel
