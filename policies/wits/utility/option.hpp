// Something that an agent can do, and all that bears on whether it should.
#pragma once

#include <wits/core/ai.hpp>
#include <wits/core/combinators.hpp>
#include <wits/core/role.hpp>
#include <wits/utility/knobs.hpp>

namespace wits {
namespace utility {

/// `measure(agent)` or `measure(agent, target)` gives a number.
WITS_DEFINE_ROLE(InputRole, measure);
/// `allows(agent)` or `allows(agent, target)` is false to veto.
WITS_DEFINE_ROLE(FilterRole, allows);
/// `targets(agent)` gives any range. With `identify(target)` too, a target is known by that whole
/// number instead of by its place in the range.
WITS_DEFINE_ROLE(SourceRole, targets);

namespace detail {

/// Holds for the scorers whose product is the score of an Option.
struct IsFactor {
  template <class Policy>
  static constexpr bool holds =
      InputRole::holds<Policy> || (LeavesOf<Policy>::size == 0 && !KitKnob<Policy>);
};

template <class Policy>
consteval bool fits_in_an_option() {
  static_assert(IsFactor::holds<Policy> || KitKnob<Policy> || FilterRole::has_function<Policy> ||
                    SourceRole::has_function<Policy>,
                "wits: in an Option, an input needs a function named `measure`, a filter `allows`, "
                "and a source of targets `targets`: check its spelling, or remove it if it is for "
                "another kit");
  return true;
}

template <class... Policies>
consteval bool fit_in_an_option(Set<Policies...> /*flat*/) {
  return (fits_in_an_option<Policies>() && ...);
}

/// Holds an Option's policies. The Option is not itself an Ai, as a list flattens any Ai in it.
template <class... Policies>
struct OptionBody : Ai<OptionBody, Policies...> {
  static_assert(detail::fit_in_an_option(Flattened<Policies...>{}));
  static_assert(Matching<SourceRole, Policies...>::size <= 1,
                "wits: an Option lists two sources of targets: keep one, or join their ranges");
};

} // namespace detail
} // namespace utility

/// Derive a named struct from it. It lists, in any order, scorers, filters, knobs and at most one
/// source of targets. Its score is the product of its scorers, and 1 if it has none.
template <class... Policies>
struct Option : Parts<utility::detail::OptionBody<Policies...>> {
  using Body = utility::detail::OptionBody<Policies...>;
  using Operands = Matching<utility::detail::IsFactor, Policies...>;

  static constexpr kit::Join joins_by = kit::Join::product;

  template <class... Added>
  using With = typename Set<Policies...>::template With<Added...>::template Into<Option>;
  template <class... Removed>
  using Without = typename Set<Policies...>::template Without<Removed...>::template Into<Option>;

  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    const auto factors =
        this->template part<0>().template gather<utility::detail::IsFactor, Product>();
    return factors.template combine<Value>(score);
  }
};

} // namespace wits
