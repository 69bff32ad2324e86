// Block bounds for a single target whose value depends on the place.
//
// The best of its outcomes says little about such a pair, so nearly every block would be scored.
// Among a few blocks it is quicker to run through them all once, keeping only the best of each.
// That best is kept as the blend's sum, which is a score before its division.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/tactician/detail/scoring/uniform_effects.hpp>
#include <wits/tactician/detail/search/block_bounds.hpp>
#include <wits/tactician/detail/search/block_scores.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t few_blocks = 8;

template <class Table, class Evaluator>
class PlaceBounds {
  using Rules = typename Table::Rules;
  using Width = typename Table::Width;
  using Real = ChanceLanes<Table>;

public:
  WITS_INLINE PlaceBounds(Table& table, const Evaluator& evaluator, const SkillTarget& pair)
      : table_{table}, evaluator_{evaluator}, pair_{pair} {}

  /// Calls `keep(block, sum)` for each block. The game is not asked about a position whose movement
  /// value is too low for the pair to reach the best so far.
  WITS_INLINE void find(const auto& keep) const {
    const float needed = (table_.best_close_sum - sum(0.F, pair_.others)) / blend_.weights.movement;
    const float least = is_finite(needed) ? needed - 1e-3F * (1 + absolute(needed)) : -infinity;
    const float best_skipped = is_finite(needed) ? as_bound(sum(least, pair_.others)) : -infinity;
    if constexpr (Rules::Outcomes::effect_by_place) {
      find_by_effects(keep, least, best_skipped);
    } else {
      for (std::size_t block = 0; block < table_.positions.blocks; ++block) {
        const float best_movement = table_.positions.acting_movement.of_block[block];
        keep(block,
             best_movement < least ? best_skipped : best_by_chances(block, least, best_skipped));
      }
    }
  }

private:
  WITS_INLINE float best_by_chances(std::size_t block, float least, float best_skipped) const {
    const auto& outcomes = table_.outcomes_of(pair_.skill, pair_.target);
    BlockMask wanted = 0;
    if constexpr (ChancesTakeOnePlace<typename Table::Game>) {
      wanted = detail::reached_among(table_, evaluator_, pair_, block, hopeful_in(block, least));
    }
    return best_in(block, [&](std::size_t first) WITS_INLINE_LAMBDA {
      const auto is_hopeful = is_in_range(first) && movement(first) >= least;
      if (!any(is_hopeful)) {
        return Real{best_skipped};
      }
      const Real action = outcomes.template at_most<Real>(
          detail::chances_in_lanes(table_, pair_, skill_, unit_, pair_.target, first, wanted));
      return select(is_hopeful, as_bound(sum(movement(first), action)), Real{best_skipped});
    });
  }

  /// The legal positions of a block whose movement value is at least `least`.
  WITS_INLINE BlockMask hopeful_in(std::size_t block, float least) const {
    BlockMask mask = 0;
    for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
      const std::size_t first = block * block_size + lane;
      mask |= lane_bits(is_in_range(first) && movement(first) >= least) << lane;
    }
    return detail::unblocked(table_, pair_, block, mask);
  }

  WITS_INLINE void find_by_effects(const auto& keep, float least, float best_skipped) const {
    std::array<BlockMask, few_blocks> masks{};
    const std::span<BlockMask> hopeful{masks.data(), table_.positions.blocks};
    for (std::size_t block = 0; block < hopeful.size(); ++block) {
      hopeful[block] = hopeful_in(block, least);
    }
    const auto keep_best = [&](std::size_t block, const auto& action_from) WITS_INLINE_LAMBDA {
      keep(block, larger(best_skipped, best_in(block, [&](std::size_t first) WITS_INLINE_LAMBDA {
                           return as_bound(sum(movement(first), action_from(first)));
                         })));
    };

    if constexpr (constexpr std::size_t count =
                      uniform_outcomes<typename Rules::Outcomes, Evaluator>();
                  count > 0 && !Rules::Reach::is_own) {
      UniformEffects<count, few_blocks> uniform;
      const auto blow_at = [&](std::size_t position) WITS_INLINE_LAMBDA {
        return detail::blow_from(table_, pair_, skill_, unit_, pair_.target, position);
      };
      if (!table_.effects_differ &&
          uniform.template simulate<Width>(evaluator_, blow_at, hopeful)) {
        for (std::size_t block = 0; block < hopeful.size(); ++block) {
          keep_best(block, [&](std::size_t first) WITS_INLINE_LAMBDA {
            return uniform.rated.template at_most<Real>(uniform.template chances<Real>(first));
          });
        }
        return;
      }
      table_.effects_differ = true;
    }
    for (std::size_t block = 0; block < hopeful.size(); ++block) {
      BlockValues actions; // NOLINT(*-member-init): filled below
      detail::actions_by_place(table_, evaluator_, pair_, block, hopeful[block], actions.data());
      keep_best(block, [&](std::size_t first) WITS_INLINE_LAMBDA {
        return load_lanes<Real>(actions.data() + first % block_size);
      });
    }
  }

  WITS_INLINE static float best_in(std::size_t block, const auto& sums_from) {
    typename Width::Real best{-infinity};
    for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
      best = kit::lane_maximum(best, sums_from(block * block_size + lane));
    }
    return largest_lane(best);
  }

  [[nodiscard]] WITS_INLINE auto is_in_range(std::size_t first) const {
    return Rules::Reach::holds(pair_, table_.positions.template position<Real>(first));
  }

  [[nodiscard]] WITS_INLINE Real movement(std::size_t first) const {
    return Rules::Kind::bundles_move_on
               ? Real{table_.positions.acting_movement.of_block[first / block_size]}
               : load_lanes<Real>(table_.positions.movement.of_position + first);
  }

  template <class Number>
  [[nodiscard]] WITS_INLINE Number sum(const Number& movement_value, const Number& action) const {
    return blend_.sum(movement_value, pair_.target_value, action);
  }

  /// A sum of NaN may be infinity less infinity, so it bounds nothing.
  template <class Number>
  WITS_INLINE static Number as_bound(const Number& value) {
    return smaller(Number{infinity}, value);
  }

  Table& table_;
  const Evaluator& evaluator_;
  const SkillTarget pair_;
  const CategoryBlend blend_ = table_.blends.move_and_act;
  decltype(table_.turn.skills[0]) skill_ = table_.turn.skills[pair_.skill];
  decltype(table_.turn.units[0]) unit_ = table_.turn.units[pair_.target];
};

template <class Table, class Evaluator>
WITS_DETAIL_KERNEL WITS_DETAIL_KEEP_APART void
bound_by_place(Table& table, const Evaluator& evaluator, std::size_t index) {
  float* const row = table.row(index).values;
  for (std::size_t block = 0; block < whole_lanes(few_blocks); block += Table::Width::count) {
    store_lanes(typename Table::Width::Real{-infinity}, row + block);
  }
  const float total = table.blends.move_and_act.total;
  float best = -infinity;
  const auto keep = [&](std::size_t block, float sum) WITS_INLINE_LAMBDA {
    row[block] = sum / total;
    best = larger(best, sum);
  };
  using Finder = PlaceBounds<Table, Evaluator>;
  Finder{table, evaluator, table.pairs[index]}.find(keep);
  table.pairs[index].has_block_bounds = true;
  table.bounds.set(index, best / total);
  table.best_close_sum = larger(table.best_close_sum, best);
}

/// As bound_blocks(), but by the scores themselves where that pays.
template <class Table, class Evaluator>
WITS_INLINE void bound_closely(Table& table, [[maybe_unused]] const Evaluator& evaluator,
                               std::size_t index) {
  if constexpr (Table::Rules::has_map && Table::Rules::Outcomes::by_place) {
    if (index > 0 && table.positions.blocks <= few_blocks && !table.blends.start_differs &&
        !detail::is_area(table.turn, table.pairs[index])) {
      detail::bound_by_place(table, evaluator, index);
      return;
    }
  }
  detail::bound_blocks(table, index);
}

} // namespace wits::tactician::detail
