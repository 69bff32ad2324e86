// The most that an option can score before its Costly scorers are measured, by interval arithmetic.
#pragma once

#include <wits/core/math.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/tracer.hpp>
#include <wits/curves/combinators.hpp>
#include <wits/utility/detail/scorer_traits.hpp>

#include <cstddef>

namespace wits::utility::detail {

/// The values that a scorer may have. Its ends go through the same arithmetic as the score, and
/// rounding is monotonic, so it holds to the last bit. Ends of NaN mean that the value is NaN.
struct WITS_PER_TARGET Interval {
  float lowest;
  float highest;

  static constexpr Interval exactly(float value) { return {value, value}; }

  friend constexpr Interval operator+(Interval a, Interval b) {
    return spanning(a, b, a.lowest + b.lowest, a.highest + b.highest);
  }
  friend constexpr Interval operator*(Interval a, Interval b) {
    return spanning(a, b, a.lowest * b.lowest, a.lowest * b.highest, a.highest * b.lowest,
                    a.highest * b.highest);
  }
  friend constexpr Interval operator/(Interval a, float count) {
    return {a.lowest / count, a.highest / count};
  }

  // Minimum and Maximum use these four.
  friend constexpr bool operator<=(Interval a, float limit) { return a.highest <= limit; }
  friend constexpr Interval select(bool condition, Interval a, Interval b) {
    return condition ? a : b;
  }
  friend constexpr Interval smaller(Interval a, Interval b) {
    return {wits::smaller(a.lowest, b.lowest), wits::smaller(a.highest, b.highest)};
  }
  friend constexpr Interval larger(Interval a, Interval b) {
    return {wits::larger(a.lowest, b.lowest), wits::larger(a.highest, b.highest)};
  }

private:
  template <class... Corners>
  static constexpr Interval spanning(Interval a, Interval b, Corners... corners) {
    if (!(a <= infinity && b <= infinity)) {
      return a <= infinity ? b : a;
    }
    // A corner such as 0 * infinity says nothing of the values near it.
    if (!((corners <= infinity) && ...)) {
      return {-infinity, infinity};
    }
    Interval span{infinity, -infinity};
    ((span = {wits::smaller(span.lowest, corners), wits::larger(span.highest, corners)}), ...);
    return span;
  }
};

/// Compensation rises with its argument, but its rounding may not, so positive ends are widened.
template <std::size_t Count>
constexpr Interval compensated(Interval value) {
  constexpr float slack = 0x1p-20F;
  const float lowest = wits::detail::compensated<Count>(value.lowest);
  const float highest = wits::detail::compensated<Count>(value.highest);
  return {lowest > 0 ? lowest * (1 - slack) : lowest,
          highest > 0 ? highest * (1 + slack) : highest};
}

/// Gives the Interval of a scorer. It measures the cheap inputs, and the first few Costly scorers.
template <class Ask>
struct IntervalOf {
  const Ask& ask;
  std::size_t& costly_to_measure;

  template <class Scorer>
  constexpr Interval operator()(const Scorer& scorer) const {
    if constexpr (costly_count<Scorer>() == 0) {
      return measured(scorer);
    } else if constexpr (Weighted<Scorer>) {
      const Interval weight = Interval::exactly(scorer.value());
      return scorer.value() == 0 ? weight : weight * (*this)(scorer.template part<0>());
    } else if constexpr (CombinesAs<Scorer, Costly>) {
      if (costly_to_measure == 0) {
        return {0, 1};
      }
      --costly_to_measure;
      return measured(scorer);
    } else {
      return combined(scorer);
    }
  }

private:
  template <class Scorer>
  [[nodiscard]] constexpr Interval measured(const Scorer& scorer) const {
    NoTracer silent;
    return Interval::exactly(wits::evaluate<float>(scorer, ask, silent));
  }

  template <class Scorer>
  [[nodiscard]] constexpr Interval combined(const Scorer& scorer) const {
    static_assert(StockCombinator<Scorer>,
                  "wits: a Costly scorer may stand only inside weights and stock combinators: "
                  "write Costly<Input, Curves...>, or put Costly round the whole combinator");
    if constexpr (!StockCombinator<Scorer>) {
      return {};
    } else if constexpr (CombinesAs<Scorer, CompensatedProduct>) {
      const BaseOf<Scorer, Product>& product = scorer;
      return detail::compensated<Scorer::Operands::size>(product.template combine<Interval>(*this));
    } else if constexpr (CombinesAs<Scorer, CompensatedFactors>) {
      const BaseOf<Scorer, Product>& product = scorer;
      return product.template combine<Interval>([this](const auto& factor) {
        return detail::compensated<Scorer::Operands::size>((*this)(factor));
      });
    } else {
      return scorer.template combine<Interval>(*this);
    }
  }
};

/// The most that the scorer can give, once its first `costly_to_measure` Costly scorers are known.
template <class Scorer, class Ask>
constexpr float upper_bound(const Scorer& scorer, const Ask& ask, std::size_t costly_to_measure) {
  return IntervalOf<Ask>{ask, costly_to_measure}(scorer).highest;
}

} // namespace wits::utility::detail
