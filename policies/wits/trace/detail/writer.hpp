// From the structs of a trace straight to JSON text. Going through nlohmann/json's values would
// cost seconds of compiling in every file that saves a trace.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/schema.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wits::trace::detail {

/// The bytes at the start of a text that are one UTF-8 character, or as much of one as is there.
struct Utf8Character {
  std::size_t length = 1;
  bool is_whole = false;
};

/// By table 3-7 of the Unicode Standard. The text must start with a byte that is not ASCII.
inline Utf8Character first_character(std::string_view text) {
  const auto first = static_cast<unsigned char>(text[0]);
  if (first < 0xC2 || first > 0xF4) {
    return {};
  }
  const std::size_t whole = first < 0xE0 ? 2 : (first < 0xF0 ? 3 : 4);
  unsigned lowest = first == 0xE0 ? 0xA0 : (first == 0xF0 ? 0x90 : 0x80);
  unsigned highest = first == 0xED ? 0x9F : (first == 0xF4 ? 0x8F : 0xBF);
  std::size_t length = 1;
  for (; length < whole && length < text.size(); ++length) {
    const auto next = static_cast<unsigned char>(text[length]);
    if (next < std::exchange(lowest, 0x80U) || next > std::exchange(highest, 0xBFU)) {
      break;
    }
  }
  return {length, length == whole};
}

class Writer {
public:
  template <class Value>
  static std::string text_of(const Value& value) {
    Writer writer;
    writer.write(value);
    return std::move(writer.text_);
  }

  void required(const char* key, const auto& value) {
    write_key(key);
    write(value);
  }

  /// Leaves out a member that is empty, 0 or false.
  template <class Value>
  void optional(const char* key, const Value& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) {
        required(key, value);
      }
    } else if (static_cast<bool>(value)) {
      required(key, value);
    }
  }

private:
  WITS_NOINLINE void write_key(const char* key) {
    text_.append(text_.ends_with('{') ? "\"" : ",\"").append(key).append("\":");
  }

  void write(bool flag) { text_ += flag ? "true" : "false"; }
  WITS_NOINLINE void write(std::uint32_t number) { write_digits(number); }

  /// In the fewest digits that give it back.
  WITS_NOINLINE void write(float number) {
    if (!is_finite(number)) {
      text_ += number > 0 ? R"("Infinity")" : (number < 0 ? R"("-Infinity")" : R"("NaN")");
    } else {
      write_digits(number + 0.F); // -0 becomes 0.
    }
  }

  void write_digits(auto number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    text_.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
  }

  WITS_NOINLINE void write(const std::string& whole) {
    text_ += '"';
    for (std::string_view rest = whole; !rest.empty();) {
      const auto byte = static_cast<unsigned char>(rest[0]);
      const auto [length, is_whole] = byte < 0x80 ? Utf8Character{1, true} : first_character(rest);
      if (byte < 0x20) {
        text_.append(byte < 0x10 ? "\\u000" : "\\u001") += "0123456789abcdef"[byte % 16];
      } else {
        text_ += byte == '"' || byte == '\\' ? "\\" : "";
        text_ += is_whole ? rest.substr(0, length) : "\xEF\xBF\xBD";
      }
      rest.remove_prefix(length);
    }
    text_ += '"';
  }

  template <class Value>
  void write(const std::optional<Value>& value) {
    if (value) {
      write(*value);
    } else {
      text_ += "null";
    }
  }

  template <class Value>
  WITS_NOINLINE void write(const Value& value) {
    if constexpr (List<Value>) {
      text_ += '[';
      for (const auto& element : value) {
        text_ += &element == value.data() ? "" : ",";
        write(element);
      }
      text_ += ']';
    } else {
      text_ += '{';
      if constexpr (std::is_same_v<Value, Trace>) {
        text_ += R"("format":"wits-trace")";
        required("version", Trace::version);
      }
      detail::members(*this, value);
      text_ += '}';
    }
  }

  std::string text_;
};

} // namespace wits::trace::detail
