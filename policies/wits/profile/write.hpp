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
    return is_bare_letter(letter) || letter == '.';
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

/// With ".weight" after it where other names begin with it.
inline std::string name_for(const Dial& dial, const Section& section) {
  const bool has_inner =
      std::any_of(section.dials.begin(), section.dials.end(),
                  [&](const Dial& other) { return other.path.starts_with(dial.path + '.'); });
  return dial.path + std::string{has_inner ? own_weight : ""};
}

inline std::string line_for(const Dial& dial, const Section& section, Glossary glossary) {
  const std::string name = name_for(dial, section);
  const auto is_namesake = [&](const Dial& other) {
    const std::string path = lower_case(other.path);
    return &other != &dial && (path == lower_case(dial.path) || path == lower_case(name));
  };
  std::string line = key_of(name) + " = " + spelt(dial.value);
  std::string note{glossary != nullptr ? glossary(dial.path) : ""};
  std::replace_if(note.begin(), note.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  if (!dial.is_tunable || std::any_of(section.dials.begin(), section.dials.end(), is_namesake)) {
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
