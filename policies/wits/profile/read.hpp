// Reading a profile, and those that it inherits from.
#pragma once

#include <wits/profile/detail/parse.hpp>
#include <wits/profile/profile.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

namespace wits {
namespace profile::detail {

// Paths are UTF-8 in profiles and in messages, whatever the system's own encoding.
inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string letters = path.generic_u8string();
  return {letters.begin(), letters.end()};
}
inline std::filesystem::path path_of(const std::string& text) {
  return std::u8string{text.begin(), text.end()};
}

/// It stops a little past the limit of size, so an endless file is refused quickly.
inline std::optional<std::string> read_from_disk(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  std::string text;
  std::array<char, 4096> block{};
  while (text.size() <= Profile::most_bytes && file.read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  return file.is_open() && !file.bad() ? std::optional{text} : std::nullopt;
}

inline ProfileStatus check_chain(const std::vector<Profile::File>& heirs, const std::string& base,
                                 std::size_t line) {
  const auto is_base = [&](const Profile::File& file) {
    return path_of(file.path).lexically_normal() == path_of(base).lexically_normal();
  };
  if (auto file = std::find_if(heirs.begin(), heirs.end(), is_base); file != heirs.end()) {
    std::string cycle;
    for (; file != heirs.end(); ++file) {
      cycle += file->path + " inherits ";
    }
    return {Problem::bad_input, heirs.back().path, line, "a cycle of inheritance: " + cycle + base};
  }
  if (heirs.size() == Profile::most_files) {
    return {Problem::over_limit, heirs.back().path, line,
            "the chain of inheritance is past the limit of " + std::to_string(Profile::most_files) +
                " files"};
  }
  return {};
}

template <class Read>
ProfileStatus read_chain(std::filesystem::path path, Read& read,
                         std::vector<Profile::File>& files) {
  ProfileStatus unreadable{Problem::bad_input, text_of(path), 0,
                           "the file is missing or cannot be read"};
  for (;;) {
    const std::optional<std::string> text = read(path);
    if (!text) {
      return unreadable;
    }
    Parsed parsed{.file = {text_of(path), {}}};
    if (ProfileStatus status = parse_into(*text, parsed); !status) {
      return status;
    }
    files.push_back(std::move(parsed.file));
    if (!parsed.inherits) {
      return {};
    }
    const std::size_t line = parsed.inherits->line;
    const auto* base = std::get_if<std::string>(&parsed.inherits->value);
    if (base == nullptr || base->empty() || base->find('\0') != std::string::npos) {
      return {Problem::bad_input, files.back().path, line,
              "inherits must be a file's name in quotes"};
    }
    path = path.parent_path() / path_of(*base);
    if (ProfileStatus status = check_chain(files, text_of(path), line); !status) {
      return status;
    }
    unreadable = {Problem::bad_input, files.back().path, line,
                  "it inherits " + text_of(path) + ", which is missing or cannot be read"};
  }
}

} // namespace profile::detail

/// Through the game's own file system: `read(path)` gives a std::optional<std::string>.
template <class Read>
[[nodiscard]] Profile read_profile(const std::filesystem::path& path, Read&& read) {
  std::vector<Profile::File> files;
  if (ProfileStatus status = profile::detail::read_chain(path, read, files); !status) {
    return {.status = std::move(status)};
  }
  std::reverse(files.begin(), files.end());
  return {.files = std::move(files)};
}

/// A failure is kept in the profile's `status`, and apply_profile() passes it on.
[[nodiscard]] inline Profile read_profile(const std::filesystem::path& path) {
  return wits::read_profile(path, profile::detail::read_from_disk);
}

} // namespace wits
