// A lead's exact scores in one tile, with a position in each lane.
#pragma once

#include <wits/tactician/detail/board.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace wits::detail {

struct TileScores { // filled by score_positions
  alignas(64) std::array<float, tile_size> scores;
  TileMask contenders; ///< At or above the floor, and legal as far as geometry can tell.
  float best_below;    ///< No position that is below the floor scores more.
};

template <class Width, class Game, class Shape>
WITS_FLATTEN void score_positions(const Board<Width, Game>& board, const Lead& shared,
                                  const Shape& shape, std::size_t tile, float floor,
                                  TileScores& result) {
  using Real = typename Field<Width>::Positions;
  using Bodies = typename Width::Real;
  const Field<Width>& field = board.field;
  const Lead lead = shared;
  const Mix mix = board.mixes.of(true, lead.acts());

  std::span<const Victim> others;
  Victim caster{};
  if constexpr (AreaShape<Shape>) {
    caster = board.victims[lead.skill].caster;
    if (!lead.is_settled) {
      const Disc<float> region = field.template tile_disc<float>(tile);
      const auto may_touch =
          detail::spread_from(lead, shape, Disc<Bodies>{region.centre, region.radius}, field.slack);
      others = board.victims[lead.skill].sifted(
          board.victim_list,
          [&](const Disc<Bodies>& body, Bodies /*value*/) { return may_touch(body); });
    }
  }

  TileMask contenders = 0;
  Real best_below{-infinity};
  for (std::size_t lane = 0; lane < tile_size; lane += lane_count<Real>) {
    const std::size_t index = tile * tile_size + lane;
    const Point<Real> from = field.template position<Real>(index);
    const auto in_range = within(from, lead.aim, lead.reach());
    const Action<Real> action = detail::action_from(lead, shape, from, others, caster);
    const Real movement = load_lanes<Real>(field.movement + index);
    Real score = mix.score(movement, lead.target_value, action.value);
    if (board.mixes.start_differs && field.start_index - index < lane_count<Real>) {
      const Point<Real> offset = field.template offset<Real>(index);
      const Real unmoved =
          board.mixes.of(false, lead.acts()).score(movement, lead.target_value, action.value);
      score = select(offset.x == 0.F && offset.y == 0.F, unmoved, score);
    }
    score = select(in_range && action.changes, score, Real{-infinity});
    store_lanes(score, result.scores.data() + lane);
    contenders |= lane_bits(score >= floor) << lane;
    best_below = larger(best_below, select(score < floor, score, Real{-infinity}));
  }
  result.contenders = contenders;
  result.best_below = largest_lane(best_below);
}

/// Tests collisions and sight only if some score reaches `floor`.
template <class Width, class Game>
TileScores score_tile(Board<Width, Game>& board, const Lead& lead, std::size_t tile, float floor) {
  TileScores result;
  const auto score = [&](const auto& shape) {
    detail::score_positions(board, lead, shape, tile, floor, result);
  };
  if (lead.is_settled && !lead.may_touch_caster) {
    score(SingleTarget{});
  } else {
    visit_area_of(board.turn.skills[lead.skill], score);
  }
  if (result.contenders != 0) {
    result.contenders &= board.field.open_positions(tile);
  }
  if (result.contenders != 0 && lead.needs_sight) {
    result.contenders &= board.field.positions_seeing(tile, lead.aim);
  }
  return result;
}

} // namespace wits::detail
