// Tile bounds for a single target whose value depends on the place.
//
// The best of its outcomes says little about such a pair, so nearly every tile would be scored.
// Among a few tiles it is quicker to run through them all once, keeping only the best score of
// each.
#pragma once

#include <wits/tactician/detail/search/tile_bounds.hpp>
#include <wits/tactician/detail/search/tile_scores.hpp>

#include <cstddef>

namespace wits::tactician::detail {

inline constexpr std::size_t few_tiles = 8;

/// The best score in a tile, given `sum_from(first, movement)`: the blend's sums from `first` on.
template <class Table, class SumFrom>
WITS_INLINE float best_score_in(const Table& table, std::size_t tile, const SumFrom& sum_from) {
  using Real = ChanceLanes<Table>;
  const auto& positions = table.positions;
  const std::size_t end = (std::min)(positions.size, (tile + 1) * tile_size);
  typename Table::Width::Real best{-infinity};
  for (std::size_t first = tile * tile_size; first < end; first += lane_count<Real>) {
    const Real movement = Table::Rules::bundles_move_on
                              ? Real{positions.acting_movement.of_tile[tile]}
                              : load_lanes<Real>(positions.movement.of_position + first);
    best = kit::lane_maximum(best, sum_from(first, movement));
  }
  return largest_lane(best) / table.blends.move_and_act.total;
}

/// A sum of NaN may be infinity less infinity in a bound, so it bounds nothing.
template <class Real>
WITS_INLINE Real as_bound(const Real& sum) {
  return smaller(Real{infinity}, sum);
}

template <class Table, class Evaluator>
WITS_INLINE float bound_by_effects(Table& table, const Evaluator& evaluator,
                                   const SkillTarget& pair, const CategoryBlend& blend,
                                   std::size_t tile) {
  using Real = ChanceLanes<Table>;
  TileValues actions; // NOLINT(*-member-init): filled below
  const TileMask legal =
      detail::unblocked(table, pair, tile, detail::positions_in_range(table, pair, tile));
  if (legal == 0 ||
      detail::actions_by_place(table, evaluator, pair, tile, legal, actions.data()) == 0) {
    return -infinity;
  }
  return detail::best_score_in(
      table, tile, [&](std::size_t first, const Real& movement) WITS_INLINE_LAMBDA {
        return detail::as_bound(blend.sum(movement, pair.target_value,
                                          load_lanes<Real>(actions.data() + first % tile_size)));
      });
}

/// The game is not asked for chances where the pair's own bound is below the best found so far.
template <class Table>
WITS_INLINE float bound_by_chances(const Table& table, const SkillTarget& pair,
                                   const CategoryBlend& blend, std::size_t tile) {
  using Real = ChanceLanes<Table>;
  const float hope =
      blend.bound(table.positions.acting_movement.of_tile[tile], pair.target_value, pair.others);
  if (hope < table.best_close_bound) {
    return hope;
  }
  const auto& skill = table.turn.skills[pair.skill];
  const auto& unit = table.turn.units[pair.target];
  const auto& outcomes = table.outcomes_of(pair.skill, pair.target);
  const float floor = table.best_close_bound * blend.total;
  return detail::best_score_in(
      table, tile, [&](std::size_t first, const Real& movement) WITS_INLINE_LAMBDA {
        const auto reaches = detail::in_range<typename Table::Rules>(
            pair, table.positions.template position<Real>(first));
        Real sum = blend.sum(movement, pair.target_value, Real{pair.others});
        if (any(reaches && sum >= floor)) {
          const auto chances = detail::chances_in_lanes(table, skill, unit, first);
          sum = blend.sum(movement, pair.target_value,
                          outcomes.template expected_or_nan<Real>(chances));
        }
        return select(reaches, detail::as_bound(sum), Real{-infinity});
      });
}

template <class Table, class Evaluator>
WITS_FLATTEN WITS_NOINLINE void
bound_by_place(Table& table, [[maybe_unused]] const Evaluator& evaluator, std::size_t index) {
  const SkillTarget pair = table.pairs[index];
  const CategoryBlend blend = table.blends.move_and_act;
  std::array<float, whole_lanes(few_tiles)> bounds; // NOLINT(*-member-init): filled below
  bounds.fill(-infinity);
  float best = -infinity;
  for (std::size_t tile = 0; tile < table.positions.tiles; ++tile) {
    if constexpr (Table::Rules::has.effect_by_place) {
      bounds[tile] = detail::bound_by_effects(table, evaluator, pair, blend, tile);
    } else {
      bounds[tile] = detail::bound_by_chances(table, pair, blend, tile);
    }
    best = larger(best, bounds[tile]);
  }
  std::copy(bounds.begin(), bounds.end(), table.row(index).values);
  table.pairs[index].has_tile_bounds = true;
  table.bounds.set(index, best);
  table.best_close_bound = larger(table.best_close_bound, best);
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
