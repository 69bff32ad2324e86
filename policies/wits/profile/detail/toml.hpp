// Calling toml++, with or without exceptions, on text from anywhere.
#pragma once

#include <wits/profile/profile.hpp>

// A packaged toml++ library holds only the parser that throws.
#if !defined(__cpp_exceptions) && !defined(_CPPUNWIND) && !defined(TOML_LIB_MAJOR)
#undef TOML_HEADER_ONLY
#undef TOML_SHARED_LIB
#endif
// toml++ 3.3 asserts, and with NDEBUG assumes, that text such as `[.a]` never comes. With neither,
// it reports a syntax error.
#pragma push_macro("NDEBUG")
#pragma push_macro("TOML_ASSERT")
#undef NDEBUG
#undef TOML_ASSERT
#define TOML_ASSERT(condition) static_assert(true)
#include <wits/core/suspend_macros.hpp>

#include <toml++/toml.h>

#include <wits/core/restore_macros.hpp>
#pragma pop_macro("TOML_ASSERT")
#pragma pop_macro("NDEBUG")

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace wits::profile::detail {

inline ProfileStatus too_deep(const std::string& path, std::size_t line) {
  return {Problem::over_limit, path, line,
          "this is nested past the limit of " + std::to_string(Profile::most_nesting) + " levels"};
}

/// Outside quotes and comments, toml++ 3.3 runs out of stack on a name of thousands of parts, and
/// has undefined behaviour on some characters that are not ASCII. Triple quotes could hide either.
inline ProfileStatus check_safe(std::string_view text, const std::string& path) {
  std::size_t line = 1;
  std::size_t dots = 0;
  char closer = 0; // Of the quotes or the comment around this letter.
  for (std::size_t at = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++at) {
    const char letter = text[at];
    line += letter == '\n' ? 1 : 0;
    dots = letter == '\n' || (closer == 0 && (letter == '=' || letter == ',')) ? 0 : dots;
    if (closer != 0) {
      at += closer == '"' && letter == '\\' ? 1 : 0;
      closer = letter == closer || letter == '\n' ? char{} : closer;
    } else if (text.substr(at, 3) == R"(""")" || text.substr(at, 3) == "'''") {
      return {Problem::bad_input, path, line, "a profile has no text in triple quotes"};
    } else if (letter == '"' || letter == '\'' || letter == '#') {
      closer = letter == '#' ? '\n' : letter;
    } else if (letter == '.' && ++dots == Profile::most_nesting) {
      return too_deep(path, line);
    } else if (static_cast<unsigned char>(letter) >= 0x80) {
      return {
          Problem::bad_input, path, line,
          "this line has a character that is not ASCII: save the file as UTF-8, put such a name "
          "in straight quotes, and retype a curly quote, a long dash or a no-break space"};
    }
  }
  return {};
}

inline ProfileStatus syntax_error(const toml::parse_error& error, const std::string& path) {
  const std::string words{error.description()};
  const auto says = [&](const char* part) { return words.find(part) != std::string::npos; };
  return {Problem::bad_input, path, error.source().begin.line,
          says("cannot redefine")
              ? "a name is set twice (" + words + ')'
              : "this is not valid TOML in UTF-8 (" + words + ')' +
                    (says("saw ','")      ? ": write a point, not a decimal comma"
                     : says("value type") ? ": text needs quotes, and a number plain digits"
                                          : "")};
}

inline ProfileStatus parse_toml(std::string_view text, const std::string& path,
                                toml::table& table) {
  if (ProfileStatus status = check_safe(text, path); !status) {
    return status;
  }
#if TOML_EXCEPTIONS
  try {
    table = toml::parse(text);
  } catch (const toml::parse_error& error) {
    return syntax_error(error, path);
  }
#else
  toml::parse_result result = toml::parse(text);
  if (!result) {
    return syntax_error(result.error(), path);
  }
  table = std::move(result).table();
#endif
  return {};
}

} // namespace wits::profile::detail
