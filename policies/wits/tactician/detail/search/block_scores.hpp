// A pair's exact scores in one block, with a position in each lane.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/tactician/detail/positions/block_points.hpp>
#include <wits/tactician/detail/scoring/place_values.hpp>
#include <wits/tactician/detail/search/bound_table.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace wits::tactician::detail {

struct BlockScores {
  alignas(64) std::array<float, block_size> scores;
  BlockMask contenders; ///< At or above the floor, and legal as far as geometry can tell.
  float best_below;     ///< No position that is below the floor scores more.
};

/// With these and not a shift, a compiler can test a block's mask in lanes.
inline constexpr auto lane_masks = [] {
  std::array<BlockMask, block_size> masks{};
  for (std::size_t lane = 0; lane < block_size; ++lane) {
    masks[lane] = bit_in_block(lane);
  }
  return masks;
}();

/// A block's values at some positions, and minus infinity at the others.
WITS_INLINE BlockValues only_at(BlockMask mask, const float* values) {
  BlockValues kept; // NOLINT(*-member-init): filled below
  for (std::size_t lane = 0; lane < block_size; ++lane) {
    const float value = values[lane];
    kept[lane] = (mask & lane_masks[lane]) != 0 ? value : -infinity;
  }
  return kept;
}

/// Replaces a block's bounds on movement values by the values themselves.
template <class Table, class Evaluator>
WITS_INLINE void make_movement_exact([[maybe_unused]] Table& table,
                                     [[maybe_unused]] const Evaluator& evaluator,
                                     [[maybe_unused]] std::size_t block) {
  if constexpr (Evaluator::defers) {
    if (!std::exchange(table.positions.states[block].movement_exact, true)) {
      evaluator.template rate_blocks<true>(table.positions, block, block + 1);
    }
  }
}

template <class Table>
WITS_INLINE BlockMask positions_in_range(const Table& table, const SkillTarget& pair,
                                         std::size_t block) {
  using Real = typename Table::Positions::WideReal;
  BlockMask mask = 0;
  for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
    const Point<Real> from = table.positions.template position<Real>(block * block_size + lane);
    mask |= lane_bits(Table::Rules::Reach::holds(pair, from)) << lane;
  }
  return mask;
}

/// Writes an area's action value from each of `count` points in a block, which `point_at(first)`
/// gives in lanes. It returns those from which the area changes someone.
template <class Table, class Shape, class PointAt>
WITS_INLINE BlockMask sum_from(const Table& table, const SkillTarget& pair, const Shape& shape,
                               std::size_t block, const PointAt& point_at, std::size_t count,
                               float* actions) {
  using Bodies = typename Table::Width::Real;
  using Real = decltype(point_at(0).x);
  const auto& victims = table.victims[pair.skill];
  const Disc<float> region = table.positions.template open_region<float>(block);
  const auto may_touch = detail::spread_from(
      pair, shape, Disc<Bodies>{region.centre, region.radius}, table.positions.slack);
  const auto for_others =
      victims.template filtered < lane_count<Real> ==
      block_size > (table.victim_list, [&](const Disc<Bodies>& body, Bodies /*value*/)
                                           WITS_INLINE_LAMBDA { return may_touch(body); });
  BlockMask changes = 0;
  for (std::size_t lane = 0; lane < count; lane += lane_count<Real>) {
    const ActionSum<Real> action =
        detail::action_from(pair, shape, point_at(lane), victims.caster, for_others);
    store_lanes(action.value, actions + lane);
    changes |= lane_bits(action.changes) << lane;
  }
  return changes;
}

/// In a crowd, only the positions that are open and in range are summed.
template <class Table, class Shape>
WITS_DETAIL_KERNEL BlockMask sum_actions(const Table& table, const SkillTarget& pair,
                                         const Shape& shape, std::size_t block, float* actions) {
  using Positions = typename Table::Positions;
  const auto& positions = table.positions;
  // A cone's test needs so many registers that more lanes would only slow the compiler.
  using Wide = std::conditional_t<std::is_same_v<Shape, Cone>, BoundLanes<typename Table::Width>,
                                  typename Positions::WideReal>;
  if (!positions.is_crowded) {
    const auto position = [&](std::size_t lane) WITS_INLINE_LAMBDA {
      return positions.template position<Wide>(block * block_size + lane);
    };
    return detail::sum_from(table, pair, shape, block, position, block_size, actions);
  }
  BlockPoints points{positions, block};
  points.keep(positions.states[block].open & detail::positions_in_range(table, pair, block));
  const auto point = [&](std::size_t lane)
                         WITS_INLINE_LAMBDA { return points.at<typename Positions::Real>(lane); };
  return points.unpack(detail::sum_from(table, pair, shape, block, point, points.count, actions),
                       actions);
}

/// Writes the action values of a pair whose victims are each worth one number, and gives the
/// positions from which it changes someone.
template <class Table>
WITS_INLINE BlockMask fixed_actions(const Table& table, const SkillTarget& pair, std::size_t block,
                                    float* actions) {
  if (pair.is_settled && !pair.may_touch_caster) {
    detail::fill_block<typename Table::Width>(actions, pair.others);
    return pair.always_changes ? ~BlockMask{0} : 0;
  }
  BlockMask changes = 0;
  if constexpr (Table::Rules::has_map && !Table::Rules::Outcomes::by_place) {
    detail::visit_area_of<typename Table::Rules::Metric>(
        table.turn.skills[pair.skill], [&](const auto& shape) WITS_INLINE_LAMBDA {
          changes = detail::sum_actions(table, pair, shape, block, actions);
        });
  }
  return changes;
}

/// Turns the action values in `result.scores` into scores.
template <class Table>
WITS_DETAIL_KERNEL void blend_scores(const Table& table, const SkillTarget& pair, std::size_t block,
                                     float floor, BlockScores& result) {
  using Real = typename Table::Positions::WideReal;
  const auto& positions = table.positions;
  const CategoryBlend blend = table.blends.of(true, pair.acts());
  BlockMask contenders = 0;
  typename Table::Width::Real best_below{-infinity};
  for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
    const std::size_t index = block * block_size + lane;
    const Real action = load_lanes<Real>(result.scores.data() + lane);
    const Real movement = load_lanes<Real>(positions.movement_of(pair).of_position + index);
    Real score = blend.score(movement, pair.target_value, action);
    if (const std::size_t start = positions.start_index - index;
        table.blends.start_differs && start < lane_count<Real>) {
      score = select(load_lanes<Real>(lane_numbers.data()) == static_cast<float>(start),
                     table.blends.of(false, pair.acts()).score(movement, pair.target_value, action),
                     score);
    }
    store_lanes(score, result.scores.data() + lane);
    const auto reaches = Table::Rules::Reach::holds(pair, positions.template position<Real>(index));
    contenders |= lane_bits(reaches && score >= floor) << lane;
    best_below =
        kit::lane_maximum(best_below, select(reaches && score < floor, score, Real{-infinity}));
  }
  result.contenders &= contenders;
  result.best_below = largest_lane(best_below);
}

/// Of some positions, those that are open and from which nothing blocks the pair.
template <class Table>
WITS_INLINE BlockMask unblocked(Table& table, const SkillTarget& pair, std::size_t block,
                                BlockMask mask) {
  if (mask != 0) {
    mask &= table.positions.open_positions(block);
  }
  if (mask != 0 && pair.needs_sight) {
    mask &= ~table.positions.hidden_from(block, pair);
  }
  if constexpr (Table::Rules::Reach::may_be_blocked) {
    if (mask != 0 && pair.is_blockable) {
      mask &= ~table.positions.screened_from(block, pair);
    }
  }
  return mask;
}

/// Tests sight only if some score reaches `floor`.
template <class Table>
WITS_DETAIL_DISPATCHED BlockScores score_fixed(Table& table, const SkillTarget& pair,
                                               std::size_t block, float floor) {
  BlockScores result;
  result.contenders = detail::fixed_actions(table, pair, block, result.scores.data());
  detail::blend_scores(table, pair, block, floor, result);
  result.contenders = detail::unblocked(table, pair, block, result.contenders);
  return result;
}

/// Rates the victims only from the legal positions.
template <class Table, class Evaluator>
WITS_DETAIL_DISPATCHED BlockScores score_by_place(Table& table, const Evaluator& evaluator,
                                                  const SkillTarget& pair, std::size_t block,
                                                  float floor) {
  BlockScores result;
  const BlockMask legal =
      detail::unblocked(table, pair, block, detail::positions_in_range(table, pair, block));
  result.contenders =
      detail::actions_by_place(table, evaluator, pair, block, legal, result.scores.data());
  detail::blend_scores(table, pair, block, floor, result);
  return result;
}

/// Whether a pair's victims or their values must be asked for place by place.
template <class Table>
inline constexpr bool may_vary_by_place =
    Table::Rules::Outcomes::by_place || may_have_own_touch<typename Table::AnyTurn::Skill> ||
    ((Table::Rules::Outcomes::has_answers || Table::Rules::Metric::has_big_bodies) &&
     fact::shape.known<typename Table::AnyTurn::Skill>);

template <class Table>
WITS_INLINE bool varies_by_place(const SkillTarget& pair) {
  return Table::Rules::Outcomes::by_place ? pair.acts() : !pair.sums_in_lanes();
}

/// The block's movement values must be exact.
template <class Table, class Evaluator>
WITS_INLINE BlockScores score_block(Table& table, [[maybe_unused]] const Evaluator& evaluator,
                                    const SkillTarget& pair, std::size_t block, float floor) {
  if constexpr (may_vary_by_place<Table>) {
    if (detail::varies_by_place<Table>(pair)) {
      return detail::score_by_place(table, evaluator, pair, block, floor);
    }
  }
  return detail::score_fixed(table, pair, block, floor);
}

} // namespace wits::tactician::detail
