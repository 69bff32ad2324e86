// Scorers, and the one function that evaluates and traces them.
//
// A scorer is a tree. Its leaves are modifiers, which only their kit knows how to call; its
// branches are weights and combinators, which every kit shares.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/set.hpp>
#include <wits/core/trace_events.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/weight.hpp>

#include <type_traits>

namespace wits {

/// A scorer made of others. It lists them as `using Operands = Set<...>`, holds them as Parts, and
/// has `template <class Value> Value combine(const auto& score)`, where `score(operand)` is a
/// Value.
template <class Scorer>
concept Combinator = requires { typename Scorer::Operands; };

template <class Value, class Scorer, class Ask, class Tracer>
constexpr Value evaluate(const Scorer& scorer, const Ask& ask, Tracer& tracer);

namespace core_detail {

template <class Value, class Ask, class Tracer>
struct ScoreOperand {
  const Ask& ask;
  Tracer& tracer;

  template <class Scorer>
  WITS_INLINE constexpr Value operator()(const Scorer& operand) const {
    return wits::evaluate<Value>(operand, ask, tracer);
  }
};

template <class Value, class Scorer, class Ask, class Tracer>
WITS_INLINE constexpr Value raw_value(const Scorer& scorer, const Ask& ask, Tracer& tracer) {
  if constexpr (Weighted<Scorer>) {
    return wits::evaluate<Value>(scorer, ask, tracer);
  } else if constexpr (Combinator<Scorer>) {
    return scorer.template combine<Value>(ScoreOperand<Value, Ask, Tracer>{ask, tracer});
  } else if constexpr (std::is_arithmetic_v<decltype(ask(scorer))>) {
    return static_cast<float>(ask(scorer));
  } else {
    return ask(scorer);
  }
}

template <class Found, class... Scorers>
struct Leaves : std::type_identity<Found> {};
template <class... Found, class Scorer, class... Rest>
struct Leaves<Set<Found...>, Scorer, Rest...> {
  template <class... Operands>
  using Descend = Leaves<Set<Found...>, Operands..., Rest...>;

  static auto next() {
    if constexpr (SwitchedOff<Scorer> || (std::is_same_v<Scorer, Found> || ...)) {
      return Descend<>{};
    } else if constexpr (Weighted<Scorer>) {
      return Descend<typename Scorer::Subject>{};
    } else if constexpr (Combinator<Scorer>) {
      return typename Scorer::Operands::template Into<Descend>{};
    } else {
      return Leaves<Set<Found..., Scorer>, Rest...>{};
    }
  }
  using type = typename decltype(next())::type; // NOLINT(readability-identifier-naming)
};

} // namespace core_detail

/// The distinct modifiers that these scorers can reach, as a Set.
template <class... Scorers>
using LeavesOf = typename core_detail::Leaves<Set<>, Scorers...>::type;

/// The scorer's value, as a float or as Lanes, where `ask(modifier)` gives a leaf's.
/// A weight of 0 gives 0 without asking, so it scores as an absent modifier does.
template <class Value, class Scorer, class Ask, class Tracer>
WITS_INLINE constexpr Value evaluate(const Scorer& scorer, const Ask& ask, Tracer& tracer) {
  if constexpr (SwitchedOff<Scorer>) {
    return Value{0.F};
  } else if constexpr (Weighted<Scorer>) {
    const float weight = scorer.value();
    if constexpr (Tracing<Tracer>) {
      tracer.enter(name_of<Scorer>);
      kit::note(tracer, kit::join_of<typename Scorer::Subject>);
      const auto raw = core_detail::raw_value<Value>(scorer.template part<0>(), ask, tracer);
      const Value contribution = weight == 0 ? 0 : weight * raw;
      tracer.leave(Term{name_of<Scorer>, raw, weight, contribution});
      return contribution;
    } else {
      if constexpr (TunableWeight<Scorer>) {
        if (weight == 0) {
          return Value{0.F};
        }
      }
      return weight * core_detail::raw_value<Value>(scorer.template part<0>(), ask, tracer);
    }
  } else if constexpr (Tracing<Tracer>) {
    tracer.enter(name_of<Scorer>);
    kit::note(tracer, kit::join_of<Scorer>);
    const auto raw = core_detail::raw_value<Value>(scorer, ask, tracer);
    tracer.leave(Term{name_of<Scorer>, raw, 1, raw});
    return raw;
  } else {
    return core_detail::raw_value<Value>(scorer, ask, tracer);
  }
}

/// As evaluate(), but the scorer itself is not a Term: only what is inside it is traced.
template <class Value, Combinator Scorer, class Ask, class Tracer>
WITS_INLINE constexpr Value evaluate_operands(const Scorer& scorer, const Ask& ask,
                                              Tracer& tracer) {
  return core_detail::raw_value<Value>(scorer, ask, tracer);
}

} // namespace wits
