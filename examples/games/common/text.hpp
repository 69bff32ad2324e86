// Reading and writing users' files, and showing their text safely.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace common {

/// Something that a user can mend. Its message names the place and the cause.
struct InputError : std::runtime_error {
  /// A null character in the user's text is spelt out, as it would end what().
  explicit InputError(std::string_view message);
};

/// The whole file. Throws InputError, at once if it is past the limit.
std::string read_file(const std::filesystem::path& path, std::size_t byte_limit);

/// Replaces the file whole or not at all. Throws InputError, and then the old file is as it was.
void write_file(const std::filesystem::path& path, std::string_view text);

/// Throws InputError if write_file() would, as far as that can be known without changing the file.
void check_writable(const std::filesystem::path& path);

/// Throws InputError if anything that was printed did not reach standard output.
void flush_output();

/// The text with control characters and broken UTF-8 spelt out, so that it cannot drive a terminal.
std::string printable(std::string_view text);

} // namespace common
