// Policies of a game's own that serve any kit.
#pragma once

#include <wits/core.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace recipes {

// [combinator]
template <class Gain, class Loss>
struct Difference : wits::Parts<Gain, Loss> {
  using Operands = wits::Set<Gain, Loss>;

  template <class Value>
  Value combine(const auto& score) const {
    const Value gain = score(this->template part<0>());
    return gain - score(this->template part<1>());
  }
};
// [/combinator]

// [curve]
struct SmoothStep {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  Real operator()(Real x) const {
    x = wits::clamped(x, 0, 1);
    return x * x * (3.F - 2.F * x);
  }
};
// [/curve]

// [selector]
struct SecondBest {
  using Slot = wits::SelectorRole;

  template <class Option>
  struct Selection {
    wits::Choice<Option> first{{}, -wits::infinity}, second{{}, -wits::infinity};

    void offer(const Option& option, float score) {
      if (score > second.score) {
        second = {option, score};
      }
      if (second.score > first.score) {
        std::swap(first, second);
      }
    }
    wits::Result<wits::Choice<Option>> result() const {
      if (first.score == -wits::infinity) {
        return wits::nothing_to_choose;
      }
      return second.score == -wits::infinity ? first : second;
    }
  };

  template <class Option>
  static Selection<Option> selection(wits::Generator& /*generator*/) {
    return {};
  }
};
// [/selector]

// [tracer]
struct VetoLog : wits::NoTracer {
  std::vector<std::string_view> reasons;

  void vetoed(std::string_view reason) { reasons.push_back(reason); }
};
// [/tracer]

} // namespace recipes
