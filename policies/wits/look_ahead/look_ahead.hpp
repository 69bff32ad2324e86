// Chooses by playing an AI's best few picks forward on the game's own rules.
#pragma once

#include <wits/core/decision.hpp>
#include <wits/core/scratch.hpp>
#include <wits/core/tracer.hpp>
#include <wits/look_ahead/detail/search.hpp>
#include <wits/look_ahead/knobs.hpp>

#include <cstddef>
#include <new>
#include <span>
#include <type_traits>

namespace wits {
namespace look_ahead_detail {

/// For a search that is spread across frames.
inline constexpr std::size_t room_for_a_search = std::size_t{32} * 1024;

/// A decision that needed no search.
template <class Order>
struct Settled {
  Result<Order> order;

  static bool resume(std::size_t /*steps*/) { return true; }
  [[nodiscard]] const Result<Order>& result() const { return order; }
};

} // namespace look_ahead_detail

/// The scratch space for a LookAhead with so many states, where `next` needs this much.
constexpr std::size_t look_ahead_size(std::size_t for_a_decision, std::size_t states = 1) {
  return look_ahead_detail::room_for_a_search + (states + 1) * Scratch::padded(for_a_decision);
}

/// `Rules` is a small struct with these const or static functions:
/// - `next(state, ask)` gives a Result of the next order. `ask(question...)` is the pick of the AI
///   that looks ahead, and `ask.of(other, question...)` that of another.
/// - `apply(state&, order, dice)` carries one out.
/// - `imagine(state&, side, dice)`, where facts are hidden, replaces those that the side cannot
/// know.
/// - `winner(state)`, if any, gives a std::optional<int>: a side, or -1 for a draw.
/// - `value(state, side)`, if any, gives a number from -1 to 1 for a game that goes on.
/// - `turn(state)`, if any, gives a rising count, in which LookAheadDepth is then measured.
///
/// It owns nothing but its copy of the rules. Each call overwrites the states and the scratch
/// space.
template <class Rules, class State>
class LookAhead {
  static_assert(look_ahead_detail::NextRole::has_function<Rules> &&
                    look_ahead_detail::ApplyRole::has_function<Rules>,
                "wits: a look-ahead's rules need `next(state, ask)` and `apply(state, order, "
                "dice)`: check their spelling");

  template <class Ai>
  using Search = look_ahead_detail::Search<Rules, State, Ai>;
  template <class Ai>
  using Order = kit::PickIn<look_ahead_detail::ResultOfNext<Rules, State, Ai>>;

public:
  /// It needs a state for each thread, and look_ahead_size() bytes.
  LookAhead(const Rules& rules, std::span<State> states, std::span<std::byte> scratch)
      : rules_{rules}, states_{states}, scratch_{scratch} {}

  /// The order that `side` should give in this state. `ai` has the knobs, and at LookAheadSteps 0,
  /// or without that knob, this is what `next` gives.
  template <class Ai, class Tracer = NoTracer>
  WITS_PER_TARGET Result<Order<Ai>> decide(const Ai& ai, const State& state, int side,
                                           Generator& generator, Tracer&& tracer = {}) const {
    return choose(ai, state, side, generator, tracer,
                  [](auto& search) { search.resume(~std::size_t{0}); });
  }

  /// The same order, found on the game's threads. `parallel_for(count, job)` must call `job(index)`
  /// for each index below `count`, and return when all are done.
  template <class Ai, class ParallelFor>
  WITS_PER_TARGET Result<Order<Ai>> decide_in_parallel(const Ai& ai, const State& state, int side,
                                                       Generator& generator,
                                                       ParallelFor&& parallel_for) const {
    NoTracer silent;
    return choose(ai, state, side, generator, silent,
                  [&](auto& search) { search.finish_in_parallel(parallel_for); });
  }

  /// Lists the candidates, and leaves the rest to be advanced a little each frame. A step is one
  /// decision. The AI and the state must stay as they are until it is done.
  template <class Ai>
  [[nodiscard]] WITS_PER_TARGET DecisionOf<Order<Ai>> start(const Ai& ai, const State& state,
                                                            int side, Generator& generator) const {
    if (const Status status = validate(state); !status) {
      return status.error();
    }
    if constexpr (may_look_ahead<Ai>()) {
      if (const look_ahead_detail::Settings settings = settings_of(ai); settings.steps > 0) {
        return placed<Ai, Search<Ai>>(rules_, memory(), ai, state, side, settings, generator);
      }
    }
    NoTracer silent;
    return placed<Ai, look_ahead_detail::Settled<Order<Ai>>>(
        look_ahead_detail::Settled<Order<Ai>>{own_pick(ai, state, generator, silent)});
  }

  /// A Decision refers to both, so neither can be a temporary.
  template <class Ai>
  void start(const Ai&&, const State&, int, Generator&) const = delete;
  template <class Ai>
  void start(const Ai&, const State&&, int, Generator&) const = delete;

private:
  template <class Ai>
  static consteval bool may_look_ahead() {
    using Members = typename Ai::Members;
    if constexpr (Ai::template has<LookAheadSteps>) {
      return !SwitchedOff<typename Members::template At<Members::template index<LookAheadSteps>>>;
    } else {
      return false;
    }
  }

  template <class Ai>
  WITS_PER_TARGET static look_ahead_detail::Settings settings_of(const Ai& ai) {
    return {static_cast<std::size_t>(ai.template get<LookAheadSteps>()),
            static_cast<std::size_t>(ai.template get<LookAheadDepth>()),
            ai.template get<LookAheadMargin>()};
  }

  [[nodiscard]] Status validate(const State& state) const {
    if (scratch_.size() < look_ahead_size(0)) {
      return Error{Problem::scratch_too_small,
                   "the scratch space is smaller than look_ahead_size()",
                   Scratch::as_number(look_ahead_size(0))};
    }
    if (states_.empty()) {
      return Error{Problem::bad_input, "a look-ahead needs at least one state to play on"};
    }
    for (const State& spare : states_) {
      if (__builtin_addressof(spare) == __builtin_addressof(state)) {
        return Error{Problem::bad_input, "the true state is among those that would be played on"};
      }
    }
    return {};
  }

  [[nodiscard]] look_ahead_detail::Memory<State> memory() const {
    return {states_, scratch_.subspan(look_ahead_detail::room_for_a_search)};
  }

  template <class Ai, class Tracer>
  WITS_PER_TARGET Result<Order<Ai>> own_pick(const Ai& ai, const State& state, Generator& generator,
                                             Tracer& tracer) const {
    const auto decide = [&](const auto& asked, auto&... question) {
      if constexpr (Tracing<Tracer>) {
        return asked.decide(question..., tracer);
      } else {
        return asked.decide(question...);
      }
    };
    return rules_.next(state, look_ahead_detail::Ask{ai, decide, memory().share(0), generator});
  }

  template <class Ai, class Tracer, class Finish>
  WITS_PER_TARGET Result<Order<Ai>>
  choose(const Ai& ai, const State& state, [[maybe_unused]] int side, Generator& generator,
         Tracer& tracer, [[maybe_unused]] const Finish& finish) const {
    if (const Status status = validate(state); !status) {
      return status.error();
    }
    if constexpr (may_look_ahead<Ai>()) {
      if (const look_ahead_detail::Settings settings = settings_of(ai); settings.steps > 0) {
        [[maybe_unused]] const Generator before = generator;
        Search<Ai> search{rules_, memory(), ai, state, side, settings, generator};
        finish(search);
        if constexpr (Tracing<Tracer>) {
          search.trace(before, tracer);
        }
        return search.result();
      }
    }
    return own_pick(ai, state, generator, tracer);
  }

  template <class Ai, class Placed, class... Arguments>
  WITS_PER_TARGET DecisionOf<Order<Ai>> placed(Arguments&&... arguments) const {
    static_assert(sizeof(Placed) + 2 * Scratch::alignment <= look_ahead_detail::room_for_a_search &&
                      alignof(Placed) <= Scratch::alignment,
                  "wits: to look ahead across frames, the rules and an order must each take at "
                  "most 1 KB: have them refer to what is larger");
    Scratch scratch{scratch_};
    return DecisionOf<Order<Ai>>{::new (scratch.take<std::byte>(sizeof(Placed)).data())
                                     Placed(static_cast<Arguments&&>(arguments)...)};
  }

  Rules rules_;
  std::span<State> states_;
  std::span<std::byte> scratch_;
};

template <class Rules, class States, class Bytes>
LookAhead(const Rules&, States&& states, Bytes&&)
    -> LookAhead<Rules, typename decltype(std::span{states})::element_type>;

} // namespace wits
