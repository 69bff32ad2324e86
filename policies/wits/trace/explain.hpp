// A decision as a text table.
#pragma once

#include <wits/separate_tools.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace wits {

/// Every option, best first, with its score or its veto. The pick and the best `detailed` options
/// also show each policy's raw value, weight and contribution, and their steps and tests.
WITS_DETAIL_TOOL std::string explain(const trace::Decision& decision,
                                     std::size_t detailed = SIZE_MAX);

/// Each decision in turn, with an empty line between them.
WITS_DETAIL_TOOL std::string explain(const Trace& trace, std::size_t detailed = SIZE_MAX);

} // namespace wits

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/explain.hpp>
#endif
