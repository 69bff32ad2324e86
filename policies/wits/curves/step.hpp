// The curve with two values.
#pragma once

#include <wits/curves/curve.hpp>

namespace wits {

/// `Before` while x is below `Edge`, and `After` from there on.
template <Setting Edge, Setting Before = 0, Setting After = 1>
struct StepAt : Parts<Parameter<parameter::Edge, Edge>, Parameter<parameter::Before, Before>,
                      Parameter<parameter::After, After>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    const float edge = this->template get<parameter::Edge>();
    x = clamped(x, 0, 1);
    return select(x < edge, Real{this->template get<parameter::Before>()},
                  select(x >= edge, Real{this->template get<parameter::After>()}, x));
  }
};

} // namespace wits
