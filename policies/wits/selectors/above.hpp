// Selectors that would rather pick nothing than a poor option.
#pragma once

#include <wits/core/generator.hpp>
#include <wits/core/math.hpp>
#include <wits/core/parts.hpp>
#include <wits/core/result.hpp>
#include <wits/core/selector.hpp>
#include <wits/core/weight.hpp>

namespace wits {
namespace parameter {
struct Threshold {};
} // namespace parameter

namespace detail {

template <Setting Least, bool KeepsFirst>
struct AboveThreshold : Parts<Parameter<parameter::Threshold, Least>> {
  using Slot = SelectorRole;

  template <class Option>
  struct WITS_PER_TARGET Selection {
    float least = 0;
    Choice<Option> held{{}, -infinity};

    constexpr void offer(const Option& option, float score) {
      if (score >= least && (KeepsFirst ? held.score < least : held.score < score)) {
        held = {option, score};
      }
    }

    [[nodiscard]] constexpr float threshold() const { return least; }

    [[nodiscard]] constexpr Result<Choice<Option>> result() const {
      if (held.score >= least) {
        return held;
      }
      return Error{Problem::no_option, "no legal option's score reached the threshold"};
    }
  };

  template <class Option>
  constexpr Selection<Option> selection(Generator& /*generator*/) const {
    return {this->template get<parameter::Threshold>()};
  }
};

} // namespace detail

/// The first option offered that scores at least `Threshold`.
template <Setting Threshold>
struct FirstAbove : detail::AboveThreshold<Threshold, true> {};

/// The highest score, if it is at least `Threshold`. A tie goes to the first that was offered.
template <Setting Threshold>
struct BestAbove : detail::AboveThreshold<Threshold, false> {};

} // namespace wits
