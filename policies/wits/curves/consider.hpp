// A consideration: a scorer seen through curves.
#pragma once

#include <wits/core/combinators.hpp>
#include <wits/core/config.hpp>
#include <wits/core/parts.hpp>

namespace wits {

/// One curve after another. A curve that takes only a float is called lane by lane.
template <class... Curves>
struct CurveChain : Parts<Curves...> {
  template <class Real>
  WITS_INLINE constexpr Real operator()(Real x) const {
    wits::for_each_part(*this, [&x](const auto& curve) {
      if constexpr (requires { curve(x); }) {
        x = curve(x);
      } else {
        x = lane_by_lane(curve, x);
      }
    });
    return x;
  }
};

/// The scorer's value passed through each curve in turn. It has the scorer's name.
template <class Scorer, class... Curves>
using Consider = Curved<Scorer, CurveChain<Curves...>>;

} // namespace wits
