// The costly questions, which only the game can answer. They are asked last and seldom.
#pragma once

#include <wits/core/tracer.hpp>
#include <wits/tactician/detail/search/bound_table.hpp>

#include <cstddef>

namespace wits::tactician::detail {

/// Whether the filters and the game let the actor stand at a position that is open.
/// They are asked about each at most once a decision.
template <class Table, class Evaluator, class Tracer>
bool game_allows_standing(Table& table, const Evaluator& evaluator, std::size_t index,
                          Tracer& tracer) {
  TileState& state = table.positions.states[index / tile_size];
  const TileMask bit = TileMask{1} << index % tile_size;
  if ((state.confirmed & bit) != 0) {
    return true;
  }
  const auto at = table.positions.standpoint(index);
  bool is_allowed = (state.open & bit) != 0 && evaluator.allows_position(at, tracer);
  if constexpr (!Table::Rules::has.own_places) {
    if (is_allowed &&
        !fact::walkable.value_or(true, table.turn.scene, table.turn.actor, at.position)) {
      is_allowed = false;
      if constexpr (Tracing<Tracer>) {
        tracer.vetoed("NotWalkable");
      }
    }
  }
  state.open &= is_allowed ? state.open : ~bit;
  state.confirmed |= is_allowed ? bit : 0;
  return is_allowed;
}

/// Whether the game's own `reaches_from` lets the pair reach from a position.
template <class Table, class Evaluator>
bool game_allows_reach(const Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                       std::size_t index) {
  if constexpr (Table::Rules::has.own_reach) {
    NoTracer silent;
    return pair.at_self || detail::with_aim(table.turn, pair, [&](const auto& aim) {
             return evaluator.reaches(aim, table.positions.standpoint(index).place, silent);
           });
  } else {
    return true;
  }
}

/// Whether the filters and the game's `in_sight` let the pair be used from a position.
template <class Table, class Evaluator, class Tracer>
bool game_allows_shot(const Table& table, [[maybe_unused]] const Evaluator& evaluator,
                      const SkillTarget& pair, std::size_t index, [[maybe_unused]] Tracer& tracer) {
  const auto from = table.positions.standpoint(index);
  if constexpr (Evaluator::has_shot_filters) {
    if (pair.acts() && !detail::with_aim(table.turn, pair, [&](const auto& aim) {
          return evaluator.allows_shot(aim, from.place, tracer);
        })) {
      return false;
    }
  }
  const bool is_seen =
      !pair.needs_sight || fact::in_sight.value_or(true, table.turn.scene, from.position, pair.aim);
  if constexpr (Tracing<Tracer>) {
    if (!is_seen) {
      tracer.vetoed("OutOfSight");
    }
  }
  return is_seen;
}

/// Whether the game allows a contender.
template <class Table, class Evaluator>
bool game_allows(Table& table, const Evaluator& evaluator, const SkillTarget& pair,
                 std::size_t index) {
  NoTracer silent;
  return detail::game_allows_reach(table, evaluator, pair, index) &&
         detail::game_allows_standing(table, evaluator, index, silent) &&
         detail::game_allows_shot(table, evaluator, pair, index, silent);
}

} // namespace wits::tactician::detail
