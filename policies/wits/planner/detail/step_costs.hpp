// What each step costs the actor: the ground, a wait for a bystander, and danger.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/walk.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace wits::planner::detail {

/// All its results are in ticks. `Danger` is NoDanger, or gives a cell's danger in action points.
template <class Danger>
class WITS_PER_TARGET StepCosts {
public:
  static constexpr bool has_danger = !std::is_same_v<Danger, NoDanger>;

  StepCosts(const WalkRules& rules, int least_walk_cost, const Danger& danger)
      : bystanders_{rules.bystanders}, danger_{danger},
        cheapest_straight_{(std::max)(detail::ticks_of(least_walk_cost, straight_ticks), 1U)},
        cheapest_diagonal_{(std::max)(detail::ticks_of(least_walk_cost, diagonal_ticks), 1U)},
        wait_{ticks_within(rules.wait)}, dearest_step_{ticks_within(rules.turn_points)} {
    for (const Piece& piece : bystanders_) {
      occupied_[row_of(piece.cell)] |= bit_of(piece.cell);
    }
  }

  /// The part that the ground asks. It is never 0, so a route has no loop.
  [[nodiscard]] WITS_INLINE std::uint32_t ground(auto walk_cost, int length) const {
    return (std::max)(detail::ticks_of(walk_cost, length), cheapest(length));
  }

  [[nodiscard]] WITS_INLINE std::uint32_t cheapest(int length) const {
    return length == straight_ticks ? cheapest_straight_ : cheapest_diagonal_;
  }

  /// Whether a whole turn pays for a step. If not, the unit could never take it.
  [[nodiscard]] WITS_INLINE bool fits_a_turn(std::uint32_t step) const {
    return step <= dearest_step_;
  }

  [[nodiscard]] WITS_INLINE bool has_bystander(Cell cell) const {
    return (occupied_[row_of(cell)] & bit_of(cell)) != 0 && any_stands_at(bystanders_, cell);
  }

  [[nodiscard]] WITS_INLINE std::uint32_t danger([[maybe_unused]] Cell cell) const {
    if constexpr (has_danger) {
      const float points = danger_(cell);
      return points > 0 ? detail::ticks_of(smaller(points, most_points), straight_ticks) : 0;
    } else {
      return 0;
    }
  }

  /// What entering the cell costs beside its ground.
  [[nodiscard]] WITS_INLINE std::uint32_t toll(Cell cell) const {
    return (has_bystander(cell) ? wait_ : 0) + danger(cell);
  }

  /// Notes in the field each neighbour to which this cell is a better way, and calls
  /// `open(neighbour, its ticks, the step's ticks)`.
  WITS_INLINE void relax(auto& field, Cell from, const auto& open) const {
    const std::uint64_t walked = field[field.index(from)];
    field.for_each_step(from,
                        [&](Cell to, std::size_t at, auto cost, int length) WITS_INLINE_LAMBDA {
                          std::uint32_t step = ground(cost, length);
                          if (walked + step < field[at] && fits_a_turn(step)) {
                            step += toll(to);
                            if (walked + step < field[at]) {
                              open(to, field[at] = static_cast<std::uint32_t>(walked + step), step);
                            }
                          }
                        });
  }

private:
  static constexpr float most_points = 16'000; // More than any step, and exact in ticks.

  /// The most ticks that these action points pay for.
  static std::uint32_t ticks_within(float points) {
    const std::uint32_t ticks = detail::ticks_of(smaller(points, most_points), straight_ticks);
    if (points_of(ticks) > points) {
      return ticks - 1;
    }
    return points_of(ticks + 1) <= points ? ticks + 1 : ticks;
  }

  WITS_INLINE static unsigned row_of(Cell cell) { return static_cast<unsigned>(cell.y) % 32; }
  WITS_INLINE static std::uint32_t bit_of(Cell cell) {
    return 1U << static_cast<unsigned>(cell.x) % 32;
  }

  std::span<const Piece> bystanders_;
  /// The bystanders' cells, wrapped to 32 by 32. It rules out most cells at once.
  std::array<std::uint32_t, 32> occupied_{};
  Danger danger_;
  std::uint32_t cheapest_straight_;
  std::uint32_t cheapest_diagonal_;
  std::uint32_t wait_;
  std::uint32_t dearest_step_;
};

} // namespace wits::planner::detail
