// Shows a tracer every position and every bundle, with pruning off.
#pragma once

#include <wits/core/name.hpp>
#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/search.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace wits::detail {

template <class Search, class Tracer>
void trace_positions(Search& search, Tracer& tracer) {
  auto& field = search.board.field;
  for (std::size_t index = 0; index < field.size; ++index) {
    const bool moves = index != field.start_index;
    if (moves && search.board.turn.move_radius == 0) {
      continue;
    }
    const Vec2 position = field.template position<float>(index);
    const TileMask bit = TileMask{1} << index % tile_size;
    TileState& state = field.states[index / tile_size];
    tracer.option(tactician::TracedPosition{static_cast<std::uint32_t>(index), position});
    if ((field.open_positions(index / tile_size) & bit) == 0) {
      tracer.vetoed("Occupied");
    } else if (moves &&
               !detail::game_allows_standing(search.board.turn, search.judge(), position, tracer)) {
      state.open &= ~bit;
    } else {
      state.confirmed |= bit;
      tracer.scored(search.judge().movement(position, tracer));
    }
  }
}

/// The units that a lead changes from a position, in `board.unit_list`, and its action value.
template <class Board>
std::pair<std::span<const std::uint32_t>, float> hits_from(Board& board, const Lead& lead,
                                                           Vec2 from) {
  std::size_t count = 0;
  float value = 0;
  if (lead.acts()) {
    const auto& turn = board.turn;
    const auto& skill = turn.skills[lead.skill];
    wits::for_each_touched(
        turn.scene, skill, turn.actor_index, from, lead.target, [&](std::size_t index) {
          const auto& unit = turn.units[index];
          if (detail::changes(fact::simulate(turn.scene, turn.actor, skill, unit), unit,
                              turn.bodies[index].is_alive)) {
            board.unit_list[count++] = static_cast<std::uint32_t>(index);
          }
        });
    value = lead.others;
    visit_area_of(skill, [&](const auto& shape) {
      const auto& victims = board.victims[lead.skill];
      const auto for_others = [&](const auto& visit) { victims.for_each(visit); };
      value = detail::action_from(lead, shape, from, victims.caster, for_others).value;
    });
  }
  return {{board.unit_list, count}, value};
}

template <class Weight, class Tracer>
void trace_category(float value, float weight, const Mix& mix, Tracer& tracer) {
  tracer.enter(name_of<Weight>);
  tracer.leave(
      Term{name_of<Weight>, value, weight / mix.total, Mix::weighed(weight / mix.total, value)});
}

template <class Search, class Tracer>
void trace_tile(Search& search, const Lead& lead, std::size_t tile, Tracer& tracer) {
  auto& board = search.board;
  const TileScores found = search.score_tile(lead, tile, -infinity);
  const TileMask seeing =
      lead.needs_sight ? board.field.positions_seeing(tile, lead.aim) : ~TileMask{0};
  for_each_bit(board.field.open_positions(tile), [&](std::size_t lane) {
    const std::size_t index = tile * tile_size + lane;
    const Bundle bundle = board.bundle(lead, index, 0);
    const bool in_range = lead.at_self || within(bundle.destination, lead.aim, lead.range);
    const auto [hits, action] =
        detail::hits_from(board, in_range ? lead : Lead{}, bundle.destination);
    tracer.option(tactician::TracedBundle{bundle, static_cast<std::uint32_t>(index), hits});
    if (!in_range) {
      tracer.vetoed("OutOfRange");
    } else if (lead.acts() && hits.empty()) {
      tracer.vetoed("ChangesNothing");
    } else if ((seeing >> lane & 1U) == 0 ||
               !detail::game_allows(board, search.judge(), lead, index)) {
      tracer.vetoed("OutOfSight");
    } else {
      const Mix& mix = board.mixes.of(bundle.moves, bundle.acts());
      trace_category<MovementCategory>(board.field.movement[index], mix.weights.movement, mix,
                                       tracer);
      trace_category<TargetCategory>(lead.target_value, mix.weights.target, mix, tracer);
      trace_category<ActionCategory>(action, mix.weights.action, mix, tracer);
      tracer.scored(found.scores[lane]);
    }
  });
}

/// Runs a new search to its end.
template <class Search, class Tracer>
void trace_search(Search& search, Tracer& tracer) {
  std::size_t steps = ~std::size_t{0};
  detail::trace_positions(search, tracer);
  search.set_up(steps, tracer);
  for (const Lead& lead : std::span{search.board.leads, search.board.bounds.size}) {
    for (std::size_t tile = 0; tile < search.board.field.tiles; ++tile) {
      detail::trace_tile(search, lead, tile, tracer);
    }
  }
  search.advance(steps);
  if (const Result<Bundle> pick = search.result()) {
    tracer.threshold(search.threshold());
    tracer.picked(*pick, pick->score);
  }
}

} // namespace wits::detail
