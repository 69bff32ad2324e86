// The one formula that turns three categories into a score.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/blend.hpp>

namespace wits::detail {

/// No weight is negative and rounding is monotonic, so a score never falls when a category rises.
/// Fed upper bounds, the same arithmetic therefore gives an upper bound that is exact to the bit.
struct Mix {
  constexpr explicit Mix(tactician::CategoryWeights given)
      : weights{larger(0, given.movement), larger(0, given.target), larger(0, given.action)},
        total{weights.movement + weights.target + weights.action} {
    total = total > 0 ? total : 1;
  }

  template <class Real>
  [[nodiscard]] WITS_INLINE Real score(Real movement, float target, Real action) const {
    return (weighed(weights.movement, movement) + weighed(weights.target, target) +
            weighed(weights.action, action)) /
           total;
  }

  /// A bound of NaN says nothing, so it becomes infinity.
  template <class Real>
  [[nodiscard]] WITS_INLINE Real bound(Real movement, float target, Real action) const {
    return smaller(Real{infinity}, score(movement, target, action));
  }

  template <class Real>
  WITS_INLINE static Real weighed(float weight, Real value) {
    return weight > 0 ? weight * value : Real{0.F};
  }

  tactician::CategoryWeights weights;
  float total;
};

struct Mixes {
  template <class Blend>
  constexpr Mixes(const Blend& blend, tactician::CategoryWeights weights)
      : move{blend.blend(weights, true, false)}, act{blend.blend(weights, false, true)},
        move_and_act{blend.blend(weights, true, true)} {}

  [[nodiscard]] constexpr const Mix& of(bool moves, bool acts) const {
    if (!acts) {
      return move;
    }
    return moves ? move_and_act : act;
  }

  Mix move;
  Mix act;
  Mix move_and_act;
  /// Whether acting from the start is weighed otherwise than acting from elsewhere.
  bool start_differs = act.weights != move_and_act.weights;
};

} // namespace wits::detail
