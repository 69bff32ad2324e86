// Inputs and filters that are too slow to ask about every target.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/utility/option.hpp>

namespace wits {

/// Like Consider, but the scorer is measured only where the option could still be picked. Its value
/// is clamped to 0 to 1, which bounds the option's score before it is measured.
template <class Scorer, class... Curves>
struct Costly : Consider<Scorer, Curves...> {
  static_assert(!utility::FilterRole::has_function<Scorer>,
                "wits: Costly takes either a filter alone, or an input and its curves: remove the "
                "curves, or put `allows` and `measure` in separate structs");

  template <class Value, class Score>
  [[nodiscard]] WITS_INLINE constexpr Value combine(const Score& score) const {
    return clamped(Consider<Scorer, Curves...>::template combine<Value>(score), 0, 1);
  }
};

/// A costly filter is asked after the cheap inputs, and only where the option could still be
/// picked.
template <class Filter>
  requires(utility::FilterRole::has_function<Filter> && !utility::InputRole::has_function<Filter>)
struct Costly<Filter> : Filter {
  using NamedAfter = Filter;
};

} // namespace wits
