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
#include <tuple>

namespace wits::tactician::detail {

template <class Skill>
bool aims_at_ground(const Skill& skill) {
  bool is_aimed_area = false;
  detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& /*shape*/) {
    is_aimed_area = AreaShape<Shape> && anchor_of<Shape> != Anchor::caster;
  });
  return is_aimed_area && fact::aims_at_ground.value_or(true, skill);
}

/// The most points that all of a unit's skills could be aimed at.
template <class Rules, class Game>
Result<std::size_t> count_aim_points([[maybe_unused]] const Game& scene,
                                     [[maybe_unused]] const auto& actor,
                                     [[maybe_unused]] std::size_t units) {
  std::size_t total = 0;
  if constexpr (Rules::has.ground_aim) {
    std::int32_t index = 0;
    for (const auto& skill : Options{fact::skills(actor)}) {
      if (kit::is_present(skill) && detail::aims_at_ground(skill)) {
        if constexpr (Rules::has.given_aim_points) {
          const std::size_t count = Options{fact::aim_points(scene, actor, skill)}.size();
          if (count > most_aim_points) {
            return Error{Problem::over_limit, "a skill has at most 4,096 aim points", index};
          }
          total += count;
        } else {
          total += ground_points_among<typename Rules::Metric>(units);
        }
      }
      ++index;
    }
  }
  return total;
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

/// Lists the victims nearest to the actor in `table.nearest_victims`. Where their values depend on
/// the place, those that the skill may target count as 1 and the others as -1.
template <class Table>
std::span<const Victim> nearest_victims(Table& table, std::size_t skill,
                                        std::span<const std::uint32_t> candidates) {
  const auto& victims = table.victims[skill];
  const std::span<Victim> list{table.nearest_victims, victims.bodies.size()};
  for (std::size_t index = 0; index < list.size(); ++index) {
    list[index] = victims.at(index);
    if constexpr (Table::Rules::value_by_place) {
      const bool is_candidate =
          std::binary_search(candidates.begin(), candidates.end(), victims.unit_indices[index]);
      list[index].value = is_candidate ? 1 : -1;
    }
    list[index].value = larger(-infinity, list[index].value);
  }
  if (list.size() <= most_ground_victims) {
    return list;
  }
  const auto order = [&](const Victim& victim) {
    const auto [centre, radius] = victim.body;
    return std::tuple{squared_distance(centre, table.turn.start), centre.x, centre.y, radius,
                      victim.value};
  };
  std::partial_sort(list.begin(), list.begin() + most_ground_victims, list.end(),
                    [&](const Victim& a, const Victim& b) { return order(a) < order(b); });
  return list.first(most_ground_victims);
}

/// Calls `visit(number, point)` for each point that a skill may be aimed at.
template <class Table, class Visit>
Status for_each_aim_point(Table& table, const typename Table::AnyTurn::Skill& skill,
                          [[maybe_unused]] std::size_t skill_index,
                          [[maybe_unused]] std::span<const std::uint32_t> candidates,
                          const Visit& visit) {
  using Rules = typename Table::Rules;
  const auto& turn = table.turn;
  std::uint32_t number = 0;
  if constexpr (Rules::has.given_aim_points) {
    for (const auto& given : Options{fact::aim_points(turn.scene, turn.actor, skill)}) {
      if (kit::is_present(given)) {
        if (!is_on_the_map(detail::point_of(given))) {
          return Error{Problem::bad_input, "an aim point is NaN or past 1e8",
                       static_cast<std::int32_t>(number)};
        }
        visit(number, detail::point_of(given));
      }
      ++number;
    }
  } else {
    using Metric = typename Rules::Metric;
    const auto range = static_cast<float>(fact::range(skill));
    const CastingGround ground{table.positions.template whole_region<float>(),
                               detail::preferred_position(table.positions), table.positions.slack};
    detail::visit_shape_of<OpenGround>(skill, [&]<class Shape>(const Shape& shape) {
      if constexpr (AreaShape<Shape> && anchor_of<Shape> != Anchor::caster) {
        GroundPointFinder<Metric, Shape, typename Table::Width> finder{
            shape,
            range,
            farthest_for<Rules>(range),
            ground,
            detail::nearest_victims(table, skill_index, candidates),
            {table.ground_points, ground_points_among<Metric>(turn.units.size())}};
        for (const GroundPoint& found : finder.find(table.positions, table.blends.move_and_act)) {
          visit(number++, found.point);
        }
      }
    });
  }
  return {};
}

} // namespace wits::tactician::detail
