// A game's own grid, as a graph that the board's search can walk.
#pragma once

#include <wits/board/detail/blocks.hpp>
#include <wits/board/detail/flood.hpp>
#include <wits/board/detail/goals.hpp>
#include <wits/board/detail/routes.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/walk.hpp>
#include <wits/planner/facts.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::planner::detail {

/// Whether a cell of this cost can be walked on.
constexpr bool walkable(auto cost) { return cost > 0 && cost <= 10'000; }

/// It asks the game about each cell when a search comes to it, as the grid may change between two
/// decisions. `Grid` is a reference, unless the scene gives its grid by value.
template <class Grid, int Neighbours, bool HasBodies>
class WITS_PER_TARGET GridGraph {
  using Cost = decltype(+fact::walk_cost(std::declval<Grid>(), 0, 0));

public:
  /// An action point is 985 ticks, as 1393 / 985 is the root of 2 to six places.
  static constexpr Ticks point = 985;
  static constexpr Ticks diagonal = 1393;
  static constexpr unsigned bucket_bits = 7;
  static constexpr bool is_grid = true;
  static constexpr bool has_diagonals = Neighbours == 8;
  static constexpr bool has_whole_costs = std::is_integral_v<Cost>;

  GridGraph(Grid grid, int body_size)
      : grid_{std::forward<Grid>(grid)}, size_{body_size},
        box_{Box::of_size(static_cast<int>(fact::columns(grid_)),
                          static_cast<int>(fact::rows(grid_)))} {
    if (!is_large() && box_.last.x > 0 && box_.last.y > 0) {
      inner_ = {static_cast<unsigned>(box_.last.x - 1), static_cast<unsigned>(box_.last.y - 1)};
    }
  }

  [[nodiscard]] const Box& box() const { return box_; }

  /// Whole costs are 1 at least. Of others nothing is known before fill().
  [[nodiscard]] bool knows_least_steps() const { return least_ > 0; }
  [[nodiscard]] board::detail::LeastSteps least_steps() const {
    const Ticks straight = ticks_of(least_, point);
    return {straight,
            (std::min)(has_diagonals ? ticks_of(least_, diagonal) : unreached, 2 * straight)};
  }

  WITS_INLINE unsigned steps(Cell from, std::array<Ticks, 8>& ticks) const {
    if (static_cast<unsigned>(from.x - 1) >= inner_.x ||
        static_cast<unsigned>(from.y - 1) >= inner_.y) {
      return steps_with_care(from, ticks);
    }
    return steps_by(from, ticks, [&](Cell cell) WITS_INLINE_LAMBDA { return given_cost(cell); });
  }

  /// Both cells must be on the grid.
  [[nodiscard]] WITS_NOINLINE Ticks step(Cell from, unsigned direction) const {
    const Cell to = board::detail::neighbour(from, direction);
    if (board::detail::is_straight(direction)) {
      return entering(to).straight;
    }
    const bool passes = has_diagonals && admits({from.x, to.y}) && admits({to.x, from.y});
    return passes ? entering(to).diagonal : unreached;
  }

  [[nodiscard]] WITS_INLINE board::detail::StepsOnto entering(Cell cell) const {
    const Cost cost = cost_inside(cell);
    if (!walkable(cost)) {
      return {unreached, unreached};
    }
    return {ticks_of(cost, point), ticks_of(cost, diagonal)};
  }

  /// The cell must be on the grid.
  [[nodiscard]] WITS_INLINE bool admits(Cell cell) const { return walkable(cost_inside(cell)); }

  static constexpr std::size_t link_count() { return 0; }
  static void for_each_link(Cell /*from*/, const auto& /*visit*/) {}

  static constexpr std::size_t fill_size(const Box& box) {
    return Scratch::padded(2 * board::detail::BlockWindow{box}.blocks().grown(1).cells() *
                           sizeof(Bits));
  }

  /// Reads the whole grid, and fills all that can be reached by steps no dearer than this. It also
  /// finds the least cost of a cell.
  WITS_NOINLINE void fill(board::detail::Flood& flood, Ticks dearest_step, Scratch scratch) {
    using namespace board::detail;
    const Box blocks = BlockWindow{box_}.blocks();
    const std::ptrdiff_t stride = blocks.columns() + 2;
    const std::span<Bits> words = scratch.take<Bits>(2 * blocks.grown(1).cells());
    std::fill(words.begin(), words.end(), 0);
    Bits* const enterable = words.data() + stride + 1;
    Bits* const corners = enterable + words.size() / 2;
    Cost least = 10'000;
    blocks.for_each_cell([&](Cell block) {
      Bits dear = 0;
      const Bits open = read_block(block, dearest_step, least, dear);
      enterable[block.y * stride + block.x] = open & ~dear;
      corners[block.y * stride + block.x] = open;
      flood.close(block, ~open | dear);
    });
    least_ = least;
    flood.fill([&](Cell block) {
      const Bits* const at = corners + block.y * stride + block.x;
      const Bits up = *at << 8U | at[-stride] >> 56U;
      const Bits down = *at >> 8U | at[stride] << 56U;
      const Bits left = (*at << 1U & ~left_column) | (at[-1] & right_column) >> 7U;
      const Bits right = (*at >> 1U & ~right_column) | (at[1] & left_column) << 7U;
      const Bits both = has_diagonals ? ~Bits{0} : 0;
      return BlockSteps{up & left & both,   up,   up & right & both,  left, right,
                        down & left & both, down, down & right & both};
    });
    blocks.for_each_cell(
        [&](Cell block) { flood.open(block, ~enterable[block.y * stride + block.x]); });
  }

private:
  using Bits = board::detail::Bits;

  /// A step never takes 0, so a route has no loop.
  WITS_INLINE static Ticks ticks_of(Cost cost, Ticks length) {
    if constexpr (has_whole_costs) {
      return static_cast<Ticks>(cost) * length;
    } else {
      return (std::max)(static_cast<Ticks>((walkable(cost) ? cost : 0) * static_cast<Cost>(length)),
                        Ticks{1});
    }
  }

  [[nodiscard]] bool is_large() const { return HasBodies && size_ > 1; }
  [[nodiscard]] WITS_INLINE Cost given_cost(Cell cell) const {
    return +fact::walk_cost(grid_, cell.x, cell.y);
  }
  [[nodiscard]] WITS_INLINE Cost cost_inside(Cell cell) const {
    return is_large() ? cost_anywhere(cell) : given_cost(cell);
  }

  /// The cost of the dearest cell under the body, or 0 if it does not fit.
  [[nodiscard]] WITS_NOINLINE Cost cost_anywhere(Cell cell) const {
    Cost dearest = 0;
    const bool is_barred = board::Body{cell, HasBodies ? size_ : 1}.any_cell([&](Cell each) {
      const Cost cost = box_.contains(each) ? given_cost(each) : 0;
      dearest = (std::max)(dearest, cost);
      return !walkable(cost);
    });
    return is_barred ? 0 : dearest;
  }

  WITS_NOINLINE unsigned steps_with_care(Cell from, std::array<Ticks, 8>& ticks) const {
    return steps_by(from, ticks, [&](Cell cell) { return cost_anywhere(cell); });
  }

  WITS_INLINE static unsigned steps_by(Cell from, std::array<Ticks, 8>& ticks,
                                       const auto& cost_of) {
    using namespace board::detail;
    const auto go = [&](unsigned direction) WITS_INLINE_LAMBDA {
      const Cost cost = cost_of(neighbour(from, direction));
      ticks[direction] = ticks_of(cost, is_straight(direction) ? point : diagonal);
      return unsigned{walkable(cost)};
    };
    const unsigned up = go(north);
    const unsigned left = go(west);
    const unsigned right = go(east);
    const unsigned down = go(south);
    const unsigned straight = up << north | left << west | right << east | down << south;
    if constexpr (has_diagonals) {
      return straight | (up & left & go(north_west)) << north_west |
             (up & right & go(north_east)) << north_east |
             (down & left & go(south_west)) << south_west |
             (down & right & go(south_east)) << south_east;
    } else {
      return straight;
    }
  }

  /// The cells that can be walked on. It lowers `least` to their least cost, and gives `dear` those
  /// that cost more than any step may.
  WITS_INLINE Bits read_block(Cell block, Ticks dearest_step, Cost& least, Bits& dear) const {
    const Cell corner = board::detail::cell_in(block, 0);
    std::array<Cost, 64> costs;
    if (is_large() || !box_.contains({corner.x + 7, corner.y + 7})) {
      for (unsigned bit = 0; bit < 64; ++bit) {
        costs[bit] = cost_anywhere(board::detail::cell_in(block, bit));
      }
    } else {
      for (unsigned row = 0; row < 8; ++row) {
        [&]<int... Column>(std::integer_sequence<int, Column...>) WITS_INLINE_LAMBDA {
          const int y = corner.y + static_cast<int>(row);
          ((costs[8 * row + Column] = given_cost({corner.x + Column, y})), ...);
        }(std::make_integer_sequence<int, 8>{});
      }
    }
    // The compiler can run this loop in lanes, as it could not if it gathered bits.
    std::array<std::uint8_t, 64> flags;
    Cost lowest = least;
    int any_flags = 0;
    for (std::size_t each = 0; each < 64; ++each) {
      const Cost cost = costs[each];
      const int is_open = int{cost > 0} & int{cost <= 10'000};
      const Cost bounded = is_open != 0 ? cost : Cost{10'000};
      lowest = bounded < lowest ? bounded : lowest;
      const int flag = is_open + 2 * (is_open & int{ticks_of(bounded, point) > dearest_step});
      flags[each] = static_cast<std::uint8_t>(flag);
      any_flags |= flag;
    }
    least = lowest;
    dear = any_flags > 1 ? board::detail::gathered(flags, 1) : 0;
    return board::detail::gathered(flags, 0);
  }

  Grid grid_;
  int size_;
  Box box_;
  /// The size of the part of the grid whose neighbours can be read with no test.
  struct {
    unsigned x = 0;
    unsigned y = 0;
  } inner_;
  Cost least_ = has_whole_costs ? 1 : 0;
};

} // namespace wits::planner::detail
