// Events beyond a decision's scores, which only a tracer that has them is sent: a Recorder does.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/tracing.hpp>

#include <string_view>

namespace wits::kit {

/// A comparison that decides whether some options are on offer.
struct Test {
  std::string_view name;
  std::string_view is; ///< "<", "<=", ">" or ">=": it passes if the left term is so to the right.
  std::string_view veto{}; ///< What the options get when it fails.
  bool is_drawn = false;   ///< Whether its left term is a random draw.
};

/// A tracer with these events:
/// - `begin_test(Test)`, between options. The last two terms that were traced are its left and its
///   right, and it holds for each option until `end_test()`.
/// - `term_of(option)`, inside a term, says that the term is the score of that option.
///
/// Terms outside an option must go to no other tracer.
template <class Tracer>
concept TracingDetails = requires(Tracer& tracer) { tracer.begin_test(Test{}); };

/// Shows a knob's value as a term, which the inspector works out again when the knob changes.
/// With a `raw` the knob is its weight.
template <class Knob, class Tracer>
constexpr void trace_knob([[maybe_unused]] Tracer& tracer, [[maybe_unused]] float value,
                          [[maybe_unused]] float raw = 1) {
  if constexpr (Tracing<Tracer>) {
    kit::trace_term(tracer, Term{name_of<Knob>, raw, value, value * raw});
  }
}

/// Begins a test of a named number against a knob. Follow its options with end_test().
template <class Knob, class Tracer>
constexpr void
begin_knob_test([[maybe_unused]] Tracer& tracer, [[maybe_unused]] std::string_view name,
                [[maybe_unused]] float number, [[maybe_unused]] std::string_view is,
                [[maybe_unused]] float knob, [[maybe_unused]] std::string_view veto) {
  if constexpr (TracingDetails<Tracer>) {
    kit::trace_term(tracer, Term{name, number, 1, number});
    kit::trace_knob<Knob>(tracer, knob);
    tracer.begin_test(Test{name_of<Knob>, is, veto});
  }
}

/// Shows a number that settles a tie between options. The higher `weight * raw` wins.
template <class Tracer>
constexpr void trace_tie_break([[maybe_unused]] Tracer& tracer,
                               [[maybe_unused]] std::string_view name, [[maybe_unused]] float raw,
                               [[maybe_unused]] float weight) {
  if constexpr (Notes<Tracer, TieBreak>) {
    kit::trace_term(tracer, Term{name, raw, weight, weight * raw});
    tracer.note(TieBreak{});
  }
}

/// Ends the test that is under way, if there is one.
template <class Tracer>
constexpr void end_test([[maybe_unused]] Tracer& tracer) {
  if constexpr (TracingDetails<Tracer>) {
    tracer.end_test();
  }
}

} // namespace wits::kit
