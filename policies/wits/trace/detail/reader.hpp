// From nlohmann/json's values to the structs of a trace.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/json.hpp>
#include <wits/trace/detail/schema.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace wits::trace::detail {

/// Keeps the first fault, with the path to it. It ignores members that it does not know.
class Reader {
public:
  explicit Reader(const Json& object) : object_{&object} {}

  std::string fault;

  void required(const char* key, auto& value) { member(key, value, true); }
  void optional(const char* key, auto& value) { member(key, value, false); }

private:
  void member(const char* key, auto& value, bool is_required) {
    if (!fault.empty()) {
      return;
    }
    const auto found = object_->find(key);
    if (found != object_->end() && !found->is_null()) {
      fault = read(*found, value);
    } else if (is_required) {
      fault = " is missing";
    }
    if (!fault.empty()) {
      fault = '.' + (key + fault);
    }
  }

  static std::string read(const Json& json, float& number) {
    if (json.is_number()) {
      number = json.get<float>();
      return {};
    }
    const std::string word = json.is_string() ? json.get<std::string>() : "";
    if (word != "NaN" && word != "Infinity" && word != "-Infinity") {
      return R"( must be a number, "NaN", "Infinity" or "-Infinity")";
    }
    number = word == "NaN" ? std::numeric_limits<float>::quiet_NaN()
                           : (word == "Infinity" ? infinity : -infinity);
    return {};
  }

  static std::string read(const Json& json, std::uint32_t& number) {
    const double value = json.is_number() ? json.get<double>() : -1;
    if (value < 0 || value > UINT32_MAX || std::trunc(value) != value) {
      return " must be a whole number from 0 to 4294967295";
    }
    number = static_cast<std::uint32_t>(value);
    return {};
  }

  static std::string read(const Json& json, bool& flag) {
    flag = json.is_boolean() && json.get<bool>();
    return json.is_boolean() ? "" : " must be true or false";
  }

  static std::string read(const Json& json, std::string& text) {
    text = json.is_string() ? json.get<std::string>() : "";
    return json.is_string() ? "" : " must be text";
  }

  template <class Value>
  static std::string read(const Json& json, std::optional<Value>& value) {
    return json.is_null() ? "" : read(json, value.emplace());
  }

  template <List Value>
  static std::string read(const Json& json, Value& list) {
    if (!json.is_array()) {
      return " must be a list";
    }
    if constexpr (requires { list.clear(); }) {
      // One at a time, so that a long list of rubbish is refused before it takes memory.
      for (const Json& element : json) {
        if (const std::string fault = read(element, list.emplace_back()); !fault.empty()) {
          return '[' + std::to_string(list.size() - 1) + ']' + fault;
        }
      }
    } else {
      for (std::size_t index = 0; index < list.size(); ++index) {
        if (json.size() != list.size() || !read(json[index], list[index]).empty()) {
          using Element = typename Value::value_type;
          const char* numbers = std::is_integral_v<Element> ? " whole numbers" : " numbers";
          return " must be a list of " + std::to_string(list.size()) +
                 (List<Element> ? " points" : numbers);
        }
      }
    }
    return {};
  }

  template <class Value>
  static std::string read(const Json& json, Value& value) {
    if (!json.is_object()) {
      return " must be an object";
    }
    Reader inner{json};
    detail::members(inner, value);
    return inner.fault;
  }

  const Json* object_;
};

} // namespace wits::trace::detail
