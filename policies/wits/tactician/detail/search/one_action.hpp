// The search's part for a turn of one move and one skill. Those for longer turns are in turns/.
#pragma once

#include <wits/tactician/detail/search/block_scores.hpp>
#include <wits/tactician/detail/search/place_bounds.hpp>

#include <cstddef>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class OneAction {
public:
  static constexpr bool may_pause = false;  ///< Whether score() may need more than one step.
  static constexpr bool finds_best = false; ///< Whether it has best(), for all blocks at once.

  static constexpr std::size_t scratch_size(const Capacity& /*most*/) { return 0; }

  OneAction(Table& table, const Evaluator& evaluator, Scratch& /*scratch*/)
      : table_{table}, evaluator_{evaluator} {}

  /// Called once every position has its movement value.
  static void open() {}

  /// Called once every pair is built, and again until it gives true.
  static bool prepare() { return true; }

  /// Fills a pair's row of bounds.
  WITS_INLINE void bound(std::size_t pair) { detail::bound_closely(table_, evaluator_, pair); }

  /// The block's movement values are exact.
  WITS_INLINE BlockScores score(std::size_t pair, std::size_t block, float floor) {
    return detail::score_block(table_, evaluator_, table_.pairs[pair], block, floor);
  }

protected:
  Table& table_;
  const Evaluator& evaluator_;
};

} // namespace wits::tactician::detail
