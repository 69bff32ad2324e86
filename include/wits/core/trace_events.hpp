// Typed events: what a kit or a policy states of its scores, so that no tracer has to guess it.
#pragma once

#include <cstdint>
#include <string_view>

namespace wits::kit {

/// A tracer that has `note(event)` for this type of event. NoTracer has none.
template <class Tracer, class Event>
concept Notes = requires(Tracer& tracer, const Event& event) { tracer.note(event); };

/// Sends an event to a tracer that takes it, and otherwise compiles to nothing.
template <class Tracer, class Event>
constexpr void note([[maybe_unused]] Tracer& tracer, [[maybe_unused]] const Event& event) {
  if constexpr (Notes<Tracer, Event>) {
    tracer.note(event);
  }
}

/// How the raw value of the open term comes from the terms inside it. docs/trace_format.md gives
/// each formula.
enum class Join : std::uint8_t {
  unknown,
  sum,
  product,
  mean,
  minimum,
  maximum,
  first,
  last,
  shortfall,
  cost_and_shortfall,
  blended,
  clamped,
  step,
  decay,
  so_far,
};

/// A policy states its join as `static constexpr kit::Join joins_by`. One that is meant to be
/// derived from specialises this instead, as its heir may combine in another way.
template <class Policy>
inline constexpr Join join_of = [] {
  if constexpr (requires { Join{Policy::joins_by}; }) {
    return Policy::joins_by;
  } else {
    return Join::unknown;
  }
}();

/// How the pick follows from the scores.
enum class PickRule : std::uint8_t {
  unknown,
  first_best,  ///< The highest score; then each TieBreak in turn; then the first that was offered.
  random_best, ///< The highest score, with a draw each time that it meets a tie.
  tickets,     ///< Of all that reach the threshold, the one with the lowest ticket.
};

/// The rule of a selector.
template <class Selector>
inline constexpr PickRule pick_rule_of = PickRule::unknown;

/// The term that has just ended is no part of the option's score. It settles a tie, in favour of
/// the higher contribution.
struct TieBreak {};

/// The veto that comes next is of an option that has been scored already.
struct Overrule {};

/// The open term is the best score so far among the options of this Described::kind.
struct BestOfKind {
  std::uint32_t kind = 0;
};

/// A number bears on this decision in a way that its terms and tests do not show.
struct Untraced {
  std::string_view knob{}; ///< With no name, any number may.
};

} // namespace wits::kit
