#include "games/common/text.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <random>

namespace common {
namespace {

/// The bytes in the first character, or 0 if it is a control character or broken.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(text[index]); };
  if (byte(0) < 0x80) {
    return byte(0) >= 0x20 && byte(0) != 0x7f ? 1 : 0;
  }
  const auto length = static_cast<std::size_t>(std::countl_one(byte(0)));
  if (length < 2 || length > 4 || length > text.size()) {
    return 0;
  }
  unsigned code = byte(0) & (0x7fU >> length);
  for (std::size_t index = 1; index < length; ++index) {
    if (std::countl_one(byte(index)) != 1) {
      return 0;
    }
    code = code << 6U | (byte(index) & 0x3fU);
  }
  return code >= 0xa0 ? length : 0;
}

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
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw InputError{fmt::format("{}:1: the file is UTF-16; save it as UTF-8", path.string())};
  }
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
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
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    shown += length > 0 ? std::string{text.substr(0, length)}
                        : fmt::format("\\x{:02x}", static_cast<unsigned char>(text[0]));
    text.remove_prefix(length > 0 ? length : 1);
  }
  return shown;
}

} // namespace common
