// The definitions of <wits/trace/shrink.hpp>.
#pragma once

#include <wits/trace/detail/bundle_options.hpp>
#include <wits/trace/detail/writer.hpp>
#include <wits/trace/json.hpp>
#include <wits/trace/shrink.hpp>
#include <wits/trace/terms.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

// NOLINTBEGIN(misc-definitions-in-headers): they are inline, or else only one file includes them
namespace wits {
namespace trace::detail {

inline void drop_idle_modifiers(Decision& decision) {
  if (decision.bundles) {
    Bundles& bundles = *decision.bundles;
    for (std::vector<Column>* columns : {&bundles.movement, &bundles.target, &bundles.action}) {
      std::erase_if(*columns, [&](const Column& column) {
        if (column.weight == 0) {
          mark_untraced(decision.knobs, column);
        }
        return column.weight == 0;
      });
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
  KnobList::state(decision.knobs, {}, KnobEffect::untraced);
  decision.bundles.reset();
}

} // namespace trace::detail

WITS_DETAIL_TOOL bool shrink_trace(Trace& trace, std::size_t bytes) {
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
// NOLINTEND(misc-definitions-in-headers)
