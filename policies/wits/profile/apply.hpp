// Giving an AI the numbers of a profile, all of them or none.
#pragma once

#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/profile.hpp>
#include <wits/separate_tools.hpp>

namespace wits {
namespace profile::detail {

/// After a failure the sheet may be half changed.
WITS_DETAIL_TOOL ProfileStatus apply_to_sheet(const Profile& given, Sheet& sheet);

} // namespace profile::detail

/// Sets the numbers that the profile names, in an AI or a Roster, and leaves the rest.
/// If the profile could not be read, or any entry is wrong, nothing changes.
template <class Whole>
ProfileStatus apply_profile(const Profile& given, Whole& whole) {
  profile::detail::Sheet sheet = profile::detail::sheet_of(whole);
  ProfileStatus status = profile::detail::apply_to_sheet(given, sheet);
  if (status) {
    profile::detail::copy_back(sheet, whole);
  }
  return status;
}

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/profile/definitions/apply.hpp>
#endif
