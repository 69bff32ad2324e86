// Tile bounds for a single target whose value depends on the place.
//
// The best of its outcomes says little about such a pair, so nearly every tile would be scored.
// Among a few tiles it is quicker to run through them all once, keeping only the best of each.
// That best is kept as the blend's sum, which is a score before its division.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/tactician/detail/scoring/uniform_effects.hpp>
#include <wits/tactician/detail/search/tile_bounds.hpp>
#include <wits/tactician/detail/search/tile_scores.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

inline constexpr std::size_t few_tiles = 8;

template <class Table, class Evaluator>
class PlaceBounds {
  using Rules = typename Table::Rules;
  using Width = typename Table::Width;
  using Real = ChanceLanes<Table>;

public:
  WITS_INLINE PlaceBounds(Table& table, const Evaluator& evaluator, const SkillTarget& pair)
      : table_{table}, evaluator_{evaluator}, pair_{pair} {}

  /// Calls `keep(tile, sum)` for each tile.
  WITS_INLINE void find(const auto& keep) const {
    if constexpr (Rules::has.effect_by_place) {
      find_by_effects(keep);
    } else {
      for (std::size_t tile = 0; tile < table_.positions.tiles; ++tile) {
        const float hope =
            as_bound(sum(table_.positions.acting_movement.of_tile[tile], pair_.others));
        keep(tile, hope < table_.best_close_sum ? hope : best_by_chances(tile));
      }
    }
  }

private:
  WITS_INLINE float best_by_chances(std::size_t tile) const {
    const auto& outcomes = table_.outcomes_of(pair_.skill, pair_.target);
    return best_in(tile, [&](std::size_t first) WITS_INLINE_LAMBDA {
      const auto reaches = is_in_range(first);
      if (!any(reaches)) {
        return Real{-infinity};
      }
      const Real action = outcomes.template expected_or_nan<Real>(
          detail::chances_in_lanes(table_, skill_, unit_, first));
      return select(reaches, as_bound(sum(movement(first), action)), Real{-infinity});
    });
  }

  /// The game is not asked to simulate from a position whose movement value is too low for the pair
  /// to reach the best so far.
  WITS_INLINE void find_by_effects(const auto& keep) const {
    const float needed = (table_.best_close_sum - sum(0.F, pair_.others)) / blend_.weights.movement;
    const float least = is_finite(needed) ? needed - 1e-3F * (1 + absolute(needed)) : -infinity;
    const float best_skipped = is_finite(needed) ? as_bound(sum(least, pair_.others)) : -infinity;
    std::array<TileMask, few_tiles> masks{};
    const std::span<TileMask> hopeful{masks.data(), table_.positions.tiles};
    for (std::size_t tile = 0; tile < hopeful.size(); ++tile) {
      for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
        const std::size_t first = tile * tile_size + lane;
        hopeful[tile] |= lane_bits(is_in_range(first) && movement(first) >= least) << lane;
      }
      hopeful[tile] = detail::unblocked(table_, pair_, tile, hopeful[tile]);
    }
    const auto keep_best = [&](std::size_t tile, const auto& action_from) WITS_INLINE_LAMBDA {
      keep(tile, larger(best_skipped, best_in(tile, [&](std::size_t first) WITS_INLINE_LAMBDA {
                          return as_bound(sum(movement(first), action_from(first)));
                        })));
    };

    if constexpr (constexpr std::size_t count = uniform_count<Table, Evaluator>;
                  count > 0 && !Rules::has.own_reach) {
      UniformEffects<count, few_tiles> uniform;
      const auto blow_at = [&](std::size_t position) WITS_INLINE_LAMBDA {
        return detail::blow_from(table_, skill_, unit_, pair_.target, position);
      };
      if (!table_.effects_differ &&
          uniform.template simulate<Width>(evaluator_, blow_at, hopeful)) {
        for (std::size_t tile = 0; tile < hopeful.size(); ++tile) {
          keep_best(tile, [&](std::size_t first) WITS_INLINE_LAMBDA {
            return uniform.rated.template expected_or_nan<Real>(
                uniform.template chances<Real>(first));
          });
        }
        return;
      }
      table_.effects_differ = true;
    }
    for (std::size_t tile = 0; tile < hopeful.size(); ++tile) {
      TileValues actions; // NOLINT(*-member-init): filled below
      detail::actions_by_place(table_, evaluator_, pair_, tile, hopeful[tile], actions.data());
      keep_best(tile, [&](std::size_t first) WITS_INLINE_LAMBDA {
        return load_lanes<Real>(actions.data() + first % tile_size);
      });
    }
  }

  WITS_INLINE static float best_in(std::size_t tile, const auto& sums_from) {
    typename Width::Real best{-infinity};
    for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
      best = kit::lane_maximum(best, sums_from(tile * tile_size + lane));
    }
    return largest_lane(best);
  }

  [[nodiscard]] WITS_INLINE auto is_in_range(std::size_t first) const {
    return detail::in_range<Rules>(pair_, table_.positions.template position<Real>(first));
  }

  [[nodiscard]] WITS_INLINE Real movement(std::size_t first) const {
    return Rules::bundles_move_on
               ? Real{table_.positions.acting_movement.of_tile[first / tile_size]}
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
WITS_FLATTEN WITS_NOINLINE void bound_by_place(Table& table, const Evaluator& evaluator,
                                               std::size_t index) {
  float* const row = table.row(index).values;
  for (std::size_t tile = 0; tile < whole_lanes(few_tiles); tile += Table::Width::count) {
    store_lanes(typename Table::Width::Real{-infinity}, row + tile);
  }
  const float total = table.blends.move_and_act.total;
  float best = -infinity;
  const auto keep = [&](std::size_t tile, float sum) WITS_INLINE_LAMBDA {
    row[tile] = sum / total;
    best = larger(best, sum);
  };
  using Finder = PlaceBounds<Table, Evaluator>;
  WITS_DETAIL_FOR_WIDTH(typename Table::Width,
                        Finder{table, evaluator, table.pairs[index]}.find(keep));
  table.pairs[index].has_tile_bounds = true;
  table.bounds.set(index, best / total);
  table.best_close_sum = larger(table.best_close_sum, best);
}

/// As bound_tiles(), but by the scores themselves where that pays.
template <class Table, class Evaluator>
WITS_INLINE void bound_closely(Table& table, [[maybe_unused]] const Evaluator& evaluator,
                               std::size_t index) {
  if constexpr (Table::Rules::value_by_place && !Table::Rules::action_points) {
    if (index > 0 && table.positions.tiles <= few_tiles && !table.blends.start_differs &&
        !detail::is_area(table.turn, table.pairs[index])) {
      detail::bound_by_place(table, evaluator, index);
      return;
    }
  }
  detail::bound_tiles(table, index);
}

} // namespace wits::tactician::detail
