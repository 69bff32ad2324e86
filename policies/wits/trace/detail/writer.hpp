// From the structs of a trace straight to JSON text, with no tree of values in between: a trace may
// hold millions of numbers.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/json.hpp>
#include <wits/trace/detail/schema.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace wits::trace::detail {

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

  WITS_NOINLINE void write(const std::string& text) {
    text_ += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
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
