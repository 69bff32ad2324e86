// Ways to join scorers, beside the core's Sum and Product. One NaN among them makes the whole NaN.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>

#include <cstddef>

namespace wits {
namespace detail {

struct KeepSmaller {
  static constexpr float when_empty = 0;
  template <class Value>
  WITS_INLINE static constexpr Value join(Value total, Value next) {
    return select(next <= infinity, smaller(total, next), next);
  }
};

struct KeepLarger {
  static constexpr float when_empty = 0;
  template <class Value>
  WITS_INLINE static constexpr Value join(Value total, Value next) {
    return select(next <= infinity, larger(total, next), next);
  }
};

/// Gives back part of what multiplying `Count` fractions takes away. Other values are unchanged.
template <std::size_t Count, class Value>
WITS_INLINE constexpr Value compensated(Value value) {
  constexpr float most = 2 - 1 / larger(Count, 1);
  return larger(value, value * (most - (most - 1) * value));
}

} // namespace detail

template <class... Scorers>
struct Minimum : Fold<detail::KeepSmaller, Scorers...> {};

template <class... Scorers>
struct Maximum : Fold<detail::KeepLarger, Scorers...> {};

template <class... Scorers>
struct Mean : Sum<Scorers...> {
  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    constexpr float count = larger(sizeof...(Scorers), 1);
    return Sum<Scorers...>::template combine<Value>(score) / count;
  }
};

template <class... Scorers>
inline constexpr kit::Join kit::join_of<Minimum<Scorers...>> = kit::Join::minimum;
template <class... Scorers>
inline constexpr kit::Join kit::join_of<Maximum<Scorers...>> = kit::Join::maximum;
template <class... Scorers>
inline constexpr kit::Join kit::join_of<Mean<Scorers...>> = kit::Join::mean;

/// `p + (1 - 1/n) * p * (1 - p)`, where p is the product of the n scorers.
template <class... Scorers>
struct CompensatedProduct : Product<Scorers...> {
  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    return detail::compensated<sizeof...(Scorers)>(
        Product<Scorers...>::template combine<Value>(score));
  }
};

/// The product of `f + (1 - 1/n) * f * (1 - f)` for each of the n scorers' values f.
template <class... Scorers>
struct CompensatedFactors : Product<Scorers...> {
  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    return Product<Scorers...>::template combine<Value>([&score](const auto& factor) {
      return detail::compensated<sizeof...(Scorers)>(score(factor));
    });
  }
};

} // namespace wits
