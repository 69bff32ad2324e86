// The S-shaped curve and its inverse.
#pragma once

#include <wits/curves/curve.hpp>

#include <numbers>

namespace wits {

/// `1 / (1 + e ^ (-Steepness * (x - Midpoint)))`. It nears 0 and 1, and need not reach them.
template <Setting Steepness = 10, Setting Midpoint = 0.5>
struct Logistic
    : Parts<Parameter<parameter::Steepness, Steepness>, Parameter<parameter::Midpoint, Midpoint>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    const float rate = this->template get<parameter::Steepness>() * std::numbers::log2e_v<float>;
    const float midpoint = this->template get<parameter::Midpoint>();
    // In two factors, so that curves of one steepness on one input share the costly one.
    const float shift = binary_exponential(rate * (midpoint - 0.5F));
    return 1.F / (1.F + shift * binary_exponential(rate * (0.5F - clamped(x, 0, 1))));
  }
};

/// `Midpoint + ln(x / (1 - x)) / Steepness`, which undoes Logistic. It is exactly 0 at 0 and 1 at
/// 1, or the reverse if the steepness is negative. With no steepness it is a step at one half.
template <Setting Steepness = 10, Setting Midpoint = 0.5>
struct Logit
    : Parts<Parameter<parameter::Steepness, Steepness>, Parameter<parameter::Midpoint, Midpoint>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    constexpr float least = 1e-30F;
    const float steepness = this->template get<parameter::Steepness>();
    const float divisor = steepness < 0 ? smaller(steepness, -least) : larger(steepness, least);
    x = clamped(x, 0, 1);
    // logarithm() stops at -86.6 and 86.6. That is past any steepness, so the ends are exact.
    const Real odds = select(x == 1.F, Real{infinity}, x / larger(1.F - x, Real{least}));
    return clamped(this->template get<parameter::Midpoint>() + logarithm(odds) / divisor, 0, 1);
  }
};

} // namespace wits
