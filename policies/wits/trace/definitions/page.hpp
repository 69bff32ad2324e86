// The definitions of <wits/trace/page.hpp>.
#pragma once

#include <wits/trace/json.hpp>
#include <wits/trace/page.hpp>
#include <wits/trace/page_source.hpp> // The build makes it from the files in page/.

#include <string>
#include <string_view>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits {

WITS_DETAIL_TOOL std::string inspector_page(const Trace& trace) {
  std::string page;
  for (const std::string_view piece : trace::detail::page_before_trace) {
    page += piece;
  }
  // Without `<`, no name can end the script element that holds the trace.
  for (const char& letter : wits::write_trace(trace)) {
    page += letter == '<' ? std::string_view{"\\u003c"} : std::string_view{&letter, 1};
  }
  for (const std::string_view piece : trace::detail::page_after_trace) {
    page += piece;
  }
  return page;
}

} // namespace wits
// NOLINTEND(misc-definitions-in-headers)
