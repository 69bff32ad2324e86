// Policies of a game's own that serve any kit.
#pragma once

#include <wits/core.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace recipes {

using namespace wits;

// [combinator]
template <class Gain, class Loss>
struct Difference : Parts<Gain, Loss> {
  using Operands = Set<Gain, Loss>;

  template <class Value>
  Value combine(const auto& score) const {
    const Value gain = score(this->template part<0>());
    return gain - score(this->template part<1>());
  }
};
// [/combinator]

// [curve]
struct SmoothStep {
  template <class Real>
  Real operator()(Real x) const {
    x = clamped(x, 0, 1);
    return x * x * (3.F - 2.F * x);
  }
};
// [/curve]

// [selector]
struct SecondBest {
  using Slot = SelectorRole;

  template <class Option>
  struct Selection {
    Choice<Option> first{{}, -infinity}, second{{}, -infinity};

    void offer(const Option& option, float score) {
      if (score > second.score) { // never true of NaN
        second = {option, score};
      }
      if (second.score > first.score) {
        std::swap(first, second);
      }
    }
    Result<Choice<Option>> result() const {
      if (first.score == -infinity) {
        return nothing_to_choose;
      }
      return second.score == -infinity ? first : second;
    }
  };

  template <class Option>
  static Selection<Option> selection(Generator& /*generator*/) {
    return {};
  }
};
// [/selector]

// [tracer]
struct VetoLog : NoTracer {
  std::vector<std::string_view> reasons;

  void vetoed(std::string_view reason) { reasons.push_back(reason); }
};
// [/tracer]

} // namespace recipes
