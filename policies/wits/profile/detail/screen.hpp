// Faults that are looked for before the TOML parser runs. It would explain some badly, and on
// others toml++ 3.3 runs out of stack, fails an assertion or has undefined behaviour.
#pragma once

#include <wits/profile/detail/text.hpp>
#include <wits/profile/profile.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace wits::profile::detail {

inline std::string too_deep() {
  return "this is nested past the limit of " + std::to_string(Profile::most_nesting) + " levels";
}

/// The line without its comment, and with nothing between its quotes.
inline std::string code_of(std::string_view line) {
  std::string code;
  char quote = 0;
  for (std::size_t index = 0; index < line.size() && (quote != 0 || line[index] != '#'); ++index) {
    const char letter = line[index];
    if (quote == 0 || letter == quote) {
      code += letter;
      quote = quote == 0 && (letter == '"' || letter == '\'') ? letter : char{};
    } else if (quote == '"' && letter == '\\') {
      ++index;
    }
  }
  return code;
}

inline bool begins_with_name(std::string_view code) {
  const std::size_t first = code.find_first_not_of(" \t");
  return first != std::string_view::npos &&
         (is_bare_letter(code[first]) || code[first] == '"' || code[first] == '\'');
}

/// The cause, if the letter at this place may not follow an `=`.
inline std::string_view fault_in_value(const std::string& code, std::size_t index) {
  const auto is_digit = [&](std::size_t at) { return code[at] >= '0' && code[at] <= '9'; };
  const char letter = code[index];
  const char before = code[code.find_last_not_of(" \t", index - 1)];
  const bool is_quote = letter == '"' || letter == '\'';
  if (letter == '=' || ((letter == '{' || (is_quote && before != letter)) && before != '=')) {
    return "a name takes one value, and quotes go round the whole of a text";
  }
  if ((letter == ':' || letter == '-') && is_digit(index - 1)) {
    return "a profile has no dates or times: give each name one number";
  }
  if (letter == ',' && is_digit(index + 1)) {
    return "this number has a decimal comma: write it with a point, as in 2.5";
  }
  if (letter == '.' && !(is_digit(index - 1) && is_digit(index + 1))) {
    return "a point needs a digit on each side, as in 0.5, and text needs quotes";
  }
  return {};
}

/// The cause, or nothing if the parser may see this line.
inline std::string fault_in(std::string_view line) {
  const std::string code = code_of(line);
  if (code.find(R"(""")") != std::string::npos || code.find("'''") != std::string::npos) {
    return "a profile has no text in triple quotes";
  }
  std::size_t parts = 1;
  std::size_t braces = 0;
  bool in_value = false;
  for (std::size_t index = 0; index < code.size(); ++index) {
    const char letter = code[index];
    if (letter == '[' && (in_value || code[index + 1] == '[')) {
      return "a profile has no lists: give each name one number";
    }
    if (letter == '[' && !begins_with_name(std::string_view{code}.substr(index + 1))) {
      return "a section needs a name, as in [Archer]";
    }
    if (static_cast<unsigned char>(letter) >= 0x80) {
      return "this line has a character that is not ASCII: put such a name in straight quotes, and "
             "retype a curly quote, a long dash or a no-break space";
    }
    if (letter == ' ' || letter == '\t') {
      continue;
    }
    if (const auto cause = in_value ? fault_in_value(code, index) : ""; !cause.empty()) {
      return std::string{cause};
    }
    parts = letter == '=' || letter == ',' ? 1 : parts + (letter == '.' ? 1 : 0);
    braces += letter == '{' ? 1 : 0;
    braces -= letter == '}' && braces > 0 ? 1 : 0;
    in_value = letter == '=' || (in_value && letter != '{' && letter != ',');
    if (parts > Profile::most_nesting || braces > Profile::most_nesting) {
      return too_deep();
    }
  }
  return {};
}

inline ProfileStatus screen(std::string_view text, const std::string& path) {
  if (text.size() > Profile::most_bytes) {
    return {Problem::over_limit, path, 0,
            "the file is past the limit of " + std::to_string(Profile::most_bytes) + " bytes"};
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      text.substr(0, 2).find('\0') != std::string_view::npos) {
    return {Problem::bad_input, path, 1, "the file is UTF-16 or not text; save it as UTF-8"};
  }
  text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::size_t length = (std::min)(text.find('\n'), text.size() - 1) + 1;
    if (std::string cause = fault_in(text.substr(0, length)); !cause.empty()) {
      return {cause == too_deep() ? Problem::over_limit : Problem::bad_input, path, line, cause};
    }
    text.remove_prefix(length);
  }
  return {};
}

} // namespace wits::profile::detail
