// The inspector: a trace as one page that needs no server and no network.
#pragma once

#include <wits/separate_tools.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/model.hpp>

#include <string>

namespace wits {

WITS_DETAIL_TOOL std::string inspector_page(const Trace& trace);

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/page.hpp>
#endif
