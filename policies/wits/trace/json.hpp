// A trace as JSON, in the format of docs/trace_format.md.
#pragma once

#include <wits/trace/detail/audit.hpp>
#include <wits/trace/detail/reader.hpp>
#include <wits/trace/detail/screening.hpp>
#include <wits/trace/detail/writer.hpp>
#include <wits/trace/model.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace wits {

/// One line of JSON, in UTF-8. Each number reads back to the bit, and broken UTF-8 in a name
/// becomes U+FFFD.
inline std::string write_trace(const Trace& trace) {
  return trace::detail::Writer::text_of(trace) + '\n';
}

/// A trace, or else an empty one and the place and cause of the first fault.
struct [[nodiscard]] TraceReading {
  Trace trace{};
  std::string error{}; ///< It may quote the text that was read.

  explicit operator bool() const { return error.empty(); }
};

/// Reads JSON from any source, and checks that every index leads somewhere, so that explain(),
/// terms_of() and the inspector are safe on the result.
inline TraceReading read_trace(std::string_view text) {
  using namespace trace::detail;
  if (text.size() > Trace::most_bytes) {
    return {.error = "a trace has at most 64 MiB: record fewer decisions in each"};
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return {.error = "it is in UTF-16: save it as UTF-8"};
  }
  Screening screening;
  if (!Json::sax_parse(text, &screening)) {
    return {.error = screening.fault};
  }

  const Json json = Json::parse(text, nullptr, false);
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
