// A profile as a plain value: names, their numbers, and where each was written.
#pragma once

#include <wits/core/result.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace wits {

/// The reason why a profile was refused, or success.
struct [[nodiscard]] ProfileStatus {
  Problem problem = Problem::none;
  std::string file{};
  std::size_t line = 0; ///< From 1, or 0 if the cause is the whole file.
  std::string cause{};
  std::string nearest{};            ///< For an unknown name, the known one that is most like it,
  std::size_t distance = 0;         ///< and the letters to change, add or drop to make it that one.
  std::vector<std::string> notes{}; ///< On success, "file:line: ..." for each line passed over.

  explicit operator bool() const { return problem == Problem::none; }

  /// "orc.toml:3: cause". It quotes the file's own text.
  [[nodiscard]] std::string message() const {
    return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + cause;
  }
};

struct Profile {
  /// The newest format that this release reads, and the one that it writes.
  static constexpr int version = 1;

  static constexpr std::size_t most_bytes = std::size_t{1} << 20U; ///< In one file.
  static constexpr std::size_t most_nesting = 16;                  ///< Parts in one dotted name.
  static constexpr std::size_t longest_name = 256;                 ///< With its sections.
  static constexpr std::size_t most_files = 16;                    ///< In one chain of inheritance.

  struct Entry {
    std::string name; ///< Dotted, with its sections: "Knight.ActionDamage".
    std::variant<double, std::string> value;
    std::size_t line = 0;
  };

  struct File {
    std::string path;
    std::vector<Entry> entries; ///< In the order of their lines.
  };

  std::vector<File> files{}; ///< Each before the one that inherits from it.
  ProfileStatus status{};    ///< If reading failed, there are no files.
};

} // namespace wits
