#include "games/common/profile.hpp"

#include <wits/profile/read.hpp>

namespace common {

wits::Profile read_profile(const std::string& file) {
  wits::Profile profile = wits::read_profile(file);
  if (!profile.status) {
    throw InputError{profile.status.message()};
  }
  return profile;
}

} // namespace common
