// Numbers as people read them, to five digits.
#pragma once

#include <wits/trace/model.hpp>

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

namespace wits::trace::detail {

inline std::string figure(float value) {
  if (std::isnan(value)) {
    return "NaN";
  }
  if (std::abs(value) == (std::numeric_limits<float>::max)()) {
    return value > 0 ? "highest" : "lowest";
  }
  std::array<char, 32> digits{};
  const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.F,
                                 std::chars_format::general, 5);
  return {digits.data(), end.ptr};
}

/// A coordinate that is only rounding beside the other is shown as 0.
inline std::string figures(const Point& point) {
  const auto shown = [](float own, float other) {
    return figure(std::isfinite(other) && std::abs(own) < 1e-6F * std::abs(other) ? 0 : own);
  };
  return '(' + shown(point[0], point[1]) + ", " + shown(point[1], point[0]) + ')';
}

} // namespace wits::trace::detail
