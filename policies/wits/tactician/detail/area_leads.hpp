// What can be known of an area skill's leads before any position is looked at.
#pragma once

#include <wits/core/lanes.hpp>
#include <wits/tactician/detail/board.hpp>
#include <wits/tactician/detail/line_up.hpp>
#include <wits/tactician/touch.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>

namespace wits::detail {

/// An area round another unit touches the same others from anywhere. Each lane takes one lead.
template <class Width, class Shape>
WITS_FLATTEN void settle(std::span<Lead> leads, const Shape& shape, const Victims<Width>& victims) {
  using Real = typename Width::Real;
  for (std::size_t first = 0; first < leads.size(); first += Width::count) {
    const std::size_t count =
        leads.size() - first < Width::count ? leads.size() - first : Width::count;
    std::array<float, Width::count> x{};
    std::array<float, Width::count> y{};
    for (std::size_t lane = 0; lane < count; ++lane) {
      x[lane] = leads[first + lane].aim.x;
      y[lane] = leads[first + lane].aim.y;
    }
    const Point<Real> aim{load_lanes<Real>(x.data()), load_lanes<Real>(y.data())};
    const auto touches = shape.area(aim, aim, leads[first].range);
    Action<Real> action;
    victims.for_each(action.adder(touches));
    store_lanes(action.value, x.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (Lead& lead = leads[first + lane]; !lead.at_self) {
        lead.is_settled = true;
        lead.others = x[lane];
        lead.always_changes = (lane_bits(action.changes) >> lane & 1U) != 0;
      }
    }
  }
}

/// Puts an area skill's leads on the board, once their victims have values.
template <class Width, class Game>
void add_area_leads(Board<Width, Game>& board, std::span<Lead> leads, std::size_t skill,
                    bool touches_caster) {
  const Victims<Width>& victims = board.victims[skill];
  float others_at_most = 0;
  victims.for_each([&](const Victim& victim) { others_at_most += larger(0, victim.value); });
  for (Lead& lead : leads) {
    lead.others = others_at_most;
    lead.may_touch_caster = touches_caster;
  }
  visit_area_of(board.turn.skills[skill], [&]<class Shape>(const Shape& shape) {
    if constexpr (anchor_of<Shape> == Anchor::target) {
      detail::settle(leads, shape, victims);
    } else if constexpr (std::is_same_v<Shape, Line>) {
      detail::line_up(board, leads, shape, victims);
    }
  });
  board.add(leads, [caster_at_most = larger(0, victims.caster.value)](const Lead& lead) {
    return lead.others + caster_at_most;
  });
}

} // namespace wits::detail
