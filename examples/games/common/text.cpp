#include "games/common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <random>

namespace common {
namespace {

std::error_code write_in_place(const std::filesystem::path& path, std::string_view text) {
  errno = 0;
  std::ofstream file{path, std::ios::binary};
  file << text;
  file.close();
  return {file ? 0 : (errno != 0 ? errno : EIO), std::generic_category()};
}

/// Writes a draft beside the file and renames it, which nobody can see half done. A trial stops
/// short of renaming.
std::error_code replace(const std::filesystem::path& path, std::string_view text,
                        bool is_trial = false) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const fs::path target = fs::weakly_canonical(path, failure); // a link stays a link
  if (failure) {
    return failure;
  }
  const fs::path draft = target.parent_path() / fmt::format(".{:08x}.tmp", std::random_device{}());
  std::error_code ignored;
  failure = write_in_place(draft, text);
  if (const fs::file_status old = fs::status(target, ignored); !failure && fs::exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  if (!failure && !is_trial) {
    fs::rename(draft, target, failure);
  }
  fs::remove(draft, ignored);
  return failure;
}

void throw_if_unwritten(const std::filesystem::path& path, std::error_code failure) {
  if (failure) {
    throw InputError{
        fmt::format("{}: cannot write the file: {}", path.string(), failure.message())};
  }
}

std::string without_nulls(std::string_view text) {
  std::string whole;
  for (const char& letter : text) {
    whole += letter == '\0' ? std::string_view{"\\x00"} : std::string_view{&letter, 1};
  }
  return whole;
}

} // namespace

InputError::InputError(std::string_view message) : std::runtime_error{without_nulls(message)} {}

std::string read_file(const std::filesystem::path& path, std::size_t byte_limit) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw InputError{fmt::format("{}: this is a folder, not a file", path.string())};
  }
  std::ifstream file{path, std::ios::binary};
  if (!file) {
    throw InputError{fmt::format("{}: {}", path.string(),
                                 std::filesystem::exists(path, ignored) ? "cannot open the file"
                                                                        : "no such file")};
  }
  std::string text;
  std::array<char, 65536> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    if (text.size() > byte_limit) {
      throw InputError{
          fmt::format("{}: the file is past the limit of {} bytes", path.string(), byte_limit)};
    }
  }
  if (file.bad()) {
    throw InputError{fmt::format("{}: cannot read the file", path.string())};
  }
  return text;
}

void write_file(const std::filesystem::path& path, std::string_view text) {
  std::error_code ignored;
  const bool is_device_or_pipe = std::filesystem::is_other(path, ignored);
  throw_if_unwritten(path, is_device_or_pipe ? write_in_place(path, text) : replace(path, text));
}

void check_writable(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    throw_if_unwritten(path, std::make_error_code(std::errc::is_a_directory));
  } else if (fs::is_character_file(path, ignored)) {
    throw_if_unwritten(path, write_in_place(path, "\n"));
  } else if (!fs::is_other(path, ignored)) { // Opening a pipe and closing it would end its reader.
    throw_if_unwritten(path, replace(path, "\n", true));
  }
}

void flush_output() {
  errno = 0;
  std::cout.flush();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || !std::cout) {
    throw InputError{fmt::format("cannot write to standard output: {}",
                                 std::generic_category().message(errno != 0 ? errno : EIO))};
  }
}

std::string printable(std::string_view text) {
  // fmt would also escape quotes and backslashes, which are in many messages and paths.
  std::string shown;
  while (!text.empty()) {
    const std::string_view plain = text.substr(0, text.find_first_of("\"\\"));
    const std::string quoted = fmt::format("{:?}", plain);
    shown.append(quoted, 1, quoted.size() - 2).append(text.substr(plain.size(), 1));
    text.remove_prefix(std::min(plain.size() + 1, text.size()));
  }
  return shown;
}

} // namespace common
