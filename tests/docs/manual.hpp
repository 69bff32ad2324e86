// The manual's pages and the library's headers, as text.
#pragma once

#include "support/files.hpp"

#include <cctype>

namespace manual {

using Path = std::filesystem::path;
using Words = std::vector<std::string>;

inline std::vector<Path> pages() {
  auto files = support::files_in(support::source_folder() / "docs", ".md");
  files.push_back(support::source_folder() / "README.md");
  return files;
}

inline std::vector<Path> headers() {
  auto files = support::files_in(support::source_folder() / "include", ".hpp");
  const auto policies = support::files_in(support::source_folder() / "policies", ".hpp");
  files.insert(files.end(), policies.begin(), policies.end());
  return files;
}

inline Words split(const std::string& text, char separator) {
  Words pieces;
  std::istringstream stream{text};
  for (std::string piece; std::getline(stream, piece, separator);) {
    pieces.push_back(piece);
  }
  return pieces;
}

inline Words lines_of(const Path& file) { return split(support::text_of(file), '\n'); }

/// A page's lines, but for its fenced blocks.
inline Words prose_of(const Path& page) {
  Words prose;
  bool in_code = false;
  for (const std::string& line : lines_of(page)) {
    in_code = in_code != line.starts_with("```");
    if (!in_code && !line.starts_with("```")) {
      prose.push_back(line);
    }
  }
  return prose;
}

inline bool is_in_a_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The identifier that starts here, which may be empty.
inline std::string name_at(const std::string& text, std::size_t start) {
  std::size_t end = start;
  while (end < text.size() && is_in_a_name(text[end])) {
    ++end;
  }
  return text.substr(start, end - start);
}

/// What stands between backticks.
inline Words code_in(const std::string& line) {
  const Words pieces = split(line, '`');
  Words spans;
  for (std::size_t index = 1; index < pieces.size(); index += 2) {
    spans.push_back(pieces[index]);
  }
  return spans;
}

} // namespace manual
