// The one formula that turns three categories into a score.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/tactician/blend.hpp>

namespace wits::tactician::detail {

/// No weight is negative and rounding is monotonic, so a score never falls when a category rises.
/// Fed upper bounds, the same arithmetic therefore gives an upper bound that is exact to the bit.
struct CategoryBlend {
  WITS_INLINE constexpr explicit CategoryBlend(CategoryWeights given)
      : weights{larger(0, given.movement), larger(0, given.target), larger(0, given.action)},
        total{weights.movement + weights.target + weights.action} {
    total = total > 0 ? total : 1;
  }

  template <class Real>
  [[nodiscard]] WITS_INLINE Real score(Real movement, float target, Real action) const {
    return sum(movement, target, action) / total;
  }

  template <class Real>
  [[nodiscard]] WITS_INLINE Real sum(const Real& movement, float target, const Real& action) const {
    return weighed(weights.movement, movement) + weighed(weights.target, target) +
           weighed(weights.action, action);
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

  CategoryWeights weights;
  float total;
};

/// A blend for each kind of bundle.
struct CategoryBlends {
  /// If `always_moves`, acting from the start counts as a move too, as the unit may then move on.
  template <class Blend>
  WITS_INLINE constexpr CategoryBlends(const Blend& blend, CategoryWeights weights,
                                       bool always_moves = false)
      : move{blend.blend(weights, true, false)}, act{blend.blend(weights, always_moves, true)},
        move_and_act{blend.blend(weights, true, true)} {}

  [[nodiscard]] WITS_INLINE constexpr const CategoryBlend& of(bool moves, bool acts) const {
    if (!acts) {
      return move;
    }
    return moves ? move_and_act : act;
  }

  CategoryBlend move;
  CategoryBlend act;
  CategoryBlend move_and_act;
  /// Whether acting from the start is weighed otherwise than acting from elsewhere.
  bool start_differs = act.weights != move_and_act.weights;
};

} // namespace wits::tactician::detail
