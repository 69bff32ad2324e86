// The terms that only a tracer of details, such as a Recorder, is shown.
#pragma once

#include <wits/core/trace_details.hpp>
#include <wits/planner/facts.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/situation.hpp>

#include <string_view>

namespace wits::planner::detail {

inline constexpr std::string_view nothing_to_do = "it has nothing to do";

/// Shows a unit's share of health, and then the knob that it is compared with.
template <class Threshold>
void trace_health(const auto& situation, int unit, auto& tracer) {
  kit::traced(tracer, "Share of health", [&] {
    tracer.term_of(TracedHealth{unit});
    return detail::health_share(situation.unit(unit));
  });
  kit::trace_knob<Threshold>(tracer, situation.get(Threshold{}));
}

/// Begins the test that a unit's share of health is below a knob.
template <class Threshold>
void begin_health_test(const auto& situation, int unit, std::string_view veto, auto& tracer) {
  detail::trace_health<Threshold>(situation, unit, tracer);
  tracer.begin_test(kit::Test{name_of<Threshold>, "<", veto});
}

} // namespace wits::planner::detail
