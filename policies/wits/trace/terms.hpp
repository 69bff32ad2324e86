// The terms of any option, rebuilt where a trace keeps only what bundles share.
#pragma once

#include <wits/separate_tools.hpp>
#include <wits/trace/model.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace wits::trace {
namespace detail {

inline float weighed(float weight, float raw) { return weight == 0 ? 0 : weight * raw; }

inline void forget_knobs(std::vector<Term>& terms) {
  for (Term& term : terms) {
    term.knob.reset();
    forget_knobs(term.terms);
  }
}

inline std::string unit_name(const std::vector<Unit>& units, std::size_t unit) {
  return unit < units.size() ? units[unit].name : "unit " + std::to_string(unit);
}

inline const Outcome* outcome_at(const Lead& lead, std::uint32_t position) {
  for (const auto& [length, outcome] : lead.runs) {
    if (position < length) {
      return &lead.outcomes[outcome];
    }
    position -= length;
  }
  return nullptr;
}

/// The places of a decision's options, from the highest score down. The vetoed come last.
WITS_DETAIL_TOOL std::vector<std::uint32_t> ranking_of(const Decision& decision);

} // namespace detail

/// An option's terms. Their contributions add up to its score. For any bundle of a Tactician, pass
/// an Option with only `lead` and `position`; an illegal bundle has no terms, and modifiers
/// of weight 0 are left out.
WITS_DETAIL_TOOL std::vector<Term> terms_of(const Decision& decision, const Option& option);

} // namespace wits::trace

#ifdef WITS_DETAIL_INLINE_TOOLS
#include <wits/trace/definitions/terms.hpp>
#endif
