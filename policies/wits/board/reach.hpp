// Where a unit can walk in a turn, and by which route.
#pragma once

#include <wits/board/board.hpp>
#include <wits/board/detail/reach_finder.hpp>
#include <wits/board/detail/routes.hpp>
#include <wits/core/config.hpp>
#include <wits/core/result.hpp>
#include <wits/core/scratch.hpp>

#include <algorithm>
#include <cstddef>
#include <span>

namespace wits::board {

/// The places that a unit can walk to and stand on: first its own, then the others by their cost.
/// It refers to the board and to the scratch space, and lasts while both stay as they are.
template <class Map>
class WITS_PER_TARGET Reach {
  using Listed = typename Map::Listed;

public:
  [[nodiscard]] const Place* begin() const { return places_.data(); }
  [[nodiscard]] const Place* end() const { return places_.data() + places_.size(); }
  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] const Place& operator[](std::size_t index) const { return places_[index]; }

  /// Of the walk to a cell, or infinity. A cell that an ally holds has a cost too.
  [[nodiscard]] float cost(Cell cell) const { return detail::points_of<Listed>(ticks_at(cell)); }

  /// Whether a cell is one of the places.
  [[nodiscard]] bool can_stand(Cell cell) const {
    return ticks_at(cell) != detail::unreached && !walker_.has(&Occupancy::allies, cell);
  }

  /// Whether a zone of control ends a walk that enters a cell.
  [[nodiscard]] bool ends_walk(Cell cell) const { return walker_.has(&Occupancy::zones, cell); }

  /// The cells of a shortest walk, without the start. It is empty if the cell is not reached. If
  /// `room` is too short, it is the first part of the walk.
  [[nodiscard]] std::span<Cell> route(Cell end, std::span<Cell> room) const {
    const auto ticks_of = [this](Cell cell) { return ticks_at(cell); };
    if (room.empty() || ticks_at(end) == detail::unreached) {
      return {};
    }
    std::size_t count = 0; // The route is found from its end, and goes round and round the room.
    for (detail::Reached at{end, ticks_at(end)}; at.ticks > 0;
         at = detail::previous(walker_, ticks_of, at)) {
      room[count++ % room.size()] = at.cell;
    }
    const std::span<Cell> cells = room.first(detail::lesser(count, room.size()));
    const auto wrap = cells.begin() + static_cast<std::ptrdiff_t>(count % room.size());
    std::reverse(cells.begin(), wrap);
    std::reverse(wrap, cells.end());
    return cells;
  }

  /// Each cell that has a cost also has a number below slots(), for a game's own arrays.
  [[nodiscard]] std::size_t slot(Cell cell) const { return walker_.window.slot(cell); }
  [[nodiscard]] std::size_t slots() const { return walker_.window.slots(); }

  /// No reach with this budget has more slots.
  static std::size_t most_slots(const Map& board, float budget) {
    return detail::ReachFinder<Listed>::largest_window(board.layers(), budget).slots();
  }

private:
  friend detail::ReachFinder<Listed>;
  using Occupancy = detail::BlockOccupancy;

  [[nodiscard]] detail::Ticks ticks_at(Cell cell) const {
    return walker_.window.contains(cell) ? ticks_[slot(cell)] : detail::unreached;
  }

  detail::OccupiedWalker<Listed> walker_{};
  std::span<detail::Ticks> ticks_;
  std::span<Place> places_;
};

/// The bytes of scratch space that a reach with this budget needs, on the board as it now is.
template <AnyBoard Map>
WITS_PER_TARGET std::size_t reach_size(const Map& board, float budget) {
  return detail::ReachFinder<typename Map::Listed>::scratch_size(board.layers(), budget);
}

/// Where a body can walk for so many action points. A unit that cannot stand where it does is an
/// error, whose number is its place in its list, or -1 for the body itself.
template <AnyBoard Map>
WITS_PER_TARGET Result<Reach<Map>> reach(const Map& board, const Body& body, float budget,
                                         const Others& others, Scratch& scratch) {
  Result<Reach<Map>> found{Reach<Map>{}};
  const Status status =
      detail::ReachFinder<typename Map::Listed>::find(*found, board, body, budget, others, scratch);
  if (!status) {
    found = status.error();
  }
  return found;
}

} // namespace wits::board
