// Calling nlohmann/json, with or without exceptions.
#pragma once

#include <wits/core/suspend_macros.hpp>

#include <nlohmann/json.hpp>

#include <wits/core/restore_macros.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace wits::trace::detail {

/// Its numbers are floats, so that each is rounded only once.
using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, std::int64_t,
                                  std::uint64_t, float>;

/// The parser's message on text that it has refused. Json::parse gives that only by throwing it.
inline std::string syntax_error_in(std::string_view text) {
  struct Listener : nlohmann::detail::json_sax_acceptor<Json> {
    std::string message;
    bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                     const Json::exception& error) {
      message = error.what();
      return false;
    }
  } listener;
  Json::sax_parse(text, &listener);
  // It starts with the exception's name, and may quote a token of any length.
  return listener.message.substr(listener.message.find(' ') + 1, 300);
}

} // namespace wits::trace::detail
