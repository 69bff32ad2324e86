// The search's part for a turn of a move, one skill and a second move.
//
// A position's value for acting starts as a bound, and its end is looked for only while it could
// win.
#pragma once

#include <wits/tactician/detail/search/one_action.hpp>
#include <wits/tactician/detail/turns/ends.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

template <class Table, class Evaluator>
class ActThenMove : public OneAction<Table, Evaluator> {
  using Base = OneAction<Table, Evaluator>;
  using Base::evaluator_, Base::table_;
  using Ends = std::conditional_t<GamePricesWays<Table>, PricedEnds<Table, Evaluator>,
                                  StraightEnds<Table, Evaluator>>;

public:
  static constexpr bool may_pause = true;

  static constexpr std::size_t scratch_size(const Capacity& most) {
    ByteCount count;
    static_cast<void>(Ends{count, blocks_for(most.positions)});
    return count.bytes;
  }

  ActThenMove(Table& table, const Evaluator& evaluator, Scratch& scratch)
      : Base{table, evaluator, scratch}, ends_{scratch, table.positions.blocks} {}

  /// Bounds the movement value of acting in each block.
  WITS_DETAIL_DISPATCHED void open() {
    ends_.open(table_);
    auto& positions = table_.positions;
    for (std::size_t block = 0; block < positions.blocks; ++block) {
      positions.acting_movement.of_block[block] = moved_on_value(
          positions.movement.of_block[block], best_after(block), table_.acting_place_share);
    }
  }

  WITS_DETAIL_DISPATCHED BlockScores score(std::size_t pair, std::size_t block, float floor) {
    BlockState& state = table_.positions.states[block];
    const bool moves_on = table_.pairs[pair].may_move_on;
    if (moves_on && !std::exchange(state.ends_bounded, true)) {
      const float best = best_after(block);
      for (std::size_t from = block * block_size; from < (block + 1) * block_size; ++from) {
        set_end(from, from, best);
      }
    }
    for (bool may_give_up = true;; may_give_up = false) {
      const BlockScores found = Base::score(pair, block, floor);
      const BlockMask unsure = moves_on ? found.contenders & ~state.ends_found : 0;
      if (unsure == 0 || table_.effort.is_paused) {
        return found;
      }
      for_each_bit(unsure, [&](std::size_t lane) {
        const float score = found.scores[lane];
        const float lead = score - floor + 1e-5F * (absolute(score) + absolute(floor));
        find_end(block * block_size + lane, may_give_up ? lead : infinity);
      });
    }
  }

private:
  /// A bound on the movement value of any end that a block's positions could reach.
  [[nodiscard]] WITS_INLINE float best_after([[maybe_unused]] std::size_t block) const {
    if constexpr (GamePricesWays<Table>) {
      return table_.best_movement;
    } else {
      const Disc<float> region = table_.positions.template region<float>(block);
      const float walked = larger(0, distance(table_.turn.start, region.centre) - region.radius);
      return Ends::best_within(table_, {region.centre, radius_ - walked + region.radius});
    }
  }

  /// It gives up once the bundle's score has fallen by more than its lead over the floor.
  WITS_DETAIL_DISPATCHED void find_end(std::size_t from, float lead) {
    auto& positions = table_.positions;
    const float* const values = positions.movement.of_position;
    const CategoryBlend& blend = table_.blends.move_and_act;
    const float least =
        positions.acting_movement.of_position[from] - lead * blend.total / blend.weights.movement;
    const float budget =
        (GamePricesWays<Table> ? with_rounding(radius_) : radius_) - ends_.from_start(table_, from);
    const End end = ends_.find(table_, evaluator_, from, budget, budget, [&](float ending) {
      return moved_on_value(values[from], ending, table_.acting_place_share) < least;
    });
    if (end.is_final || !table_.effort.is_paused) {
      set_end(from, end.is_final ? end.position : from, values[end.position]);
      positions.states[from / block_size].ends_found |= BlockMask{end.is_final}
                                                        << from % block_size;
    }
  }

  WITS_INLINE void set_end(std::size_t from, std::size_t end, float ending) {
    auto& positions = table_.positions;
    table_.ends[from] = static_cast<std::uint32_t>(end);
    positions.acting_movement.of_position[from] =
        moved_on_value(positions.movement.of_position[from], ending, table_.acting_place_share);
  }

  Ends ends_;
  float radius_ = static_cast<float>(fact::move_radius(table_.turn.actor));
};

} // namespace wits::tactician::detail
