// Straight lines.
#pragma once

#include <wits/curves/curve.hpp>

namespace wits {

/// `Slope * x + Intercept`.
template <Setting Slope = 1, Setting Intercept = 0>
struct Linear
    : Parts<Parameter<parameter::Slope, Slope>, Parameter<parameter::Intercept, Intercept>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    return of_fraction(clamped(x, 0, 1));
  }

  /// For an x that is known to be from 0 to 1.
  template <class Real>
  [[nodiscard]] WITS_INLINE constexpr Real of_fraction(Real x) const {
    const Real y =
        this->template get<parameter::Slope>() * x + this->template get<parameter::Intercept>();
    if constexpr (stays_inside) {
      return y;
    } else {
      return clamped(y, 0, 1);
    }
  }

private:
  static constexpr bool stays_inside =
      !Slope.is_tunable && !Intercept.is_tunable &&
      Bounds{0, 1}.contains(Intercept.number.value()) &&
      Bounds{0, 1}.contains(Slope.number.value() + Intercept.number.value());
};

using OneMinus = Linear<-1, 1>;

/// Turns the game's units into 0 at `From` and 1 at `To`, which may be the smaller of the two.
/// If they are equal it gives 0 below them and 1 from there on.
template <Setting From, Setting To>
struct Rescale : Parts<Parameter<parameter::From, From>, Parameter<parameter::To, To>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    const float from = this->template get<parameter::From>();
    const float span = this->template get<parameter::To>() - from;
    if (span == 0) {
      return select(x < from, Real{0.F}, select(x >= from, Real{1.F}, x));
    }
    return clamped((x - from) / span, 0, 1);
  }
};

} // namespace wits
