// How a kit sends events to a tracer. With NoTracer each of these compiles to nothing.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/core/tracer.hpp>

#include <string_view>

namespace wits::kit {

/// Shows a term that has no terms inside it.
template <class Tracer>
constexpr void trace_term([[maybe_unused]] Tracer& tracer, [[maybe_unused]] const Term& term) {
  if constexpr (Tracing<Tracer>) {
    tracer.enter(term.name);
    tracer.leave(term);
  }
}

/// Returns the value as a float, and shows it as a term of weight 1 named after `Policy`.
template <class Policy, class Tracer, class Value>
constexpr float noted([[maybe_unused]] Tracer& tracer, Value value) {
  const auto number = static_cast<float>(value);
  if constexpr (Tracing<Tracer>) {
    kit::trace_term(tracer, Term{name_of<Policy>, number, 1, number});
  }
  return number;
}

/// Returns `compute()` as a float, and shows it as a term of weight 1 that holds whatever terms
/// `compute` traces, joined by `join`.
template <class Tracer, class Compute>
constexpr float traced([[maybe_unused]] Tracer& tracer, [[maybe_unused]] std::string_view name,
                       const Compute& compute, [[maybe_unused]] Join join = Join::unknown) {
  if constexpr (Tracing<Tracer>) {
    tracer.enter(name);
    kit::note(tracer, join);
    const auto value = static_cast<float>(compute());
    tracer.leave(Term{name, value, 1, value});
    return value;
  } else {
    return static_cast<float>(compute());
  }
}

/// Shows an option that is ruled out before it is scored.
template <class Tracer, class Option>
constexpr void trace_veto([[maybe_unused]] Tracer& tracer, [[maybe_unused]] const Option& option,
                          [[maybe_unused]] std::string_view reason) {
  if constexpr (Tracing<Tracer>) {
    tracer.option(option);
    tracer.vetoed(reason);
  }
}

/// Shows the least score that a selection could have picked, if its selector has such a threshold.
template <class Tracer, class Selection>
constexpr void trace_threshold([[maybe_unused]] Tracer& tracer,
                               [[maybe_unused]] Selection& selection) {
  if constexpr (Tracing<Tracer> && requires { selection.threshold(); }) {
    tracer.threshold(selection.threshold());
  }
}

/// Shows the option that ends a decision.
template <class Tracer, class Option>
constexpr void trace_pick([[maybe_unused]] Tracer& tracer, [[maybe_unused]] const Option& option,
                          [[maybe_unused]] float score) {
  if constexpr (Tracing<Tracer>) {
    tracer.picked(option, score);
  }
}

} // namespace wits::kit

namespace wits::core_detail {

template <class Tracer, class Option>
struct VetoTracer : NoTracer {
  Tracer& tracer;
  Option option_to_show;

  constexpr void vetoed(std::string_view reason) const {
    kit::trace_veto(tracer, option_to_show, reason);
  }
};

} // namespace wits::core_detail

namespace wits::kit {

/// A tracer to give to all_allow(), which shows the option only if a filter vetoes it.
template <class Tracer, class Option>
constexpr auto veto_tracer([[maybe_unused]] Tracer& tracer, [[maybe_unused]] const Option& option) {
  if constexpr (Tracing<Tracer>) {
    return core_detail::VetoTracer<Tracer, Option>{{}, tracer, option};
  } else {
    return NoTracer{};
  }
}

} // namespace wits::kit
