// Between the structs of a trace and nlohmann/json's values.
#pragma once

#include <wits/core/math.hpp>
#include <wits/trace/detail/schema.hpp>

#include <wits/core/suspend_macros.hpp>

#include <nlohmann/json.hpp>

#include <wits/core/restore_macros.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace wits::trace::detail {

/// With floats for numbers, each is written in the fewest digits that give it back.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                  std::int64_t, std::uint64_t, float>;

/// Broken UTF-8 in a name becomes U+FFFD.
inline std::string text_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Value>
concept List = requires(Value list) { list.data(); } && !std::same_as<Value, std::string>;
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };

struct Writer {
  Json object = Json::object();

  void required(const char* key, const auto& value) { object[key] = write(value); }

  template <class Value>
  void optional(const char* key, const Value& value) {
    if constexpr (requires { value.empty(); }) {
      if (!value.empty()) {
        required(key, value);
      }
    } else if (value != Value{}) {
      required(key, value);
    }
  }

  template <class Value>
  void optional(const char* key, const std::optional<Value>& value) {
    if (value) {
      required(key, *value);
    }
  }

  static Json write(float number) {
    if (!is_finite(number)) {
      return std::isnan(number) ? "NaN" : (number > 0 ? "Infinity" : "-Infinity");
    }
    const bool is_whole = absolute(number) < 1e7F && std::trunc(number) == number;
    return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
  }

  template <class Value>
  static Json write(const Value& value) {
    if constexpr (Optional<Value>) {
      return value ? write(*value) : Json();
    } else if constexpr (List<Value>) {
      Json list = Json::array();
      for (const auto& element : value) {
        list.push_back(write(element));
      }
      return list;
    } else if constexpr (std::is_aggregate_v<Value>) {
      Writer inner;
      detail::members(inner, value);
      return std::move(inner.object);
    } else {
      return value;
    }
  }
};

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
          return " must be a list of " + std::to_string(list.size()) +
                 (std::is_integral_v<typename Value::value_type> ? " whole numbers" : " numbers");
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
