#include "games/common/profile.hpp"

#include <wits/profile/read.hpp>

#include <fmt/format.h>

namespace common {

void check(const wits::ProfileStatus& status) {
  if (!status) {
    throw InputError{status.message()};
  }
  for (const std::string& note : status.notes) {
    fmt::print(stderr, "note: {}\n", printable(note));
  }
}

wits::Profile read_profile(const std::string& file) {
  wits::Profile profile = wits::read_profile(file);
  check(profile.status);
  return profile;
}

} // namespace common
