// A first pass over JSON, which builds nothing: it finds bad syntax and what is past the limits.
#pragma once

#include <wits/trace/detail/reader.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wits::trace::detail {

/// A SAX handler for nlohmann/json.
class Screening {
public:
  static constexpr std::size_t deepest = 128;
  static constexpr std::size_t most_members = 256;

  std::string fault;

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(std::int64_t /*value*/) { return true; }
  static bool number_unsigned(std::uint64_t /*value*/) { return true; }
  static bool number_float(float /*value*/, const std::string& /*text*/) { return true; }
  static bool string(std::string& /*value*/) { return true; }
  static bool binary(Json::binary_t& /*value*/) { return true; }

  bool start_object(std::size_t /*size*/) { return descend(); }
  bool start_array(std::size_t /*size*/) { return descend(); }
  bool end_object() { return ascend(); }
  bool end_array() { return ascend(); }

  bool key(std::string& name) {
    std::vector<std::string>& seen = keys_.back();
    if (std::find(seen.begin(), seen.end(), name) != seen.end()) {
      fault = "an object has the member \"" + name.substr(0, 64) + "\" twice";
    } else if (seen.size() == most_members) {
      fault = "an object has more than " + std::to_string(most_members) + " members";
    }
    seen.push_back(name);
    return fault.empty();
  }

  /// The parser's message has the line and the column. It may also quote a token of any length.
  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const Json::exception& error) {
    const std::string_view message = error.what();
    fault = message.substr(message.find("] ") + 2, 300);
    return false;
  }

private:
  bool descend() {
    keys_.emplace_back();
    if (keys_.size() > deepest) {
      fault = "it nests more than " + std::to_string(deepest) + " levels deep";
    }
    return fault.empty();
  }

  bool ascend() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::vector<std::string>> keys_;
};

} // namespace wits::trace::detail
