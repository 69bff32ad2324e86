// The definitions of <wits/profile/write.hpp>.
#pragma once

#include <wits/profile/detail/names.hpp>
#include <wits/profile/detail/text.hpp>
#include <wits/profile/write.hpp>

#include <range/v3/algorithm/all_of.hpp>
#include <range/v3/algorithm/any_of.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits::profile::detail {

/// The dotted name as a TOML key.
inline std::string key_of(std::string_view name) {
  const bool is_bare =
      ranges::all_of(name, [](char letter) { return is_bare_letter(letter) || letter == '.'; });
  return is_bare ? std::string{name} : in_escaped_quotes(name);
}

/// With ".weight" after it where other names begin with it.
inline std::string name_for(const KnobValue& knob, const Section& section) {
  const bool has_inner = ranges::any_of(section.knobs, [&](const KnobValue& other) {
    return other.path.starts_with(knob.path + '.');
  });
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
  if (!knob.is_tunable || ranges::any_of(section.knobs, is_namesake)) {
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

WITS_DETAIL_TOOL std::string text_of(const Section& section, Glossary glossary,
                                     const std::vector<kit::Description>& descriptions) {
  std::string text = section.name.empty() ? "\n" : "\n[" + key_of(section.name) + "]\n";
  for (const KnobValue& knob : section.knobs) {
    text += line_for(knob, section, std::string{words_on(knob.path, glossary, descriptions)});
  }
  return text;
}

} // namespace wits::profile::detail
// NOLINTEND(misc-definitions-in-headers)
