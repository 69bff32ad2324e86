// What a board can hold. It lists a policy for each feature, and has no memory or code for others.
#pragma once

#include <cstdint>

namespace wits::board {

enum class Ground : std::uint8_t {
  open,
  water,     ///< It blocks walking. A pit is the same.
  low_cover, ///< It blocks walking, and shelters those beside it.
  smoke,     ///< It blocks sight.
  wall,      ///< It blocks walking, flying and sight.
};

/// What lies between two cells that share a side.
enum class Edge : std::uint8_t {
  none,
  low_cover, ///< It shelters those beside it, and is stepped over.
  fence,     ///< Low cover that also blocks walking. A window is the same.
  door,      ///< A shut one. It blocks sight, and those who cannot open doors.
  wall,      ///< It blocks walking, flying and sight.
};

/// How one kind of unit gets about.
struct Mover {
  int climb = 1;      ///< The greatest difference in height that a step crosses.
  bool drops = false; ///< Whether it also steps down from any height.
  bool flies = false; ///< Whether it passes over water, low cover, fences and any height.
  bool opens_doors = true;
};

namespace detail {
struct CornersSlot;
struct MoversSlot;
struct Feature {};
} // namespace detail

/// A diagonal step may pass this many blocked cells, of the two beside it. Unlisted, it passes
/// none.
template <int Count = 1>
struct CutCorners {
  static_assert(Count == 1 || Count == 2, "wits: a diagonal step can cut 1 corner or 2");
  using Slot = detail::CornersSlot;
  static constexpr int corners = Count;
};

/// There are this many kinds of mover, numbered from 0. Unlisted, there is one.
template <int Count>
struct Movers {
  static_assert(Count >= 1 && Count <= 64, "wits: a board has from 1 to 64 kinds of mover");
  using Slot = detail::MoversSlot;
  static constexpr int kinds = Count;
};

/// A diagonal step costs the root of 2 times as much as a straight one.
struct LongDiagonals : detail::Feature {};

/// A cell has a cost for each kind of mover. Unlisted, each costs 1.
struct Costs : detail::Feature {};

/// A cell has a height, which limits steps but not sight.
struct Heights : detail::Feature {};

/// A cell may harm those who enter it.
struct Harm : detail::Feature {};

/// There may be an Edge between two cells.
struct Edges : detail::Feature {};

/// Any two cells may be joined, as by a ladder.
struct Links : detail::Feature {};

/// A unit beside a corner sees round it, and is seen.
struct Leaning : detail::Feature {};

/// The board keeps track of which cells are connected.
struct Connectivity : detail::Feature {};

} // namespace wits::board
