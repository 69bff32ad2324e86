// The score that an offer must reach to make any difference to a selection.
#pragma once

#include <wits/core/math.hpp>
#include <wits/selectors/above.hpp>
#include <wits/selectors/best.hpp>
#include <wits/selectors/random_among_top.hpp>
#include <wits/selectors/random_near_best.hpp>

#include <cstddef>
#include <type_traits>

namespace wits::utility::detail {

/// An offer that it does not admit would change neither the choice nor the generator.
struct WITS_PER_TARGET Cutoff {
  float score = -infinity;
  bool admits_equal = true;

  [[nodiscard]] constexpr bool admits(float offered) const {
    return offered > score || (admits_equal && offered == score);
  }
};

/// Whether the selector takes the first of the highest scores, and ignores every other offer.
template <class Selector>
inline constexpr bool takes_the_highest = std::is_same_v<Selector, Best>;
template <Setting Threshold>
inline constexpr bool takes_the_highest<BestAbove<Threshold>> = true;

/// `of(selection, offers)` gives the cutoff after that many offers. WeightedRandom, Softmax and a
/// game's own selector may take any offer.
template <class Selector>
struct CutoffFor {
  static constexpr Cutoff of(const auto& /*selection*/, std::size_t /*offers*/) { return {}; }
};

template <class Selector>
  requires std::is_same_v<Selector, Best> || std::is_same_v<Selector, BestWithRandomTies>
struct CutoffFor<Selector> {
  static constexpr Cutoff of(const auto& selection, std::size_t /*offers*/) {
    const auto best = selection.result();
    return best ? Cutoff{best->score, std::is_same_v<Selector, BestWithRandomTies>} : Cutoff{};
  }
};

template <Setting Threshold>
struct CutoffFor<BestAbove<Threshold>> {
  static constexpr Cutoff of(const auto& selection, std::size_t /*offers*/) {
    const auto best = selection.result();
    return best ? Cutoff{best->score, false} : Cutoff{selection.threshold()};
  }
};

template <Setting Threshold>
struct CutoffFor<FirstAbove<Threshold>> {
  static constexpr Cutoff of(const auto& selection, std::size_t /*offers*/) {
    return selection.result() ? Cutoff{infinity, false} : Cutoff{selection.threshold()};
  }
};

template <Setting Tolerance>
struct CutoffFor<RandomNearBest<Tolerance>> {
  static constexpr Cutoff of(const auto& selection, std::size_t /*offers*/) {
    return {selection.threshold()};
  }
};

template <std::size_t Count>
struct CutoffFor<RandomAmongTop<Count>> {
  static constexpr Cutoff of(const auto& selection, std::size_t offers) {
    return offers < Count ? Cutoff{} : Cutoff{selection.threshold(), false};
  }
};

} // namespace wits::utility::detail
