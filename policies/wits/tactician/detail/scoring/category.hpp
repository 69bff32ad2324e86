// The weighted sum of one category's modifiers.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/tracer.hpp>
#include <wits/core/weight.hpp>

#include <optional>

namespace wits::tactician::detail {

/// A tunable weight of 0 skips its modifier. A test before each modifier would stop the compiler
/// from sharing work between them, so the weights are tested once, when the decision begins.
template <class... Scorers>
class Category {
  static constexpr bool is_tunable = (TunableWeight<Scorers> || ...);

public:
  using Modifiers = LeavesOf<Scorers...>;

  explicit Category(const Sum<Scorers...>& given) : sum{given} {
    bool has_zero = false;
    wits::for_each_part(sum, [&]<class Scorer>(const Scorer& scorer) {
      if constexpr (TunableWeight<Scorer>) {
        has_zero = has_zero || scorer.value() == 0;
      }
    });
    if (is_tunable && !has_zero) {
      without_zeros_ = sum;
    }
  }

  template <class Value, class Ask, class Tracer>
  [[nodiscard]] WITS_INLINE Value value(const Ask& ask, Tracer& tracer) const {
    if constexpr (is_tunable && !Tracing<Tracer>) {
      if (without_zeros_) {
        return without_zeros_->template combine<Value>(
            [&]<class Scorer>(const Scorer& scorer) WITS_INLINE_LAMBDA -> Value {
              if constexpr (TunableWeight<Scorer>) {
                return scorer.value() *
                       wits::evaluate<Value>(scorer.template part<0>(), ask, tracer);
              } else {
                return wits::evaluate<Value>(scorer, ask, tracer);
              }
            });
      }
    }
    return wits::evaluate_operands<Value>(sum, ask, tracer);
  }

  Sum<Scorers...> sum;

private:
  /// A copy and not a flag, or g++ would load every weight before the branch, and spill them.
  std::optional<Sum<Scorers...>> without_zeros_;
};

} // namespace wits::tactician::detail
