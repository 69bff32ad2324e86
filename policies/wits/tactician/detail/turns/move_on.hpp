// Act, then move: the best place to end the turn at, for each place to act from.
#pragma once

#include <wits/tactician/detail/search/game_queries.hpp>
#include <wits/tactician/detail/search/tile_scores.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace wits::tactician::detail {

/// The movement value of acting at one position and ending at a better one. It never falls when
/// either value rises, so it turns upper bounds into an upper bound.
WITS_INLINE float moved_on_value(float acting, float ending, float acting_share) {
  const float mixed = CategoryBlend::weighed(acting_share, acting) +
                      CategoryBlend::weighed(1 - acting_share, ending);
  return ending > acting ? smaller(larger(acting, mixed), ending) : acting;
}

template <class Table>
inline constexpr bool game_prices_ways = [] {
  using Place = typename Table::Rules::Place;
  if constexpr (Table::Rules::has.own_places || Table::Rules::action_points) {
    return true;
  } else {
    return fact::way_cost.known<typename Table::Game, typename Table::AnyTurn::Unit, Place, Place>;
  }
}();

/// On open ground, unless the game says otherwise, a way costs its length.
template <class Table>
float way_cost(const Table& table, std::size_t from, std::size_t to) {
  const auto first = table.positions.standpoint(from);
  const auto last = table.positions.standpoint(to);
  if constexpr (game_prices_ways<Table>) {
    return static_cast<float>(
        fact::way_cost(table.turn.scene, table.turn.actor, first.place, last.place));
  } else {
    return distance(first.position, last.position);
  }
}

/// The legal position with the best movement value that `budget` pays the way to from `from`.
/// Of equals it is `from` itself, or else the first. The tile of `from` must be exact.
template <class Table, class Evaluator>
std::size_t best_end(Table& table, const Evaluator& evaluator, std::size_t from, float budget) {
  using Real = typename Table::Width::Real;
  auto& positions = table.positions;
  const float* const values = positions.movement.of_position;
  const Vec2 origin = positions.template position<float>(from);
  std::size_t best = from;
  for (std::size_t tile = 0; tile < positions.tiles; ++tile) {
    if (!(positions.movement.of_tile[tile] > values[best])) {
      continue;
    }
    TileMask hopeful = positions.open_positions(tile);
    if constexpr (!game_prices_ways<Table>) {
      hopeful &= positions.where(
          tile, [&](const Point<Real>& end) { return distance(origin, end) <= budget; });
    }
    if (hopeful != 0) {
      detail::make_movement_exact(table, evaluator, tile);
      hopeful &= ~positions.walled_off(tile, origin);
    }
    for_each_bit(hopeful, [&](std::size_t lane) {
      const std::size_t end = tile * tile_size + lane;
      NoTracer silent;
      if (values[end] > values[best] && detail::way_cost(table, from, end) <= budget &&
          detail::game_allows_standing(table, evaluator, end, silent)) {
        best = end;
      }
    });
  }
  return best;
}

/// Bounds the movement value of acting in each tile, once the best of all positions is known.
template <class Table>
void bound_moving_on(Table& table) {
  auto& positions = table.positions;
  for (std::size_t tile = 0; tile < positions.tiles; ++tile) {
    positions.acting_movement.of_tile[tile] = moved_on_value(
        positions.movement.of_tile[tile], table.best_movement, table.acting_place_share);
  }
}

/// Finds where to end, and so the movement value of acting, for each position of an exact tile.
template <class Table, class Evaluator>
void find_ends(Table& table, const Evaluator& evaluator, std::size_t tile) {
  auto& positions = table.positions;
  if (std::exchange(positions.states[tile].ends_found, true)) {
    return;
  }
  const float* const values = positions.movement.of_position;
  detail::fill_tile<typename Table::Width>(positions.acting_movement.of_position + tile * tile_size,
                                           -infinity);
  for_each_bit(positions.open_positions(tile), [&](std::size_t lane) {
    const std::size_t from = tile * tile_size + lane;
    float left = static_cast<float>(fact::move_radius(table.turn.actor));
    if constexpr (Table::Rules::has.own_places) {
      left -= positions.cost_of(from);
    } else if (from != positions.start_index) {
      left -= detail::way_cost(table, positions.start_index, from);
    }
    const std::size_t end = detail::best_end(table, evaluator, from, left);
    table.ends[from] = static_cast<std::uint32_t>(end);
    positions.acting_movement.of_position[from] =
        moved_on_value(values[from], values[end], table.acting_place_share);
  });
}

} // namespace wits::tactician::detail
