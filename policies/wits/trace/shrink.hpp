// Giving up detail to keep a long trace small.
#pragma once

#include <wits/trace/detail/writer.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/model.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace wits {
namespace trace::detail {

inline void drop_idle_modifiers(Decision& decision) {
  if (decision.bundles) {
    Bundles& bundles = *decision.bundles;
    for (std::vector<Column>* columns : {&bundles.movement, &bundles.target, &bundles.action}) {
      std::erase_if(*columns, [](const Column& column) { return column.weight == 0; });
    }
  }
}

inline void drop_bundles(Decision& decision) {
  constexpr std::size_t detailed = 3;
  if (!decision.bundles) {
    return;
  }
  std::size_t rank = 0;
  for (const std::uint32_t place : ranking_of(decision)) {
    Option& option = decision.options[place];
    if (rank++ < detailed) {
      option.terms = terms_of(decision, option);
    }
    forget_knobs(option.terms); // Under other weights, other positions would be the best.
    option.lead.reset();
    option.position.reset();
  }
  decision.bundles.reset();
}

} // namespace trace::detail

/// Drops detail from a Tactician's decisions, the last first, until write_trace() gives at most
/// `bytes`: first the modifiers of weight 0, then all but the best bundle of each lead, with terms
/// for the pick and the best three. Says whether the trace now fits.
inline bool shrink_trace(Trace& trace, std::size_t bytes) {
  using namespace trace::detail;
  std::size_t size = wits::write_trace(trace).size();
  for (const auto drop : {drop_idle_modifiers, drop_bundles}) {
    for (auto last = trace.decisions.rbegin(); last != trace.decisions.rend() && size > bytes;
         ++last) {
      size -= Writer::text_of(*last).size();
      drop(*last);
      size += Writer::text_of(*last).size();
    }
  }
  return size <= bytes;
}

} // namespace wits
