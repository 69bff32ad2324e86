// Filters, which veto an illegal option instead of giving it a low score.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/tracer.hpp>

namespace wits {

/// Whether `ask(filter)` is true of every part of `filters`. It stops at the first that refuses,
/// and tells the tracer its name.
template <HasParts Filters, class Ask, class Tracer>
WITS_INLINE constexpr bool all_allow(const Filters& filters, const Ask& ask, Tracer& tracer) {
  bool allowed = true;
  wits::for_each_part(filters, [&]<class Filter>(const Filter& filter) {
    if (allowed && !ask(filter)) {
      allowed = false;
      if constexpr (Tracing<Tracer>) {
        tracer.vetoed(name_of<Filter>);
      }
    }
  });
  return allowed;
}

} // namespace wits
