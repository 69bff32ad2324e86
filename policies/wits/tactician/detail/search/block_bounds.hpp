// An upper bound on a pair's score in each block, with a block in each lane.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/tactician/detail/aims/sure_hits.hpp>
#include <wits/tactician/detail/search/bound_table.hpp>

#include <algorithm>
#include <cstddef>
#include <type_traits>

namespace wits::tactician::detail {

template <class Table, class Real>
WITS_INLINE auto may_reach_from(const SkillTarget& pair, const Disc<Real>& region) {
  return within(region.centre, pair.aim,
                Table::Rules::Reach::farthest(pair.reach(), pair.extra_cells) + region.radius);
}

/// Writes, for each block, a bound on the sum over the other units that an area touches. It counts
/// each victim worth hitting where it might be touched, and the rest where they must be.
template <class Table, class Shape>
WITS_DETAIL_KERNEL void bound_area(const Table& table, const SkillTarget& pair, const Shape& shape,
                                   float* sums) {
  using Bodies = typename Table::Width::Real;
  using Real = BoundLanes<typename Table::Width>;
  // A value that depends on the place is only a bound, and may not be had from every place.
  constexpr bool knows_losses = HasSureHits<Shape> && !Table::Rules::Outcomes::by_place;
  const auto& positions = table.positions;
  const float slack = positions.slack;
  // Outside a crowd a line is sure to hit too few for them to be worth finding.
  const bool counts_losses = std::is_same_v<Shape, Cone> || positions.is_crowded;
  const auto in_reach =
      detail::spread_from(pair, shape, positions.template whole_region<Bodies>(), slack);
  const auto for_counted = table.victims[pair.skill].template filtered<false>(
      table.victim_list, [&](const Disc<Bodies>& body, Bodies value) WITS_INLINE_LAMBDA {
        auto counts = value > 0.F;
        if constexpr (knows_losses) {
          if (counts_losses && !pair.at_self) {
            counts = counts || (value < 0.F && detail::is_often_sure(shape, pair.aim, body));
          }
        }
        return counts && in_reach(body);
      });
  for (std::size_t block = 0; block < positions.blocks; block += lane_count<Real>) {
    const Disc<Real> region = positions.template open_region<Real>(block);
    if (!any(detail::may_reach_from<Table>(pair, region))) {
      continue;
    }
    const auto may_touch = detail::spread_from(pair, shape, region, slack);
    ActionSum<Real> action;
    if (!knows_losses || !counts_losses) {
      for_counted(action.adder(may_touch));
    } else if constexpr (knows_losses) {
      const auto must_touch = detail::sure_hits(shape, region, pair.aim, pair.range);
      for_counted([&](const Victim& victim) WITS_INLINE_LAMBDA {
        if (victim.value > 0) {
          action.adder(may_touch)(victim);
        } else {
          action.add(must_touch({victim.body.centre, victim.body.radius - slack}), victim.value);
        }
      });
    }
    store_lanes(smaller(action.value, Real{pair.others}), sums + block);
  }
}

/// Turns a row of such sums into bounds on scores.
template <class Table>
WITS_INLINE void blend_row(const Table& table, const SkillTarget& pair, float* row) {
  using Real = BoundLanes<typename Table::Width>;
  const auto& positions = table.positions;
  const CategoryBlend blend = table.blends.of(true, pair.acts());
  const float caster =
      pair.may_touch_caster ? larger(0, table.victims[pair.skill].caster.value) : 0;
  const std::size_t start_block = positions.start_index / block_size;
  const float action_near_start = row[start_block] + caster;
  for (std::size_t block = 0; block < positions.blocks; block += lane_count<Real>) {
    const Real bound = blend.bound(load_lanes<Real>(positions.movement_of(pair).of_block + block),
                                   pair.target_value, load_lanes<Real>(row + block) + caster);
    const Disc<Real> region = positions.template open_region<Real>(block);
    store_lanes(select(detail::may_reach_from<Table>(pair, region), bound, Real{-infinity}),
                row + block);
  }
  if (table.blends.start_differs &&
      detail::may_reach_from<Table>(pair, Disc<float>{table.turn.start, 0})) {
    row[start_block] = larger(row[start_block], table.bound_at_start(pair, action_near_start));
  }
  for (std::size_t block = positions.blocks; block % lane_count<Real> != 0; ++block) {
    row[block] = -infinity;
  }
}

template <class Table>
WITS_DETAIL_DISPATCHED void fill_row(Table& table, std::size_t index) {
  using Width = typename Table::Width;
  const SkillTarget pair = table.pairs[index];
  float* const row = table.row(index).values;
  for (std::size_t block = 0; block < whole_lanes(table.positions.blocks); block += Width::count) {
    store_lanes(typename Width::Real{pair.others}, row + block);
  }
  if (!pair.is_settled && pair.sums_in_lanes()) {
    detail::visit_area_of<typename Table::Rules::Metric>(
        table.turn.skills[pair.skill],
        [&](const auto& shape) WITS_INLINE_LAMBDA { detail::bound_area(table, pair, shape, row); });
  }
  detail::blend_row(table, pair, row);
  table.bounds.set(index, table.row(index).highest());
}

/// Fills a pair's row, and lowers its bound to match.
template <class Table>
WITS_INLINE void bound_blocks(Table& table, std::size_t index) {
  table.pairs[index].has_block_bounds = true;
  if constexpr (Table::Rules::has_map) {
    detail::fill_row(table, index);
  } else { // The one block has the pair's own bound.
    std::fill_n(table.row(index).values, whole_lanes(1), -infinity);
    table.row(index).set(0, table.bounds.values[index]);
  }
}

} // namespace wits::tactician::detail
