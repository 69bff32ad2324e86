// Where the points that a skill may be aimed at come from: the game, or the stock source.
#pragma once

#include <wits/core/options.hpp>
#include <wits/core/pointers.hpp>
#include <wits/core/result.hpp>
#include <wits/tactician/capacity.hpp>
#include <wits/tactician/detail/aims/ground_points.hpp>
#include <wits/tactician/detail/positions/own_places.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::tactician::detail {

template <class Skill>
bool aims_at_ground(const Skill& skill) {
  bool is_aimed_area = false;
  detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& /*shape*/) {
    is_aimed_area = AreaShape<Shape> && anchor_of<Shape> != Anchor::caster;
  });
  return is_aimed_area && fact::aims_at_ground.value_or(true, skill);
}

/// The first position with the best movement value, whether or not it is open.
template <class Positions>
Vec2 preferred_position(const Positions& positions) {
  const float* const values = positions.movement.of_position;
  std::size_t best = positions.start_index;
  for (std::size_t index = 0; index < positions.size; ++index) {
    best = values[index] > values[best] ? index : best;
  }
  return positions.template position<float>(best);
}

/// Lists a skill's victims in `table.ground_victims`. Where their values depend on the place, those
/// that the skill may target count as 1 and the others as -1.
template <class Table>
std::span<Victim> ground_victims(Table& table, std::size_t skill,
                                 std::span<const std::uint32_t> candidates) {
  const auto& victims = table.victims[skill];
  const std::span<Victim> list{table.ground_victims, victims.bodies.size()};
  for (std::size_t index = 0; index < list.size(); ++index) {
    list[index] = victims.at(index);
    if constexpr (Table::Rules::Outcomes::by_place) {
      const bool is_candidate =
          std::binary_search(candidates.begin(), candidates.end(), victims.unit_indices[index]);
      list[index].value = is_candidate ? 1 : -1;
    }
    list[index].value = larger(-infinity, list[index].value);
  }
  return list;
}

// A source has `most(scene, actor, skill, units)`, which bounds the number of its points, and
// `for_each(table, skill, candidates, visit)`, which calls `visit(number, point)` for each.

struct NoAimPoints {
  static constexpr bool has_points = false;
};

struct GivenAimPoints {
  static constexpr bool has_points = true;

  template <class Metric>
  static std::size_t most(const auto& scene, const auto& actor, const auto& skill,
                          std::size_t /*units*/) {
    return Options{fact::aim_points(scene, actor, skill)}.size();
  }

  static void for_each(const auto& table, std::size_t skill_index,
                       std::span<const std::uint32_t> /*candidates*/, const auto& visit) {
    const auto& turn = table.turn;
    const auto& skill = turn.skills[skill_index];
    std::uint32_t number = 0;
    for (const auto& given : Options{fact::aim_points(turn.scene, turn.actor, skill)}) {
      if (kit::is_present(given)) {
        if (!is_on_the_map(detail::point_of(given))) {
          turn.refuse("an aim point is NaN or past 1e8", number);
          return;
        }
        visit(number, detail::point_of(given));
      }
      ++number;
    }
  }
};

struct StockAimPoints {
  static constexpr bool has_points = true;

  template <class Metric>
  static std::size_t most(const auto& /*scene*/, const auto& /*actor*/, const auto& /*skill*/,
                          std::size_t units) {
    return ground_points_among<Metric>(units);
  }

  template <class Table>
  static void for_each(Table& table, std::size_t skill_index,
                       std::span<const std::uint32_t> candidates, const auto& visit) {
    using Metric = typename Table::Rules::Metric;
    const auto& skill = table.turn.skills[skill_index];
    const auto range = static_cast<float>(fact::range(skill));
    const CastingGround ground{table.positions.template whole_region<float>(),
                               detail::preferred_position(table.positions), table.positions.slack};
    detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& shape) {
      if constexpr (AreaShape<Shape> && anchor_of<Shape> != Anchor::caster) {
        GroundPointFinder<Metric, Shape, typename Table::Width> finder{
            shape,
            range,
            Table::Rules::Reach::farthest(
                range,
                Metric::Bodies::extra_cells(table.turn.bodies[table.turn.actor_index].radius)),
            ground,
            {table.ground_points, ground_points_among<Metric>(table.turn.units.size())}};
        std::uint32_t number = 0;
        for (const GroundPoint& found :
             finder.find(detail::ground_victims(table, skill_index, candidates), table.positions,
                         table.blends.move_and_act)) {
          visit(number++, found.point);
        }
      }
    });
  }
};

/// The most points that all of a unit's skills could be aimed at.
template <class Rules, class Game>
Result<std::size_t> count_aim_points([[maybe_unused]] const Game& scene,
                                     [[maybe_unused]] const auto& actor,
                                     [[maybe_unused]] std::size_t units) {
  std::size_t total = 0;
  if constexpr (Rules::AimPoints::has_points) {
    std::int32_t index = 0;
    for (const auto& skill : Options{fact::skills(actor)}) {
      if (kit::is_present(skill) && detail::aims_at_ground(skill)) {
        const std::size_t count =
            Rules::AimPoints::template most<typename Rules::Metric>(scene, actor, skill, units);
        if (count > most_aim_points) {
          return Error{Problem::over_limit, "a skill has at most 4,096 aim points", index};
        }
        total += count;
      }
      ++index;
    }
  }
  return total;
}

} // namespace wits::tactician::detail
