// The costly questions, which only the game can answer. They are asked last and seldom.
#pragma once

#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/board.hpp>

#include <cstddef>

namespace wits::detail {

template <class Game, class Judge, class Tracer>
bool game_allows_standing(const tactician::Turn<Game>& turn, const Judge& judge, Vec2 position,
                          Tracer& tracer) {
  if (!judge.allows(position, tracer)) {
    return false;
  }
  const bool walkable = fact::walkable.value_or(true, turn.scene, turn.actor, position);
  if constexpr (Tracing<Tracer>) {
    if (!walkable) {
      tracer.vetoed("NotWalkable");
    }
  }
  return walkable;
}

/// Whether the game allows a contender. It is asked about each position at most once a decision.
template <class Width, class Game, class Judge>
bool game_allows(Board<Width, Game>& board, const Judge& judge, const Lead& lead,
                 std::size_t index) {
  const Vec2 position = board.field.template position<float>(index);
  TileState& state = board.field.states[index / tile_size];
  const TileMask bit = TileMask{1} << index % tile_size;
  if ((state.confirmed & bit) == 0) {
    NoTracer silent;
    if (!detail::game_allows_standing(board.turn, judge, position, silent)) {
      state.open &= ~bit;
      return false;
    }
    state.confirmed |= bit;
  }
  return !lead.needs_sight || fact::in_sight.value_or(true, board.turn.scene, position, lead.aim);
}

} // namespace wits::detail
