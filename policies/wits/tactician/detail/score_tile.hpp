// A lead's exact scores in one tile, with a position in each lane.
#pragma once

#include <wits/tactician/detail/board.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::detail {

struct TileScores {
  alignas(64) std::array<float, tile_size> scores;
  TileMask contenders; ///< At or above the floor, and legal as far as geometry can tell.
  float best_below;    ///< No position that is below the floor scores more.
};

/// Writes an area lead's action values, and gives the positions from which it changes someone.
template <class Width, class Game, class Shape>
WITS_FLATTEN TileMask sum_actions(const Board<Width, Game>& board, const Lead& lead,
                                  const Shape& shape, std::size_t tile, float* actions) {
  using Real = typename Field<Width>::Positions;
  using Bodies = typename Width::Real;
  const Field<Width>& field = board.field;
  const Victims<Width>& victims = board.victims[lead.skill];
  const Disc<float> region = field.template tile_disc<float>(tile);
  const auto may_touch =
      detail::spread_from(lead, shape, Disc<Bodies>{region.centre, region.radius}, field.slack);
  const auto for_others =
      victims.template sifted < lane_count<Real> ==
      tile_size > (board.victim_list, [&](const Disc<Bodies>& body, Bodies /*value*/)
                                          WITS_INLINE_LAMBDA { return may_touch(body); });
  TileMask changes = 0;
  for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
    const Point<Real> from = field.template position<Real>(tile * tile_size + lane);
    const Action<Real> action = detail::action_from(lead, shape, from, victims.caster, for_others);
    store_lanes(action.value, actions + lane);
    changes |= lane_bits(action.changes) << lane;
  }
  return changes;
}

/// Turns the action values in `result.scores` into scores.
template <class Width>
WITS_FLATTEN void mix_scores(const Field<Width>& field, const Mixes& mixes, const Lead& lead,
                             std::size_t tile, float floor, TileScores& result) {
  using Real = typename Field<Width>::Positions;
  const Mix mix = mixes.of(true, lead.acts());
  TileMask contenders = 0;
  typename Width::Real best_below{-infinity};
  for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
    const std::size_t index = tile * tile_size + lane;
    const Real action = load_lanes<Real>(result.scores.data() + lane);
    const Real movement = load_lanes<Real>(field.movement + index);
    Real score = mix.score(movement, lead.target_value, action);
    if (mixes.start_differs && field.start_index - index < lane_count<Real>) {
      const Point<Real> offset = field.template offset<Real>(index);
      const Real unmoved = mixes.of(false, lead.acts()).score(movement, lead.target_value, action);
      score = select(offset.x == 0.F && offset.y == 0.F, unmoved, score);
    }
    store_lanes(score, result.scores.data() + lane);
    const auto in_range = within(field.template position<Real>(index), lead.aim, lead.reach());
    contenders |= lane_bits(in_range && score >= floor) << lane;
    best_below =
        detail::raised(best_below, select(in_range && score < floor, score, Real{-infinity}));
  }
  result.contenders &= contenders;
  result.best_below = largest_lane(best_below);
}

/// With more units than this, many tiles have no room, and looking costs less than scoring them.
inline constexpr std::size_t crowd_size = 32;

/// Tests sight, and outside a crowd collisions too, only if some score reaches `floor`.
template <class Width, class Game>
TileScores score_tile(Board<Width, Game>& board, const Lead& lead, std::size_t tile, float floor) {
  TileScores result;
  if (board.turn.units.size() > crowd_size && board.field.open_positions(tile) == 0) {
    result.contenders = 0;
    result.best_below = -infinity;
    return result;
  }
  if (lead.is_settled && !lead.may_touch_caster) {
    for (std::size_t lane = 0; lane < tile_size; lane += Width::count) {
      store_lanes(typename Width::Real{lead.others}, result.scores.data() + lane);
    }
    result.contenders = lead.always_changes ? ~TileMask{0} : 0;
  } else {
    result.contenders = 0;
    visit_area_of(board.turn.skills[lead.skill], [&](const auto& shape) WITS_INLINE_LAMBDA {
      result.contenders = detail::sum_actions(board, lead, shape, tile, result.scores.data());
    });
  }
  detail::mix_scores(board.field, board.mixes, lead, tile, floor, result);
  if (result.contenders != 0) {
    result.contenders &= board.field.open_positions(tile);
  }
  if (result.contenders != 0 && lead.needs_sight) {
    result.contenders &= board.field.positions_seeing(tile, lead.aim);
  }
  return result;
}

} // namespace wits::detail
