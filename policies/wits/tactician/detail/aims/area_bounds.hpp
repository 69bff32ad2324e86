// What can be known of an area skill's pairs before any position is looked at.
#pragma once

#include <wits/core/dispatch.hpp>
#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/aims/line_bounds.hpp>
#include <wits/tactician/detail/aims/victims.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>

namespace wits::tactician::detail {

/// An area round another unit touches the same others from anywhere. Each lane takes one pair.
template <class Width, class Shape>
WITS_DETAIL_KERNEL void settle(std::span<SkillTarget> pairs, const Shape& shape,
                               const Victims<Width>& victims) {
  using Real = typename Width::Real;
  for (std::size_t first = 0; first < pairs.size(); first += Width::count) {
    const std::size_t count =
        pairs.size() - first < Width::count ? pairs.size() - first : Width::count;
    std::array<float, Width::count> x{};
    std::array<float, Width::count> y{};
    for (std::size_t lane = 0; lane < count; ++lane) {
      x[lane] = pairs[first + lane].aim.x;
      y[lane] = pairs[first + lane].aim.y;
    }
    const Point<Real> aim{load_lanes<Real>(x.data()), load_lanes<Real>(y.data())};
    const auto touches = shape.area(aim, aim, pairs[first].range);
    ActionSum<Real> action;
    victims.for_each(action.adder(touches));
    store_lanes(action.value, x.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (SkillTarget& pair = pairs[first + lane]; !pair.at_self && !pair.has_own_touch) {
        pair.is_settled = true;
        pair.others = x[lane];
        pair.always_changes = (lane_bits(action.changes) >> lane & 1U) != 0;
      }
    }
  }
}

/// Adds an area skill's pairs to the table, once their victims have values.
template <class Table>
WITS_DETAIL_DISPATCHED void add_area_pairs(Table& table, std::span<SkillTarget> pairs,
                                           std::size_t skill, bool touches_caster,
                                           bool answers_add_up) {
  const auto& victims = table.victims[skill];
  float others_at_most = answers_add_up ? infinity : 0;
  victims.for_each([&](const Victim& victim) { others_at_most += larger(0, victim.value); });
  for (SkillTarget& pair : pairs) {
    pair.others = others_at_most;
    pair.may_touch_caster = touches_caster;
    pair.answers_add_up = answers_add_up;
  }
  using Metric = typename Table::Rules::Metric;
  detail::visit_lane_shape_of<Metric>(
      table.turn.skills[skill], [&]<class Shape>(const Shape& shape) {
        if (answers_add_up) {
          return;
        }
        if constexpr (anchor_of<Shape> == Anchor::target) {
          detail::settle(pairs, shape, victims);
        } else if constexpr (std::is_same_v<Shape, Line> && !Table::Rules::Reach::is_own) {
          detail::bound_lines(table, pairs, shape, victims);
        }
      });
  table.add(pairs, [caster_at_most = larger(0, victims.caster.value)](const SkillTarget& pair) {
    return pair.others + caster_at_most;
  });
}

} // namespace wits::tactician::detail
