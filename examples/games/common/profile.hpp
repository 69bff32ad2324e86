// Profiles for the example games.
#pragma once

#include "games/common/text.hpp"

#include <wits/profile/apply.hpp>

#include <array>
#include <string>
#include <vector>

namespace common {

/// Throws InputError.
wits::Profile read_profile(const std::string& file);

/// Prints the notes to standard error. Throws InputError.
void check(const wits::ProfileStatus& status);

/// Throws InputError.
template <class Minds>
void apply(const wits::Profile& profile, Minds& minds) {
  common::check(wits::apply_profile(profile, minds));
}

/// The defaults with the file's numbers. Throws InputError.
template <class Minds>
Minds with_profile(const std::string& file) {
  Minds minds;
  common::apply(read_profile(file), minds);
  return minds;
}

/// Red has the first file and blue the second. A side with none, or with an empty name, has its
/// defaults.
template <class Minds>
std::array<Minds, 2> sides_from(const std::vector<std::string>& files) {
  std::array<Minds, 2> sides{};
  for (std::size_t side = 0; side < files.size(); ++side) {
    if (!files[side].empty()) {
      sides.at(side) = with_profile<Minds>(files[side]);
    }
  }
  return sides;
}

} // namespace common
