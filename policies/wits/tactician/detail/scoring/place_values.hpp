// A pair's action values in one tile, where its victims or their values differ from place to place.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/aims/touching.hpp>
#include <wits/tactician/detail/aims/victims.hpp>
#include <wits/tactician/detail/positions/tile_points.hpp>
#include <wits/tactician/detail/scoring/victim_value.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace wits::tactician::detail {

template <class Table>
using ChanceLanes = typename Table::Positions::WideReal;

/// The chances of a skill's outcomes on a unit, from the positions from `first` on.
template <class Table>
WITS_INLINE auto chances_in_lanes(const Table& table, const auto& skill, const auto& unit,
                                  std::size_t first) {
  const PlaceLanes<ChanceLanes<Table>, typename Table::Positions> from{table.positions,
                                                                       table.columns, first};
  return detail::chances_from(table.turn, from, skill, unit);
}

template <class Table>
WITS_INLINE auto blow_from(const Table& table, const typename Table::AnyTurn::Skill& skill,
                           const typename Table::AnyTurn::Unit& unit, std::size_t index,
                           std::size_t position) {
  return Blow<typename Table::AnyTurn, Standpoint<typename Table::Rules::Place>>{
      table.turn, skill, unit, index, table.positions.standpoint(position)};
}

/// Writes a whole tile, of which the wanted positions have a victim's value from there. It gives
/// those of them from which the victim is changed. With SeePlace, any position that is not wanted
/// has minus infinity.
template <class Table, class Evaluator>
WITS_DETAIL_KERNEL TileMask victim_values(const Table& table,
                                          [[maybe_unused]] const Evaluator& evaluator,
                                          const SkillTarget& pair, std::size_t victim,
                                          std::size_t tile, TileMask wanted, float* values) {
  const auto& skill = table.turn.skills[pair.skill];
  const auto& unit = table.turn.units[victim];
  const std::size_t first = tile * tile_size;
  TileMask changes = 0;
  if constexpr (Table::Rules::has.effect_by_place) {
    detail::fill_tile<typename Table::Width>(values, -infinity);
    for_each_bit(wanted, [&](std::size_t lane) WITS_INLINE_LAMBDA {
      const Worth worth = detail::expected_worth(
          evaluator, detail::blow_from(table, skill, unit, victim, first + lane));
      values[lane] = worth.value;
      changes |= worth.changes << lane;
    });
  } else {
    using Real = ChanceLanes<Table>;
    const auto outcomes = table.outcomes_of(pair.skill, victim);
    for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
      typename ActionSum<Real>::Mask changed{false};
      const auto chances = detail::chances_in_lanes(table, skill, unit, first + lane);
      store_lanes(outcomes.template expected<Real>(chances, changed), values + lane);
      changes |= lane_bits(changed) << lane;
    }
  }
  return changes & wanted;
}

/// Of some positions, those from which an area touches a victim.
template <class Table, class Shape>
TileMask touching(const Table& table, const SkillTarget& pair, const Shape& shape,
                  std::size_t victim, std::size_t tile, TileMask wanted) {
  if constexpr (LaneShape<Shape>) {
    const Body& body = table.turn.bodies[victim];
    return wanted & table.positions.where(tile, [&]<class Real>(const Point<Real>& from) {
      const Point<Real> centre =
          victim == table.turn.actor_index ? from : Point<Real>(body.position);
      return shape.area(from, pair.at_self ? from : Point<Real>(pair.aim),
                        pair.range)(Disc<Real>{centre, body.radius});
    });
  } else {
    TileMask touched = 0;
    for_each_bit(wanted, [&](std::size_t lane) {
      const auto from = table.positions.standpoint(tile * tile_size + lane);
      touched |= TileMask{detail::touches(table.turn, pair, from, victim)} << lane;
    });
    return touched;
  }
}

/// Writes an area's action values from some positions, and gives those from which it changes
/// someone.
template <class Table, class Evaluator, class Shape>
TileMask area_by_place(const Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                       const Shape& shape, std::size_t tile, TileMask wanted, float* actions) {
  TileValues total{};
  TileMask changes = 0;
  const auto add = [&](std::size_t victim, [[maybe_unused]] float fixed_value) {
    TileMask touched = detail::touching(table, pair, shape, victim, tile, wanted);
    TileValues values; // NOLINT(*-member-init): read only where it is written
    if constexpr (Table::Rules::value_by_place) {
      touched = touched == 0
                    ? 0
                    : WITS_DETAIL_FOR_WIDTH(typename Table::Width,
                                            detail::victim_values(table, evaluator, pair, victim,
                                                                  tile, touched, values.data()));
    } else {
      values.fill(fixed_value);
    }
    for_each_bit(touched, [&](std::size_t lane) { total[lane] += values[lane]; });
    changes |= touched;
  };
  const auto& victims = table.victims[pair.skill];
  for (std::size_t index = 0; wanted != 0 && index < victims.bodies.size(); ++index) {
    add(victims.unit_indices[index], victims.values[index]);
  }
  if (pair.may_touch_caster) {
    add(table.turn.actor_index, victims.caster.value);
  }
  std::copy(total.begin(), total.end(), actions);
  return changes;
}

/// Writes the whole tile, but only the values from `wanted` positions mean anything. It gives those
/// of them from which the pair changes someone.
template <class Table, class Evaluator>
WITS_INLINE TileMask actions_by_place(const Table& table, const Evaluator& evaluator,
                                      const SkillTarget& pair, std::size_t tile, TileMask wanted,
                                      float* actions) {
  using Rules = typename Table::Rules;
  if constexpr (Rules::has.own_reach && Rules::has.effect_by_place) {
    // The game is never asked to simulate what it does not allow to reach.
    detail::with_aim(table.turn, pair, [&](const auto& aim) {
      for_each_bit(pair.at_self ? 0 : wanted, [&](std::size_t lane) {
        NoTracer silent;
        const auto from = table.positions.standpoint(tile * tile_size + lane);
        wanted &= ~(TileMask{!evaluator.reaches(aim, from.place, silent)} << lane);
      });
    });
  }
  TileMask changes = 0;
  detail::visit_shape_of<typename Rules::Metric>(
      table.turn.skills[pair.skill], [&]<class Shape>(const Shape& shape) WITS_INLINE_LAMBDA {
        if constexpr (!AreaShape<Shape> && Rules::value_by_place) {
          changes = WITS_DETAIL_FOR_WIDTH(
              typename Table::Width,
              detail::victim_values(table, evaluator, pair, pair.target, tile, wanted, actions));
        } else if constexpr (Rules::value_by_place || has_own_touch<Shape>) {
          changes = detail::area_by_place(table, evaluator, pair, shape, tile, wanted, actions);
        }
      });
  return changes;
}

} // namespace wits::tactician::detail
