// An upper bound on a pair's score in each tile, with a tile in each lane.
#pragma once

#include <wits/tactician/detail/search/bound_table.hpp>

#include <array>
#include <cstddef>

namespace wits::tactician::detail {

/// `action_at_most(region)` bounds the action value from anywhere in a disc.
template <class Table, class ActionAtMost>
WITS_INLINE void fill_row(Table& table, std::size_t index, const ActionAtMost& action_at_most) {
  using Real = BoundLanes<typename Table::Width>;
  const auto& positions = table.positions;
  const SkillTarget pair = table.pairs[index];
  const CategoryBlend blend = table.blends.of(true, pair.acts());
  const float caster_at_most =
      pair.may_touch_caster ? larger(0, table.victims[pair.skill].caster.value) : 0;
  const float reach = farthest_for<typename Table::Rules>(pair.reach());
  const std::size_t start_tile = positions.start_index / tile_size;
  float* const row = table.row(index).values;

  std::array<float, lane_count<Real>> action_near_start{};
  for (std::size_t tile = 0; tile < positions.tiles; tile += lane_count<Real>) {
    const Disc<Real> region = positions.template region<Real>(tile);
    const auto is_near = within(region.centre, pair.aim, reach + region.radius);
    Real bound{-infinity};
    if (any(is_near)) {
      const Real action = action_at_most(region) + caster_at_most;
      bound =
          select(is_near,
                 blend.bound(load_lanes<Real>(positions.movement_of(pair.acts()).of_tile + tile),
                             pair.target_value, action),
                 bound);
      if (start_tile - tile < lane_count<Real>) {
        store_lanes(action, action_near_start.data());
      }
    }
    store_lanes(bound, row + tile);
  }
  if (table.blends.start_differs && within(table.turn.start, pair.aim, reach)) {
    row[start_tile] =
        larger(row[start_tile],
               table.bound_at_start(pair, action_near_start[start_tile % lane_count<Real>]));
  }
  for (std::size_t tile = positions.tiles; tile % lane_count<Real> != 0; ++tile) {
    row[tile] = -infinity;
  }
}

/// Only the victims that are worth hitting can raise a score.
template <class Table, class Shape>
WITS_FLATTEN void bound_area(Table& table, std::size_t index, const Shape& shape) {
  using Bodies = typename Table::Width::Real;
  using Real = BoundLanes<typename Table::Width>;
  const SkillTarget& pair = table.pairs[index];
  const float slack = table.positions.slack;
  const auto in_reach =
      detail::spread_from(pair, shape, table.positions.template whole_region<Bodies>(), slack);
  const auto for_wanted = table.victims[pair.skill].template filtered<false>(
      table.victim_list, [&](const Disc<Bodies>& body, Bodies value)
                             WITS_INLINE_LAMBDA { return value > 0.F && in_reach(body); });
  detail::fill_row(table, index, [&](const Disc<Real>& region) WITS_INLINE_LAMBDA {
    const auto may_touch = detail::spread_from(pair, shape, region, slack);
    ActionSum<Real> action;
    for_wanted(action.adder(may_touch));
    return smaller(action.value, Real{pair.others});
  });
}

/// Fills a pair's row, and lowers its bound to match.
template <class Table>
void bound_tiles(Table& table, std::size_t index) {
  using Real = BoundLanes<typename Table::Width>;
  SkillTarget& pair = table.pairs[index];
  pair.has_tile_bounds = true;
  if (pair.is_settled || pair.has_own_touch) {
    detail::fill_row(table, index, [&](const Disc<Real>& /*region*/) WITS_INLINE_LAMBDA {
      return Real{pair.others};
    });
  } else {
    detail::visit_lane_shape_of<typename Table::Rules::Metric>(
        table.turn.skills[pair.skill],
        [&](const auto& shape) WITS_INLINE_LAMBDA { detail::bound_area(table, index, shape); });
  }
  table.bounds.set(index, table.row(index).highest());
}

} // namespace wits::tactician::detail
