// The definitions of <wits/trace/json.hpp>.
#pragma once

#include <wits/trace/detail/audit.hpp>
#include <wits/trace/detail/nesting.hpp>
#include <wits/trace/detail/reader.hpp>
#include <wits/trace/detail/writer.hpp>
#include <wits/trace/json.hpp>

#include <cstdint>
#include <string>
#include <string_view>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits {

WITS_DETAIL_TOOL std::string write_trace(const Trace& trace) {
  return trace::detail::Writer::text_of(trace) + '\n';
}

WITS_DETAIL_TOOL TraceReading read_trace(std::string_view text) {
  using namespace trace::detail;
  if (text.size() > Trace::most_bytes) {
    return {.error = "a trace has at most 64 MiB: record fewer decisions in each"};
  }
  if (nests_deeper_than(128, text)) {
    return {.error = "it nests more than 128 levels deep"};
  }
  const Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) {
    return {.error = "it is not JSON in UTF-8: " + syntax_error_in(text)};
  }
  std::string format;
  std::uint32_t version = 0;
  Reader reader{json};
  reader.required("format", format);
  if (format != "wits-trace") {
    return {.error = R"(it is not a trace: it lacks "format": "wits-trace")"};
  }
  reader.required("version", version);
  if (reader.fault.empty() && version != Trace::version) {
    return {.error = "its version is " + std::to_string(version) +
                     ", but this release of wits reads only version 1"};
  }

  TraceReading reading;
  members(reader, reading.trace);
  reading.error =
      reader.fault.empty() ? Audit::of(reading.trace, text.size()) : reader.fault.substr(1);
  if (!reading) {
    reading.trace = {};
  }
  return reading;
}

} // namespace wits
// NOLINTEND(misc-definitions-in-headers)
