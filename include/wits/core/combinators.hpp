// Scorers made of other scorers.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/name.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/scorer.hpp>
#include <wits/core/set.hpp>

#include <cstddef>
#include <utility>

namespace wits {

/// Joins its operands' values from left to right with `Operation::join`.
/// With no operands it gives `Operation::when_empty`.
template <class Operation, class... Scorers>
class Fold : public Parts<Scorers...> {
public:
  using Operands = Set<Scorers...>;

  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    if constexpr (sizeof...(Scorers) == 0) {
      return Value{Operation::when_empty};
    } else {
      return fold<Value>(score, std::make_index_sequence<sizeof...(Scorers) - 1>{});
    }
  }

private:
  template <class Value, class Score, std::size_t... Index>
  [[nodiscard]] WITS_INLINE constexpr Value fold(const Score& score,
                                                 std::index_sequence<Index...> /*rest*/) const {
    Value total = score(this->template part<0>());
    ((total = Operation::join(total, score(this->template part<Index + 1>()))), ...);
    return total;
  }
};

namespace core_detail {

struct Add {
  static constexpr float when_empty = 0;
  template <class Value>
  WITS_INLINE static constexpr Value join(Value total, Value next) {
    return total + next;
  }
};

struct Multiply {
  static constexpr float when_empty = 1;
  template <class Value>
  WITS_INLINE static constexpr Value join(Value total, Value next) {
    return total * next;
  }
};

} // namespace core_detail

template <class... Scorers>
struct Sum : Fold<core_detail::Add, Scorers...> {};

template <class... Scorers>
struct Product : Fold<core_detail::Multiply, Scorers...> {};

template <class... Scorers>
inline constexpr kit::Join kit::join_of<Sum<Scorers...>> = kit::Join::sum;
template <class... Scorers>
inline constexpr kit::Join kit::join_of<Product<Scorers...>> = kit::Join::product;

/// A scorer's value passed through each curve in turn. It has the scorer's name. A curve is any
/// type with `Value operator()(Value) const`; one that takes only a float is called lane by lane.
template <class Scorer, class... Curves>
class Consider : public Parts<Scorer, Curves...> {
public:
  using Operands = Set<Scorer>;
  using NamedAfter = Scorer;

  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    return curved<1, Value>(score(this->template part<0>()));
  }

private:
  template <std::size_t Index, class Value>
  [[nodiscard]] WITS_INLINE constexpr Value curved(Value value) const {
    if constexpr (Index > sizeof...(Curves)) {
      return value;
    } else if constexpr (requires { this->template part<Index>()(value); }) {
      return curved<Index + 1, Value>(this->template part<Index>()(value));
    } else {
      return curved<Index + 1, Value>(lane_by_lane(this->template part<Index>(), value));
    }
  }
};

namespace core_detail {

template <class Scorer, class... Curves>
struct NameWithoutInstantiating<Consider<Scorer, Curves...>> : NameWithoutInstantiating<Scorer> {};

} // namespace core_detail

} // namespace wits
