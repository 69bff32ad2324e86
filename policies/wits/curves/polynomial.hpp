// Powers and roots.
#pragma once

#include <wits/curves/curve.hpp>
#include <wits/curves/linear.hpp>

namespace wits {

/// `Slope * |x - Centre| ^ Exponent + Intercept`. The exponent need not be whole.
template <Setting Exponent, Setting Slope = 1, Setting Intercept = 0, Setting Centre = 0>
struct Polynomial : Parts<Linear<Slope, Intercept>, Parameter<parameter::Exponent, Exponent>,
                          Parameter<parameter::Centre, Centre>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    const float centre = this->template get<parameter::Centre>();
    x = clamped(x, 0, 1);
    const Real distance = centre == 0 ? x : larger(x - centre, centre - x);
    return this->template part<0>().of_fraction(raised(distance));
  }

private:
  template <class Real>
  [[nodiscard]] WITS_INLINE constexpr Real raised(Real x) const {
    const float exponent = this->template get<parameter::Exponent>();
    if (exponent == 1) {
      return x;
    }
    if (exponent == 2) {
      return x * x;
    }
    if (exponent == 3) {
      return x * x * x;
    }
    if (exponent == 4) {
      return (x * x) * (x * x);
    }
    return raised_to_any(x, exponent);
  }

  template <class Real>
  WITS_PER_TARGET static constexpr Real raised_to_any(Real x, float exponent) {
    if (exponent == 0.5F) {
      return square_root(x);
    }
    return select(x > 0.F, exponential(exponent * logarithm(x)), x);
  }
};

} // namespace wits
