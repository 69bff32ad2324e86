// Reading a profile, and those that it inherits from.
#pragma once

#include <wits/profile/profile.hpp>
#include <wits/separate_tools.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace wits {
namespace profile::detail {

using ReadFile = std::function<std::optional<std::string>(const std::filesystem::path&)>;

WITS_DETAIL_TOOL std::string text_of(const std::filesystem::path& path);
/// It stops a little past the limit of size, so an endless file is refused quickly.
WITS_DETAIL_TOOL std::optional<std::string> read_from_disk(const std::filesystem::path& path);
WITS_DETAIL_TOOL Profile read_through(const std::filesystem::path& path, const ReadFile& read);

} // namespace profile::detail

/// Through the game's own file system: `read(path)` gives a std::optional<std::string>.
template <class Read>
[[nodiscard]] Profile read_profile(const std::filesystem::path& path, Read&& read) {
  // The copy is for a function that takes a path which is not const.
  return profile::detail::read_through(path, [&](const std::filesystem::path& file) {
    std::filesystem::path copy = file; // NOLINT(performance-unnecessary-copy-initialization)
    return std::optional<std::string>{read(copy)};
  });
}

/// A failure is kept in the profile's `status`, and apply_profile() passes it on.
[[nodiscard]] WITS_DETAIL_TOOL Profile read_profile(const std::filesystem::path& path);

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/profile/definitions/read.hpp>
#endif
