// The terms that only a tracer of details, such as a Recorder, is shown.
#pragma once

#include <wits/core/trace_details.hpp>
#include <wits/trainer/action.hpp>
#include <wits/trainer/traced.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace wits::trainer::detail {

/// Returns a knob's value times `raw`, and shows it as a term whose weight is the knob.
template <class Knob, class Tracer>
inline float knob_term(const auto& view, [[maybe_unused]] Tracer& tracer, float raw = 1) {
  const float value = view.get(Knob{});
  if constexpr (kit::TracingDetails<Tracer>) {
    kit::trace_knob<Knob>(tracer, value, raw);
  }
  return value * raw;
}

/// The same, but any other tracer is shown the product as a plain term.
template <class Knob, class Tracer>
inline float noted_knob(const auto& view, Tracer& tracer, float raw = 1) {
  if constexpr (kit::TracingDetails<Tracer>) {
    return detail::knob_term<Knob>(view, tracer, raw);
  } else {
    return kit::noted<Knob>(tracer, view.get(Knob{}) * raw);
  }
}

/// Returns the number, and shows it to a tracer of details.
template <class Tracer>
inline float plain_term([[maybe_unused]] Tracer& tracer, [[maybe_unused]] std::string_view name,
                        float value) {
  if constexpr (kit::TracingDetails<Tracer>) {
    kit::trace_term(tracer, Term{name, value, 1, value});
  }
  return value;
}

/// Returns `compute()`. A tracer of details is shown the terms of that inside one more.
template <class Tracer, class Compute>
inline float grouped([[maybe_unused]] Tracer& tracer, [[maybe_unused]] std::string_view name,
                     [[maybe_unused]] kit::Join join, const Compute& compute) {
  if constexpr (kit::TracingDetails<Tracer>) {
    return kit::traced(tracer, name, compute, join);
  } else {
    return compute();
  }
}

/// Returns `score(tracer)`, shown as the score of a move that is not an option now: a foe's, or a
/// bench creature's.
template <class Tracer, class Score>
inline float imagined_score(Tracer& tracer, [[maybe_unused]] const auto& user,
                            [[maybe_unused]] std::size_t move, const Score& score) {
  if constexpr (kit::TracingDetails<Tracer>) {
    return kit::traced(
        tracer, "Move",
        [&] {
          tracer.term_of(TracedMove{user.bank, user.index, static_cast<std::uint32_t>(move)});
          return score(tracer);
        },
        kit::Join::sum);
  } else {
    return score(tracer);
  }
}

} // namespace wits::trainer::detail
