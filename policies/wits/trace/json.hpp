// A trace as JSON, in the format of docs/trace_format.md.
#pragma once

#include <wits/separate_tools.hpp>
#include <wits/trace/model.hpp>

#include <string>
#include <string_view>

namespace wits {

/// One line of JSON, in UTF-8. Each number reads back to the bit, and broken UTF-8 in a name
/// becomes U+FFFD.
WITS_DETAIL_TOOL std::string write_trace(const Trace& trace);

/// A trace, or else an empty one and the place and cause of the first fault.
struct [[nodiscard]] TraceReading {
  Trace trace{};
  std::string error{}; ///< It may quote the text that was read.

  explicit operator bool() const { return error.empty(); }
};

/// Reads JSON from any source, and checks that every index leads somewhere, so that explain(),
/// terms_of() and the inspector are safe on the result.
WITS_DETAIL_TOOL TraceReading read_trace(std::string_view text);

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/json.hpp>
#endif
