// An AI's present numbers as the text of a profile.
#pragma once

#include <wits/descriptions.hpp>
#include <wits/profile/detail/names.hpp>
#include <wits/profile/detail/sheet.hpp>
#include <wits/profile/profile.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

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
inline std::string name_for(const KnobValue& knob, const Section& section) {
  const bool has_inner =
      std::any_of(section.knobs.begin(), section.knobs.end(),
                  [&](const KnobValue& other) { return other.path.starts_with(knob.path + '.'); });
  return knob.path + std::string{has_inner ? own_weight : ""};
}

/// The game's glossary is asked first, with the whole path.
inline std::string_view words_on(std::string_view path, Glossary glossary,
                                 const std::vector<kit::Description>& descriptions) {
  if (const std::string_view own = glossary != nullptr ? glossary(path) : ""; !own.empty()) {
    return own;
  }
  for (const kit::Description& description : descriptions) {
    if (description.name == path.substr(path.rfind('.') + 1)) {
      return description.text;
    }
  }
  return {};
}

inline std::string line_for(const KnobValue& knob, const Section& section, std::string note) {
  const std::string name = name_for(knob, section);
  const auto is_namesake = [&](const KnobValue& other) {
    const std::string path = lower_case(other.path);
    return &other != &knob && (path == lower_case(knob.path) || path == lower_case(name));
  };
  std::string line = key_of(name) + " = " + spelt(knob.value);
  std::replace_if(note.begin(), note.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
  if (!knob.is_tunable || std::any_of(section.knobs.begin(), section.knobs.end(), is_namesake)) {
    line = "# " + line;
    note = knob.is_tunable ? "cannot be set, as another knob has this name" : "fixed in the code";
  } else if (const std::string range = in_words(knob.allowed); !range.empty()) {
    note += note.empty() ? range : " (" + range + ')';
  }
  constexpr std::size_t column = 31;
  if (!note.empty()) {
    line.resize((std::max)(line.size(), column), ' ');
    line += " # " + note;
  }
  return line + '\n';
}

inline std::string text_of(const Section& section, Glossary glossary,
                           const std::vector<kit::Description>& descriptions) {
  std::string text = section.name.empty() ? "\n" : "\n[" + key_of(section.name) + "]\n";
  for (const KnobValue& knob : section.knobs) {
    text += line_for(knob, section, std::string{words_on(knob.path, glossary, descriptions)});
  }
  return text;
}

} // namespace profile::detail

/// Every number of an AI or a Roster, with its description and its range in a comment. It reads
/// back to the bit.
template <class Whole>
[[nodiscard]] std::string write_profile(const Whole& whole, Glossary glossary = nullptr) {
  namespace detail = profile::detail;
  std::string text = "version = " + std::to_string(Profile::version) + '\n';
  detail::for_each_ai(whole, [&]<class Ai>(std::string_view name, const Ai& ai) {
    text += detail::text_of({std::string{name}, detail::knobs_of(ai), {}}, glossary,
                            kit::descriptions_of<Ai>());
  });
  return text;
}

} // namespace wits
