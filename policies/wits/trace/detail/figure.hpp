// Numbers as people read them, to five digits.
#pragma once

#include <wits/trace/model.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace wits::trace::detail {

inline std::string figure(float value) {
  if (std::isnan(value)) {
    return "NaN";
  }
  std::array<char, 32> digits{};
  const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.F,
                                 std::chars_format::general, 5);
  return {digits.data(), end.ptr};
}

inline std::string figures(const Point& point) {
  return '(' + figure(point[0]) + ", " + figure(point[1]) + ')';
}

} // namespace wits::trace::detail
