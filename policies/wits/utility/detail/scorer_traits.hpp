// What the kit can tell of a scorer from its type.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/scorer.hpp>
#include <wits/curves/combinators.hpp>
#include <wits/utility/costly.hpp>
#include <wits/utility/option.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::utility::detail {

template <template <class...> class Template, class... Arguments>
std::type_identity<Template<Arguments...>> find_base(const Template<Arguments...>*);

/// The instance of the template that the policy is, or derives from.
template <class Policy, template <class...> class Template>
using BaseOf =
    typename decltype(detail::find_base<Template>(static_cast<const Policy*>(nullptr)))::type;

template <class Policy, template <class...> class Template>
concept DerivedFrom = requires { typename BaseOf<Policy, Template>; };

struct AnyOperandScore {
  float operator()(const auto& /*operand*/) const { return 0; }
};

template <class Scorer>
using CombineOf = decltype(&Scorer::template combine<float, AnyOperandScore>);

/// Whether the scorer is this stock combinator, or derives from it and keeps its `combine`.
template <class Scorer, template <class...> class Stock>
concept CombinesAs = DerivedFrom<Scorer, Stock> &&
                     std::is_same_v<CombineOf<Scorer>, CombineOf<BaseOf<Scorer, Stock>>>;

/// Whether it is an Option or one of the stock combinators that take no curves.
template <class Scorer>
concept StockCombinator =
    CombinesAs<Scorer, Option> || CombinesAs<Scorer, Sum> || CombinesAs<Scorer, Product> ||
    CombinesAs<Scorer, Mean> || CombinesAs<Scorer, Minimum> || CombinesAs<Scorer, Maximum> ||
    CombinesAs<Scorer, CompensatedProduct> || CombinesAs<Scorer, CompensatedFactors>;

/// How many Costly scorers it holds, not counting one that is inside another.
template <class Scorer>
consteval std::size_t costly_count() {
  if constexpr (SwitchedOff<Scorer> || !(Weighted<Scorer> || Combinator<Scorer>)) {
    return 0;
  } else if constexpr (Weighted<Scorer>) {
    return costly_count<typename Scorer::Subject>();
  } else if constexpr (DerivedFrom<Scorer, Costly>) {
    return 1;
  } else {
    return []<class... Operands>(Set<Operands...> /*operands*/) {
      return (std::size_t{0} + ... + costly_count<Operands>());
    }(typename Scorer::Operands{});
  }
}

template <class Policy>
concept SaysItWorksInLanes = requires { requires Policy::works_in_lanes; };

template <class Considered>
inline constexpr bool curves_work_in_lanes = false;
template <class Scorer, class... Curves>
inline constexpr bool curves_work_in_lanes<Consider<Scorer, Curves...>> =
    (SaysItWorksInLanes<Curves> && ...);

template <class Scorer>
consteval bool combines_in_lanes() {
  if constexpr (CombinesAs<Scorer, Consider>) {
    return curves_work_in_lanes<BaseOf<Scorer, Consider>>;
  } else {
    return StockCombinator<Scorer> || SaysItWorksInLanes<Scorer>;
  }
}

/// Whether each of its curves and combinators is known to compile for Lanes. A template that
/// compiles only for a float cannot be detected, so a game's own must say that they do.
template <class Scorer>
consteval bool works_in_lanes() {
  if constexpr (SwitchedOff<Scorer> || !(Weighted<Scorer> || Combinator<Scorer>)) {
    return true;
  } else if constexpr (Weighted<Scorer>) {
    return works_in_lanes<typename Scorer::Subject>();
  } else {
    return []<class... Operands>(Set<Operands...> /*operands*/) {
      return (combines_in_lanes<Scorer>() && ... && works_in_lanes<Operands>());
    }(typename Scorer::Operands{});
  }
}

} // namespace wits::utility::detail
