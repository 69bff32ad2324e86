// A pair's action values in one block, where its victims or their values differ from place to
// place.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/wide_lanes.hpp>
#include <wits/tactician/detail/aims/touching.hpp>
#include <wits/tactician/detail/aims/victims.hpp>
#include <wits/tactician/detail/positions/block_points.hpp>
#include <wits/tactician/detail/scoring/answers.hpp>
#include <wits/tactician/detail/scoring/rated_outcomes.hpp>
#include <wits/tactician/detail/search/game_queries.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <span>

namespace wits::tactician::detail {

template <class Table>
using ChanceLanes = typename Table::Positions::WideReal;

template <class Table>
WITS_INLINE auto
blow_from(const Table& table, const SkillTarget& pair, const typename Table::AnyTurn::Skill& skill,
          const typename Table::AnyTurn::Unit& unit, std::size_t index, std::size_t position) {
  return Blow<typename Table::AnyTurn, Standpoint<typename Table::Rules::Place>>{
      table.turn, skill, pair.skill, unit, index, table.positions.standpoint(position)};
}

/// The chances of a pair's outcomes on a unit, from the positions from `first` on. A game that
/// takes one place at a time is asked only about those that are wanted in their block.
template <class Table>
WITS_INLINE auto chances_in_lanes(const Table& table, const SkillTarget& pair, const auto& skill,
                                  const auto& unit, [[maybe_unused]] std::size_t index,
                                  std::size_t first, [[maybe_unused]] BlockMask wanted) {
  using Real = ChanceLanes<Table>;
  using Outcomes = typename Table::Rules::Outcomes;
  if constexpr (ChancesTakeOnePlace<typename Table::Game>) {
    std::array<std::array<float, lane_count<Real>>, Outcomes::chance_count()> numbers{};
    for_each_bit(wanted >> first % block_size & ~BlockMask{0} >> (block_size - lane_count<Real>),
                 [&](std::size_t lane) WITS_INLINE_LAMBDA {
                   const auto given = Outcomes::chances_of(
                       detail::blow_from(table, pair, skill, unit, index, first + lane));
                   for (std::size_t number = 0; number < numbers.size(); ++number) {
                     numbers[number][lane] = given[number];
                   }
                 });
    std::array<Real, Outcomes::chance_count()> lanes; // NOLINT(*-member-init): filled below
    for (std::size_t number = 0; number < numbers.size(); ++number) {
      lanes[number] = load_lanes<Real>(numbers[number].data());
    }
    return lanes;
  } else {
    const PlaceLanes<Real, typename Table::Positions> from{table.positions, table.columns, first};
    return Outcomes::chances(table.turn, from, skill, unit);
  }
}

/// Writes a whole block, of which the wanted positions have a victim's value from there. It gives
/// those of them from which the victim is changed. Where effects depend on the place, any position
/// that is not wanted has minus infinity.
template <class Table, class Evaluator>
WITS_DETAIL_KERNEL BlockMask victim_values(const Table& table,
                                           [[maybe_unused]] const Evaluator& evaluator,
                                           const SkillTarget& pair, std::size_t victim,
                                           std::size_t block, BlockMask wanted, float* values) {
  const auto& skill = table.turn.skills[pair.skill];
  const auto& unit = table.turn.units[victim];
  const std::size_t first = block * block_size;
  BlockMask changes = 0;
  if constexpr (Table::Rules::Outcomes::effect_by_place) {
    detail::fill_block<typename Table::Width>(values, -infinity);
    for_each_bit(wanted, [&](std::size_t lane) WITS_INLINE_LAMBDA {
      const Worth worth = detail::expected_worth(
          evaluator, detail::blow_from(table, pair, skill, unit, victim, first + lane));
      values[lane] = worth.value;
      changes |= worth.changes << lane;
    });
  } else {
    using Real = ChanceLanes<Table>;
    const auto outcomes = table.outcomes_of(pair.skill, victim);
    for (std::size_t lane = 0; lane < block_size; lane += lane_count<Real>) {
      const ExpectedValue<Real> found = outcomes.template expected<Real>(
          detail::chances_in_lanes(table, pair, skill, unit, victim, first + lane, wanted));
      store_lanes(found.value, values + lane);
      changes |= lane_bits(found.changes) << lane;
      if ((lane_bits(!found.chances.are_chances) << lane & wanted) != 0) {
        table.turn.refuse(not_chances, pair.skill);
      } else if ((lane_bits(!found.keeps_to_most) << lane & wanted) != 0) {
        table.turn.refuse("an outcome's chance is above its `most_chance`", pair.skill);
      }
    }
  }
  return changes & wanted;
}

/// Of some positions, those from which an area touches a victim.
template <class Table, class Shape>
BlockMask touching(const Table& table, const SkillTarget& pair, const Shape& shape,
                   std::size_t victim, std::size_t block, BlockMask wanted) {
  if constexpr (LaneShape<Shape>) {
    if (!Table::Rules::Metric::has_big_bodies || !pair.has_own_touch) {
      const Body& body = table.turn.bodies[victim];
      return wanted & table.positions.where(block, [&]<class Real>(const Point<Real>& from) {
        const Point<Real> centre =
            victim == table.turn.actor_index ? from : Point<Real>(body.position);
        return shape.area(from, pair.at_self ? from : Point<Real>(pair.aim),
                          pair.range)(Disc<Real>{centre, body.radius});
      });
    }
  }
  BlockMask touched = 0;
  if constexpr (!LaneShape<Shape> || Table::Rules::Metric::has_big_bodies) {
    const Question question = Question::about(pair, Question::touch, block, victim);
    touched = table.turn.memos.masks.among(question, wanted, [&](std::size_t lane) {
      auto from = table.positions.standpoint(block * block_size + lane);
      from.index = no_index; // The answer is kept here, for the whole block.
      return detail::touches(table.turn, pair, from, victim);
    });
  }
  return touched;
}

/// Writes an area's action values from some positions, and gives those from which it changes
/// someone.
template <class Table, class Evaluator, class Shape>
WITS_DETAIL_DISPATCHED BlockMask area_by_place(const Table& table, const Evaluator& evaluator,
                                               const SkillTarget& pair, const Shape& shape,
                                               std::size_t block, BlockMask wanted,
                                               float* actions) {
  BlockValues total{};
  BlockMask changes = 0;
  const auto add = [&](std::size_t victim, [[maybe_unused]] float fixed_value) {
    BlockMask touched = detail::touching(table, pair, shape, victim, block, wanted);
    BlockValues values; // NOLINT(*-member-init): read only where it is written
    if constexpr (Table::Rules::Outcomes::by_place) {
      touched = touched == 0 ? 0
                             : detail::victim_values(table, evaluator, pair, victim, block, touched,
                                                     values.data());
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

/// The same where the victims' answers add up. Unless their values depend on the place, positions
/// from which the same victims are touched are rated once.
template <class Table, class Evaluator, class Shape>
BlockMask area_with_answers(const Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                            const Shape& shape, std::size_t block, BlockMask wanted,
                            float* actions) {
  const std::span<BlockMask> touched{
      table.victim_list, Table::Rules::Outcomes::by_place ? 0 : table.turn.bodies.size()};
  for (std::size_t unit = 0; unit < touched.size(); ++unit) {
    const bool is_seen = table.turn.bodies[unit].is_seen;
    touched[unit] = is_seen ? detail::touching(table, pair, shape, unit, block, wanted) : 0;
  }
  std::fill_n(actions, block_size, 0.F);
  BlockMask changes = 0;
  while (wanted != 0) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(wanted));
    BlockMask alike = Table::Rules::Outcomes::by_place ? BlockMask{1} << lane : wanted;
    for (const BlockMask mask : touched) {
      alike &= (mask >> lane & 1U) != 0 ? mask : ~mask;
    }
    NoTracer silent;
    const StepWorth worth = detail::exchange_worth(
        table.turn, evaluator, pair, table.positions.standpoint(block * block_size + lane), silent);
    for_each_bit(alike, [&](std::size_t each) { actions[each] = worth.action; });
    changes |= worth.share > 0 ? alike : 0;
    wanted &= ~alike;
  }
  return changes;
}

/// Writes the whole block, but only the values from `wanted` positions mean anything. It gives
/// those of them from which the pair changes someone.
template <class Table, class Evaluator>
WITS_INLINE BlockMask actions_by_place(const Table& table, const Evaluator& evaluator,
                                       const SkillTarget& pair, std::size_t block, BlockMask wanted,
                                       float* actions) {
  using Rules = typename Table::Rules;
  if constexpr (Rules::Reach::is_own && Rules::Outcomes::by_place) {
    // The game is never asked to simulate what it does not allow to reach.
    wanted = detail::reached_among(table, evaluator, pair, block, wanted);
  }
  BlockMask changes = 0;
  detail::visit_shape_of<typename Rules::Metric>(
      table.turn.skills[pair.skill], [&]<class Shape>(const Shape& shape) WITS_INLINE_LAMBDA {
        if constexpr (!AreaShape<Shape> && Rules::Outcomes::by_place) {
          changes =
              detail::victim_values(table, evaluator, pair, pair.target, block, wanted, actions);
        } else if constexpr (AreaShape<Shape> && Rules::Outcomes::has_answers) {
          changes =
              pair.answers_add_up
                  ? detail::area_with_answers(table, evaluator, pair, shape, block, wanted, actions)
                  : detail::area_by_place(table, evaluator, pair, shape, block, wanted, actions);
        } else if constexpr (Rules::Outcomes::by_place || has_own_touch<Shape> ||
                             (AreaShape<Shape> && Rules::Metric::has_big_bodies)) {
          changes = detail::area_by_place(table, evaluator, pair, shape, block, wanted, actions);
        }
      });
  return changes;
}

} // namespace wits::tactician::detail
