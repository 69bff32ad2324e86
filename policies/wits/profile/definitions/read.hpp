// The definitions of <wits/profile/read.hpp>.
#pragma once

#include <wits/profile/detail/parse.hpp>
#include <wits/profile/read.hpp>

#include <range/v3/algorithm/find_if.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::profile::detail {

// Paths are UTF-8 in profiles and in messages, whatever the system's own encoding.
WITS_DETAIL_TOOL std::string text_of(const std::filesystem::path& path) {
  const std::u8string letters = path.generic_u8string();
  return {letters.begin(), letters.end()};
}
inline std::filesystem::path path_of(const std::string& text) {
  return std::u8string{text.begin(), text.end()};
}

WITS_DETAIL_TOOL std::optional<std::string> read_from_disk(const std::filesystem::path& path) {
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
  if (auto file = ranges::find_if(heirs, is_base); file != heirs.end()) {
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

inline ProfileStatus read_chain(std::filesystem::path path, const ReadFile& read,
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

WITS_DETAIL_TOOL Profile read_through(const std::filesystem::path& path, const ReadFile& read) {
  std::vector<Profile::File> files;
  if (ProfileStatus status = read_chain(path, read, files); !status) {
    return {.status = std::move(status)};
  }
  std::reverse(files.begin(), files.end());
  return {.files = std::move(files)};
}

} // namespace wits::profile::detail

WITS_DETAIL_TOOL wits::Profile wits::read_profile(const std::filesystem::path& path) {
  return profile::detail::read_through(path, profile::detail::read_from_disk);
}
// NOLINTEND(misc-definitions-in-headers)
