// Names and numbers as designers write them.
#pragma once

#include <wits/core/weight.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

namespace wits::profile::detail {

inline std::string lower_case(std::string_view text) {
  std::string lowered{text};
  for (char& letter : lowered) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lowered;
}

/// Whether a TOML name may hold it without quotes.
inline bool is_bare_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || letter == '-';
}

inline std::string in_quotes(std::string_view text) { return '"' + std::string{text} + '"'; }

/// As a string literal of TOML or of C++.
inline std::string in_escaped_quotes(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    escaped += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
  }
  return in_quotes(escaped);
}

/// The shortest text that reads back as this number, in TOML and in C++, whatever the locale.
template <class Real>
std::string spelt(Real number) {
  // Both languages read a double first. The shortest digits of this float then round to its
  // neighbour, as they do for no other.
  if (const auto odd = static_cast<Real>(0x1.5c87fap-84F); number == odd || number == -odd) {
    return number < 0 ? "-7.0385307e-26" : "7.0385307e-26";
  }
  const bool is_plain = number == 0 || (number * number >= static_cast<Real>(1e-10F) &&
                                        number * number < static_cast<Real>(1e18F));
  std::array<char, 64> letters{};
  const auto end =
      std::to_chars(letters.data(), letters.data() + letters.size(), number + 0,
                    is_plain ? std::chars_format::fixed : std::chars_format::scientific);
  return {letters.data(), end.ptr};
}

/// "from 0 to 1", or nothing. It leaves out an end that no designer will come near.
inline std::string in_words(Bounds allowed) {
  constexpr float huge = 1e9F;
  const bool has_floor = allowed.lowest > -huge;
  if (allowed.highest >= huge) {
    return has_floor ? spelt(allowed.lowest) + " or more" : "";
  }
  return (allowed.whole_only ? "a whole number " : "") +
         (has_floor ? "from " + spelt(allowed.lowest) + " to " : "at most ") +
         spelt(allowed.highest);
}

/// Levenshtein's distance between two names, in any letter case.
inline std::size_t edit_distance(std::string_view first, std::string_view second) {
  const std::string across = lower_case(second);
  std::vector<std::size_t> row(across.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : lower_case(first)) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t changed = diagonal + (letter == across[index - 1] ? 0 : 1);
      diagonal = row[index];
      row[index] = (std::min)({changed, row[index] + 1, row[index - 1] + 1});
    }
  }
  return row.back();
}

} // namespace wits::profile::detail
