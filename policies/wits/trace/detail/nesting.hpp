// A limit on the nesting of JSON. nlohmann/json has none, and takes 75 bytes of memory for each
// `[`.
#pragma once

#include <cstddef>
#include <string_view>

namespace wits::trace::detail {

inline bool nests_deeper_than(std::ptrdiff_t limit, std::string_view json) {
  std::ptrdiff_t depth = 0;
  bool in_text = false;
  for (std::size_t at = 0; at < json.size() && depth <= limit; ++at) {
    const char letter = json[at];
    in_text = in_text != (letter == '"');
    at += letter == '\\' ? 1 : 0;
    depth += !in_text && (letter == '[' || letter == '{') ? 1 : 0;
    depth -= !in_text && (letter == ']' || letter == '}') ? 1 : 0;
  }
  return depth > limit;
}

} // namespace wits::trace::detail
