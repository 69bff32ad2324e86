// The curve with one peak.
#pragma once

#include <wits/curves/curve.hpp>

namespace wits {

/// `e ^ (-z * z / 2)`, where `z = (x - Centre) / Width`, and exactly 0 past eight widths.
/// With no width it is 1 at the centre alone.
template <Setting Centre = 0.5, Setting Width = 0.15>
struct Bell : Parts<Parameter<parameter::Centre, Centre>, Parameter<parameter::Width, Width>> {
  static constexpr bool works_in_lanes = true;

  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    const float width = larger(this->template get<parameter::Width>(), 1e-18F);
    const Real z = (clamped(x, 0, 1) - this->template get<parameter::Centre>()) / width;
    return select(z * z > 64.F, Real{0.F}, exponential(-0.5F * (z * z)));
  }
};

} // namespace wits
