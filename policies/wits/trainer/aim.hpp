// Choosing the target of an aimed move.
#pragma once

#include <wits/core/math.hpp>
#include <wits/selectors/best.hpp>
#include <wits/trainer/roles.hpp>

#include <cstddef>
#include <cstdint>

namespace wits {
namespace trainer {

/// A move's target and its score there. Minus infinity means that the move is no option.
template <class Member>
struct Aimed {
  Member target;
  float score;
};

} // namespace trainer

/// The default AimRole. `targets` is never empty, and a lone target costs no draw.
struct RandomTarget {
  using Slot = trainer::AimRole;

  template <class View>
  static trainer::Aimed<typename View::Member>
  aim(const View& view, const typename View::Lineup& targets, const auto& score_on) {
    const auto count = static_cast<std::uint32_t>(targets.size());
    const auto& target = targets[count == 1 ? 0 : view.generator().below(count)];
    return {target, score_on(target)};
  }
};

/// Aims at the target on which the move scores best. Equals have the same chance.
struct CanChooseTarget {
  using Slot = trainer::AimRole;

  template <class View>
  static trainer::Aimed<typename View::Member>
  aim(const View& view, const typename View::Lineup& targets, const auto& score_on) {
    auto selection = BestWithRandomTies::selection<std::size_t>(view.generator());
    for (std::size_t index = 0; index < targets.size(); ++index) {
      selection.offer(index, score_on(targets[index]));
    }
    const auto best = selection.result();
    return {targets[best ? best->option : 0], best ? best->score : -infinity};
  }
};

} // namespace wits
