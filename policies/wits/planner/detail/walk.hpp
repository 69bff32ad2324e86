// What a decision tells its search, and what the search reports.
#pragma once

#include <wits/board/detail/geometry.hpp>
#include <wits/core/config.hpp>
#include <wits/core/function_ref.hpp>
#include <wits/core/math.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <span>

namespace wits::planner::detail {

using board::detail::Box;
using board::detail::Ticks;
using board::detail::unreached;

constexpr Box box_of(const Piece& piece) { return Box::of({piece.cell, piece.size}); }

WITS_PER_TARGET inline float straight_distance(Cell first, Cell second) {
  const int across = first.x - second.x;
  const int down = first.y - second.y;
  return square_root(static_cast<float>(across * across + down * down));
}

struct WalkRules {
  Piece start;
  std::span<const Piece> pieces = {};     ///< Every unit that takes up room.
  std::span<const Piece> foes = {};       ///< No walk enters their cells.
  std::span<const Piece> bystanders = {}; ///< A walk may wait for these to move on.
  float action_points = 0;                ///< What is left in this turn.
  float turn_points = infinity;           ///< What a whole turn has. No step may cost more.
  float wait = 0;                         ///< The cost of waiting for one bystander.
};

/// A cell that the search has reached by the best route.
struct Arrival {
  Cell cell = {};
  float total = 0; ///< The route's cost plus its danger. No cell that serves later has less.
  bool is_start = false;
  bool may_serve = true; ///< If false, the search only reports how far `total` has risen.

  // These two are for a game's own search.
  bool queues = false;
  const Waypoint* waypoint = nullptr;
};

/// The route to an arrival, measured.
struct Walk {
  float cost = 0; ///< In action points, waiting included.
  float danger = 0;
  float first_step = 0; ///< Infinite if a bystander stands on the first cell.
  bool exists = true;   ///< If false, the arrival only repeats an earlier one.
};

/// The part of a route that can be walked now.
struct Progress {
  std::size_t steps = 0;
  float spent = 0;
  bool arrived = false;
};

using CellTest = kit::FunctionRef<bool(Cell)>;

/// Stands in for the game's danger where it states none, or the AI overlooks it.
struct NoDanger {};

inline bool any_stands_at(std::span<const Piece> pieces, Cell cell) {
  for (const Piece& piece : pieces) {
    if (piece.cell == cell) {
      return true;
    }
  }
  return false;
}

} // namespace wits::planner::detail
