// The stock grid's plain search, which gives out cells one by one, the nearest first.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/cost_field.hpp>
#include <wits/planner/detail/open_list.hpp>
#include <wits/planner/plan.hpp>
#include <wits/planner/roles.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Dijkstra's algorithm. Of cells equally near, the first in reading order comes first.
template <class Grid, int Neighbours>
class WITS_PER_TARGET GridSearch {
  using Field = CostField<Grid, Neighbours>;

public:
  static constexpr std::size_t scratch_size(Cell size) {
    const std::size_t cells = Field::cells_in(size);
    return Field::scratch_size(size) + Scratch::padded(cells * sizeof(Waypoint)) +
           OpenList::scratch_size(cells);
  }

  /// The start must be on the grid. Test `scratch.status()` before using the search.
  GridSearch(Grid grid, Cell start, std::span<const Piece> held, Scratch& scratch)
      : field_{std::forward<Grid>(grid), held, scratch},
        waypoints_{scratch.take<Waypoint>(field_.cells())}, open_{field_.cells(), scratch} {
    if (scratch.status()) {
      field_.start_at(start);
      waypoints_[field_.index(start)] = {start};
      open_.push(field_.index(start));
    }
  }

  /// The next nearest cell, or null when there are no more. It lasts as long as the scratch space.
  const Waypoint* next() {
    if (current_ != nullptr) {
      expand(current_->cell);
    }
    for (auto key = open_.pop(); key != OpenList::nothing; key = open_.pop()) {
      if (const auto at = static_cast<std::uint32_t>(key); field_[at] == key >> 32U) {
        return current_ = &waypoints_[at];
      }
    }
    return current_ = nullptr;
  }

private:
  void expand(Cell from) {
    const std::uint64_t walked = field_[field_.index(from)];
    field_.for_each_step(from,
                         [&](Cell to, std::size_t at, auto cost, int length) WITS_INLINE_LAMBDA {
                           const std::uint32_t step = detail::ticks_of(cost, length);
                           if (const std::uint64_t total = walked + step; total < field_[at]) {
                             field_[at] = static_cast<std::uint32_t>(total);
                             waypoints_[at] = {to, points_of(total), points_of(step), current_};
                             open_.push_step(step, total << 32U | at);
                           }
                         });
  }

  Field field_;
  std::span<Waypoint> waypoints_;
  OpenList open_;
  const Waypoint* current_ = nullptr;
};

} // namespace wits::planner::detail
