// An upper bound on a lead's score in each tile, with a tile in each lane.
#pragma once

#include <wits/tactician/detail/board.hpp>

#include <array>
#include <cstddef>

namespace wits::detail {

/// `action_at_most(region)` bounds the action value from anywhere in a disc.
template <class Width, class Game, class ActionAtMost>
WITS_INLINE void fill_row(Board<Width, Game>& board, std::size_t index,
                          const ActionAtMost& action_at_most) {
  using Real = BoundLanes<Width>;
  const Field<Width>& field = board.field;
  const Lead lead = board.leads[index];
  const Mix mix = board.mixes.of(true, lead.acts());
  const float caster_at_most =
      lead.may_touch_caster ? larger(0, board.victims[lead.skill].caster.value) : 0;
  const std::size_t start_tile = field.start_index / tile_size;
  float* const row = board.row(index).values;

  std::array<float, lane_count<Real>> action_near_start{};
  for (std::size_t tile = 0; tile < field.tiles; tile += lane_count<Real>) {
    const Disc<Real> region = field.template tile_disc<Real>(tile);
    const auto in_range = within(region.centre, lead.aim, lead.reach() + region.radius);
    Real bound{-infinity};
    if (any(in_range)) {
      const Real action = action_at_most(region) + caster_at_most;
      bound =
          select(in_range,
                 mix.bound(load_lanes<Real>(field.best_movement + tile), lead.target_value, action),
                 bound);
      if (start_tile - tile < lane_count<Real>) {
        store_lanes(action, action_near_start.data());
      }
    }
    store_lanes(bound, row + tile);
  }
  if (board.mixes.start_differs && within(board.turn.start, lead.aim, lead.reach())) {
    row[start_tile] =
        larger(row[start_tile],
               board.bound_at_start(lead, action_near_start[start_tile % lane_count<Real>]));
  }
  for (std::size_t tile = field.tiles; tile % lane_count<Real> != 0; ++tile) {
    row[tile] = -infinity;
  }
}

/// Only the victims that are worth hitting can raise a score.
template <class Width, class Game, class Shape>
WITS_FLATTEN void bound_area(Board<Width, Game>& board, std::size_t index, const Shape& shape) {
  using Bodies = typename Width::Real;
  using Real = BoundLanes<Width>;
  const Lead& lead = board.leads[index];
  const float slack = board.field.slack;
  const auto in_reach =
      detail::spread_from(lead, shape, board.field.template whole_disc<Bodies>(), slack);
  const auto for_wanted = board.victims[lead.skill].template sifted<false>(
      board.victim_list, [&](const Disc<Bodies>& body, Bodies value)
                             WITS_INLINE_LAMBDA { return value > 0.F && in_reach(body); });
  detail::fill_row(board, index, [&](const Disc<Real>& region) WITS_INLINE_LAMBDA {
    const auto may_touch = detail::spread_from(lead, shape, region, slack);
    Action<Real> action;
    for_wanted(action.adder(may_touch));
    return smaller(action.value, Real{lead.others});
  });
}

/// Fills a lead's row, and lowers its bound to match.
template <class Width, class Game>
void bound_tiles(Board<Width, Game>& board, std::size_t index) {
  using Real = BoundLanes<Width>;
  Lead& lead = board.leads[index];
  lead.has_tile_bounds = true;
  if (lead.is_settled) {
    detail::fill_row(board, index, [&](const Disc<Real>& /*region*/) WITS_INLINE_LAMBDA {
      return Real{lead.others};
    });
  } else {
    visit_area_of(board.turn.skills[lead.skill], [&](const auto& shape) WITS_INLINE_LAMBDA {
      detail::bound_area(board, index, shape);
    });
  }
  board.bounds.set(index, board.row(index).highest());
}

} // namespace wits::detail
