// Tile bounds for a single target whose value depends on the place.
//
// The best of its outcomes says little about such a pair, so nearly every tile would be scored.
// Among a few tiles it is quicker to run through them all once, keeping only the best score of
// each.
#pragma once

#include <wits/tactician/detail/scoring/uniform_effects.hpp>
#include <wits/tactician/detail/search/tile_bounds.hpp>
#include <wits/tactician/detail/search/tile_scores.hpp>

#include <cstddef>

namespace wits::tactician::detail {

inline constexpr std::size_t few_tiles = 8;

/// Calls `visit(first, movement)` for each run of lanes in a tile that holds a position.
template <class Table, class Visit>
WITS_INLINE void for_each_run(const Table& table, std::size_t tile, const Visit& visit) {
  using Real = ChanceLanes<Table>;
  const auto& positions = table.positions;
  const std::size_t end = (std::min)(positions.size, (tile + 1) * tile_size);
  for (std::size_t first = tile * tile_size; first < end; first += lane_count<Real>) {
    visit(first, Table::Rules::bundles_move_on
                     ? Real{positions.acting_movement.of_tile[tile]}
                     : load_lanes<Real>(positions.movement.of_position + first));
  }
}

/// A sum of NaN may be infinity less infinity in a bound, so it bounds nothing.
template <class Real>
WITS_INLINE Real as_bound(const Real& sum) {
  return smaller(Real{infinity}, sum);
}

/// The best of the blend's sums in a tile, which are its scores before the division.
/// `action_from(lane)` gives the action values from that lane of the tile on.
template <class Table, class ActionFrom>
WITS_INLINE float best_sum(const Table& table, const SkillTarget& pair, const CategoryBlend& blend,
                           std::size_t tile, const ActionFrom& action_from) {
  typename Table::Width::Real best{-infinity};
  detail::for_each_run(
      table, tile, [&](std::size_t first, const auto& movement) WITS_INLINE_LAMBDA {
        best = kit::lane_maximum(best, detail::as_bound(blend.sum(movement, pair.target_value,
                                                                  action_from(first % tile_size))));
      });
  return largest_lane(best);
}

/// Bounds a pair's tiles under SeePlace. The game is not asked to simulate from a position whose
/// movement value is too low for the pair to reach the best so far.
template <class Table, class Evaluator>
class EffectBounds {
  using Real = ChanceLanes<Table>;
  static constexpr std::size_t uniform_outcomes =
      Table::Rules::has.own_reach ? 0 : uniform_count<Table, Evaluator>;

public:
  WITS_INLINE EffectBounds(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                           const CategoryBlend& blend)
      : table_{table}, evaluator_{evaluator}, pair_{pair}, blend_{blend} {
    const float needed = (table.best_close_sum - blend.sum(0.F, pair.target_value, pair.others)) /
                         blend.weights.movement;
    if (is_finite(needed)) {
      least_movement_ = needed - 1e-3F * (1 + absolute(needed));
      best_skipped_ = blend.sum(least_movement_, pair.target_value, pair.others);
    }
  }

  WITS_INLINE float best_sum_in(std::size_t tile) {
    TileMask hopeful = 0;
    detail::for_each_run(
        table_, tile, [&](std::size_t first, const Real& movement) WITS_INLINE_LAMBDA {
          const Point<Real> from = table_.positions.template position<Real>(first);
          hopeful |= lane_bits(detail::in_range<typename Table::Rules>(pair_, from) &&
                               movement >= least_movement_)
                     << first % tile_size;
        });
    hopeful = detail::unblocked(table_, pair_, tile, hopeful);
    return hopeful == 0 ? best_skipped_ : larger(best_skipped_, simulated(tile, hopeful));
  }

private:
  WITS_INLINE float simulated(std::size_t tile, TileMask hopeful) {
    if constexpr (uniform_outcomes > 0) {
      const auto& skill = table_.turn.skills[pair_.skill];
      const auto& unit = table_.turn.units[pair_.target];
      const auto blow_at = [&](std::size_t lane) WITS_INLINE_LAMBDA {
        return detail::blow_from(table_, skill, unit, pair_.target, tile * tile_size + lane);
      };
      if (!table_.effects_differ &&
          uniform_.template simulate<typename Table::Width>(evaluator_, blow_at, hopeful)) {
        return detail::best_sum(table_, pair_, blend_, tile,
                                [&](std::size_t lane) WITS_INLINE_LAMBDA {
                                  return uniform_.rated.template expected_or_nan<Real>(
                                      uniform_.template chances<Real>(lane));
                                });
      }
      table_.effects_differ = true;
    }
    TileValues actions; // NOLINT(*-member-init): filled below
    detail::actions_by_place(table_, evaluator_, pair_, tile, hopeful, actions.data());
    return detail::best_sum(table_, pair_, blend_, tile, [&](std::size_t lane) WITS_INLINE_LAMBDA {
      return load_lanes<Real>(actions.data() + lane);
    });
  }

  Table& table_;
  const Evaluator& evaluator_;
  const SkillTarget& pair_;
  const CategoryBlend& blend_;
  float least_movement_ = -infinity;
  float best_skipped_ = -infinity;
  UniformEffects<uniform_outcomes> uniform_;
};

/// The best of the blend's sums in a tile, under SeeChanceByPlace.
template <class Table>
WITS_INLINE float bound_by_chances(const Table& table, const SkillTarget& pair,
                                   const CategoryBlend& blend, std::size_t tile) {
  using Real = ChanceLanes<Table>;
  const auto& skill = table.turn.skills[pair.skill];
  const auto& unit = table.turn.units[pair.target];
  const auto& outcomes = table.outcomes_of(pair.skill, pair.target);
  typename Table::Width::Real best{-infinity};
  detail::for_each_run(
      table, tile, [&](std::size_t first, const Real& movement) WITS_INLINE_LAMBDA {
        const auto reaches = detail::in_range<typename Table::Rules>(
            pair, table.positions.template position<Real>(first));
        if (any(reaches)) {
          const Real action = outcomes.template expected_or_nan<Real>(
              detail::chances_in_lanes(table, skill, unit, first));
          const Real sum = detail::as_bound(blend.sum(movement, pair.target_value, action));
          best = kit::lane_maximum(best, select(reaches, sum, Real{-infinity}));
        }
      });
  return largest_lane(best);
}

template <class Table, class Evaluator>
WITS_FLATTEN WITS_NOINLINE void
bound_by_place(Table& table, [[maybe_unused]] const Evaluator& evaluator, std::size_t index) {
  const SkillTarget pair = table.pairs[index];
  const CategoryBlend blend = table.blends.move_and_act;
  const BoundList<typename Table::Width> row = table.row(index);
  for (std::size_t tile = 0; tile < whole_lanes(few_tiles); tile += Table::Width::count) {
    store_lanes(typename Table::Width::Real{-infinity}, row.values + tile);
  }
  [[maybe_unused]] EffectBounds<Table, Evaluator> by_effects{table, evaluator, pair, blend};
  float best = -infinity;
  for (std::size_t tile = 0; tile < row.size; ++tile) {
    float sum = detail::as_bound(
        blend.sum(table.positions.acting_movement.of_tile[tile], pair.target_value, pair.others));
    if (sum >= table.best_close_sum) {
      if constexpr (Table::Rules::has.effect_by_place) {
        sum = by_effects.best_sum_in(tile);
      } else {
        sum = detail::bound_by_chances(table, pair, blend, tile);
      }
    }
    row.values[tile] = sum / blend.total;
    best = larger(best, sum);
  }
  table.pairs[index].has_tile_bounds = true;
  table.bounds.set(index, best / blend.total);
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
