// Counts a decision's work. The count is the same at every width of lanes, so a limit on it ends
// every platform's search on the same bundle.
#pragma once

#include <wits/core/config.hpp>

#include <cstddef>

namespace wits::tactician::detail {

/// A unit of work is about one look at one victim.
class Effort {
public:
  /// Begins a step, and gives false once the limit has been reached.
  WITS_INLINE bool begin_step() {
    spent_ = spent_on_ways_ = 0;
    is_paused = false;
    return steps++ < limit;
  }

  WITS_INLINE void note(std::size_t units) { spent_ += units; }

  /// Whether more work may begin in this step. If not, the search has paused.
  WITS_INLINE bool allows(std::size_t units) {
    is_paused = is_paused || spent_ >= units_in_a_step;
    spent_ += units;
    return !is_paused;
  }

  /// The same for a way to move on by. Ways have a share of their own, so that a search which must
  /// redo some work to come back to one still gets further in each step.
  WITS_INLINE bool allows_way(std::size_t units) {
    is_paused = is_paused || spent_on_ways_ >= units_in_a_step;
    spent_on_ways_ += units;
    return !is_paused;
  }

  std::size_t steps = 0;
  std::size_t limit = ~std::size_t{0};
  bool is_paused = false; ///< The last call stopped early, and must be made again in a new step.

private:
  static constexpr std::size_t units_in_a_step = 2048;

  std::size_t spent_ = 0;
  std::size_t spent_on_ways_ = 0;
};

} // namespace wits::tactician::detail
