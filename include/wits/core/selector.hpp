// What a selector is. The stock ones are in <wits/selectors.hpp>.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/result.hpp>
#include <wits/core/role.hpp>

#include <concepts>
#include <limits>

namespace wits {

template <class Option>
struct Choice {
  Option option{};
  float score = 0;

  friend constexpr bool operator==(const Choice&, const Choice&) = default;
};

/// One selection under way. It is offered options one by one. A kit offers a game's own selector
/// none that scored NaN or minus infinity, and the stock ones never pick those.
template <class Selection, class Option>
concept SelectionOf = requires(Selection selection, const Option& option) {
  selection.offer(option, 0.F);
  { selection.result() } -> std::same_as<Result<Choice<Option>>>;
};

/// A selector has `template <class Option> auto selection(Generator&)`, which gives a SelectionOf.
/// With `using Slot = SelectorRole`, With<...> swaps it for the selector already listed.
WITS_DEFINE_ROLE(SelectorRole, selection);

/// `best - tolerance * |best|`: the least score that is near the best. If the best is infinite, so
/// is that score.
constexpr float lowest_near_best(float best, float tolerance) {
  constexpr float lowest = std::numeric_limits<float>::lowest();
  return is_finite(best) ? larger(lowest, best - tolerance * larger(best, -best)) : best;
}

inline constexpr Error nothing_to_choose{Problem::no_option,
                                         "no option was legal and had a usable score"};

} // namespace wits
