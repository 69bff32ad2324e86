// An AI's present numbers as the text of a profile.
#pragma once

#include <wits/profile/detail/names.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/profile.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace wits {

/// Gives a few words on the knob of this dotted name, or nothing.
using Glossary = std::string_view (*)(std::string_view name);

namespace profile::detail {

/// The dotted name as a TOML key.
inline std::string key_of(std::string_view name) {
  const bool is_bare = std::all_of(name.begin(), name.end(), [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_' || letter == '-' || letter == '.';
  });
  if (is_bare) {
    return std::string{name};
  }
  std::string escaped;
  for (const char letter : name) {
    escaped += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
  }
  return in_quotes(escaped);
}

inline std::string line_for(const Dial& dial, const Section& section, Glossary glossary) {
  std::size_t namesakes = 0;
  bool has_inner = false;
  for (const Dial& other : section.dials) {
    namesakes += lower_case(other.path) == lower_case(dial.path) ? 1U : 0U;
    has_inner = has_inner || other.path.starts_with(dial.path + '.');
  }
  std::string line =
      key_of(dial.path + std::string{has_inner ? own_weight : ""}) + " = " + spelt(dial.value);
  std::string note{glossary != nullptr ? glossary(dial.path) : ""};
  if (!dial.is_tunable || namesakes > 1) {
    line = "# " + line;
    note = dial.is_tunable ? "cannot be set, as another knob has this name" : "fixed in the code";
  } else if (const std::string range = in_words(dial.allowed); !range.empty()) {
    note += note.empty() ? range : " (" + range + ')';
  }
  constexpr std::size_t column = 31;
  if (!note.empty()) {
    line.resize((std::max)(line.size(), column), ' ');
    line += " # " + note;
  }
  return line + '\n';
}

inline std::string text_of(const Sheet& sheet, Glossary glossary) {
  std::string text = "version = " + std::to_string(Profile::version) + '\n';
  for (const Section& section : sheet) {
    text += section.name.empty() ? "\n" : "\n[" + key_of(section.name) + "]\n";
    for (const Dial& dial : section.dials) {
      text += line_for(dial, section, glossary);
    }
  }
  return text;
}

} // namespace profile::detail

/// Every number of an AI or a Roster, with its range in a comment. It reads back to the bit.
template <class Whole>
[[nodiscard]] std::string write_profile(const Whole& whole, Glossary glossary = nullptr) {
  return profile::detail::text_of(profile::detail::sheet_of(whole), glossary);
}

} // namespace wits
