// Giving up detail to keep a long trace small.
#pragma once

#include <wits/separate_tools.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>

namespace wits {

/// Drops detail from a Tactician's decisions, the last first, until write_trace() gives at most
/// `bytes`: first the modifiers of weight 0, then all but the best bundle of each lead, with terms
/// for the pick and the best three. Says whether the trace now fits.
WITS_DETAIL_TOOL bool shrink_trace(Trace& trace, std::size_t bytes);

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/shrink.hpp>
#endif
