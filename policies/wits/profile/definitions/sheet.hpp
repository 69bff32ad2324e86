// The definitions of <wits/profile/detail/sheet.hpp>.
#pragma once

#include <wits/profile/detail/sheet.hpp>

#include <string>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::profile::detail {

inline std::string dotted(const KnobPath& path) {
  return (path.parent != nullptr ? dotted(*path.parent) + '.' : "") + std::string{path.name};
}

WITS_DETAIL_TOOL void add_knob(std::vector<KnobValue>& knobs, const KnobPath& path, float value,
                               Bounds allowed, bool is_tunable) {
  knobs.push_back({dotted(path), value, allowed, is_tunable});
}

} // namespace wits::profile::detail
// NOLINTEND(misc-definitions-in-headers)
