// How a decision steers the board's search from the actor.
#pragma once

#include <wits/board/detail/flood.hpp>
#include <wits/board/detail/goals.hpp>
#include <wits/board/detail/search.hpp>
#include <wits/core/config.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/crowded_graph.hpp>
#include <wits/planner/detail/route.hpp>
#include <wits/planner/detail/walk.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// It starts as Dijkstra's algorithm, and becomes A* once it is given goals. Either way the cells
/// of the goals arrive in the same order and by the same routes.
template <class Ground, class Danger>
class WITS_PER_TARGET ActorSearch {
  using Graph = CrowdedGraph<Ground, Danger>;
  using Goals = board::detail::Goals;
  using Flood = board::detail::Flood;
  using Search = board::detail::Search<Graph, Goals>;

public:
  static constexpr std::size_t scratch_size(const Box& box, std::size_t links) {
    return Search::scratch_size(box, links) + Route<Graph>::scratch_size(box) + survey_size(box);
  }

  WITS_NOINLINE ActorSearch(Ground ground, const WalkRules& rules, const Danger& danger,
                            std::span<board::detail::Goal> goals, Scratch& scratch)
      : rules_{rules}, graph_{std::move(ground), rules, danger},
        goals_{goals, rules.start.cell, graph_.box()},
        search_{graph_, graph_.box(), unreached, scratch, goals_}, route_{graph_, scratch},
        survey_memory_{scratch.take<std::byte>(survey_size(graph_.box()))},
        here_{.cell = rules.start.cell, .is_start = true} {}

  ActorSearch(const ActorSearch&) = delete;
  ActorSearch& operator=(const ActorSearch&) = delete;

  /// The arrival at the start, which comes before any from next().
  [[nodiscard]] const Arrival& first() const { return here_; }

  /// Null when no cell is left that could serve.
  WITS_NOINLINE const Arrival* next() {
    if (!has_left_start_) {
      if (std::exchange(here_.is_start, false) && try_direct_route()) {
        return &here_;
      }
      if (!leave_start()) {
        return nullptr;
      }
    }
    const std::size_t report_at = search_.expansions() + cells_between_reports;
    while (!search_.has_arrival()) {
      if (search_.expansions() >= report_at) {
        here_.may_serve = false;
        here_.total = points_of<Graph>(search_.bound());
        return has_goals_left() ? &here_ : nullptr;
      }
      if (!search_.advance(report_at + longest_delay)) {
        return nullptr;
      }
    }
    const auto [cell, ticks] = search_.take_arrival();
    here_ = {.cell = cell, .total = points_of<Graph>(ticks), .may_serve = ticks > 0};
    return &here_;
  }

  /// Whether the search ended because the action points pay for no step at all.
  [[nodiscard]] bool is_stuck() const { return is_stuck_; }

  /// New goals reorder the open cells, which must not come to cost more than the search itself.
  [[nodiscard]] bool wants_goals() const {
    return 8 * (search_.expansions() - reordered_at_) >= search_.entries();
  }

  /// Only cells near the new goals can serve from now on. Call reorder() after the last.
  void clear_goals() { goals_.clear(graph_.least_steps()); }
  WITS_NOINLINE void add_goals(std::span<const Piece> centres, float radius) {
    for (const Piece& centre : centres) {
      goals_.add(core_of(centre), radius);
    }
  }
  [[nodiscard]] std::size_t most_goals() const { return goals_.capacity(); }

  WITS_NOINLINE void reorder() {
    goals_.sort();
    reordered_at_ = checked_at_ = search_.expansions();
    if (has_left_start_) {
      search_.reorder();
    }
  }

  /// A survey reads the whole map. It pays once the search has cost nearly as much, as when no path
  /// leads to a goal, or if the search would cost as much for want of the least cost of a step.
  [[nodiscard]] bool wants_survey() const {
    const std::size_t break_even = graph_.box().cells() / 64 + 32;
    if (survey_ || goals_.size() == 0) {
      return false;
    }
    const std::uint64_t steps = graph_.knows_least_steps() ? 0 : goals_.from_start();
    return search_.expansions() + 3 * steps * steps > break_even;
  }

  /// Finds all the cells that the actor could reach. Give the goals again after it.
  WITS_NOINLINE void survey() {
    Scratch scratch{survey_memory_};
    Flood& flood = survey_.emplace(board::detail::BlockWindow{graph_.box()}, scratch);
    flip_foes(flood, &Flood::close);
    flood.start_at(rules_.start.cell);
    graph_.fill(flood, graph_.dearest_step(), scratch);
    flip_foes(flood, &Flood::open);
  }

  /// After a survey: whether a test holds for a cell near these centres that may be reached.
  [[nodiscard]] WITS_NOINLINE bool any_reachable(std::span<const Piece> centres, float radius,
                                                 CellTest test) const {
    const Box& map = graph_.box();
    const auto extent = static_cast<int>(smaller(radius + 0.01F, board::longest_side));
    std::size_t tried = 0;
    for (const Piece& centre : centres) {
      // Once the goals have added up to the map, it is quicker to try each of its cells once.
      const bool takes_all = tried >= map.cells() || !map.contains(centre.cell);
      const Box box = takes_all ? map : core_of(centre).grown(extent).within(map);
      for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
          // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it is there by now
          if (survey_->is_closed({x, y}) && test({x, y})) {
            return true;
          }
        }
      }
      if (box == map) {
        break;
      }
      tried += box.cells();
    }
    return false;
  }

  /// Measures the route to any arrival so far.
  WITS_NOINLINE Walk measure(const Arrival& arrival) {
    if (arrival.is_start) {
      return {.danger = points_of<Graph>(graph_.danger(arrival.cell))};
    }
    return route_to(arrival.cell).measure();
  }

  Progress write_steps(const Arrival& arrival, std::span<Step> room) {
    if (arrival.is_start) {
      return {.arrived = true};
    }
    return route_to(arrival.cell).write_steps(rules_.action_points, room);
  }

private:
  static constexpr std::size_t cells_between_reports = 16;
  static constexpr std::size_t longest_delay = 64; ///< On open ground a bucket can be vast.

  static constexpr std::size_t survey_size(const Box& box) {
    return Flood::scratch_size(board::detail::BlockWindow{box}) + Ground::fill_size(box);
  }

  WITS_NOINLINE void flip_foes(Flood& flood,
                               void (Flood::*change)(Cell, board::detail::Bits)) const {
    using namespace board::detail;
    for (const Piece& foe : rules_.foes) {
      core_of(foe).within(graph_.box()).for_each_cell([&](Cell cell) {
        (flood.*change)(block_of(cell), Bits{1} << bit_of(cell));
      });
    }
  }

  /// The cells on which the actor would be no distance from a goal's centre.
  [[nodiscard]] Box core_of(const Piece& centre) const {
    return box_of(centre).overlapped_by(rules_.start.size);
  }

  /// Where little lies between the start and the nearest cell of a goal, that cell arrives without
  /// a search. If more cells are asked for, it arrives once more.
  bool try_direct_route() {
    if constexpr (Ground::is_grid) {
      const Cell start = rules_.start.cell;
      if (const Cell end = goals_.nearest(); end != start && route_.go_direct(start, end)) {
        direct_end_ = here_.cell = end;
        here_.total = route_.total();
      }
    }
    return direct_end_ != rules_.start.cell;
  }

  /// False if no first step can be taken, and so no walk could be offered.
  WITS_NOINLINE bool leave_start() {
    const Cell start = rules_.start.cell;
    has_left_start_ = true;
    search_.clear(goals_.from_start());
    search_.start_at(start);
    bool can_step = false;
    bool can_pay = false;
    const auto consider = [&](Cell to, Ticks ticks) {
      if (ticks != unreached && !graph_.has_foe(to) && !graph_.has_bystander(to)) {
        can_step = true;
        can_pay = can_pay || points_of<Graph>(ticks) <= rules_.action_points;
      }
    };
    for (unsigned direction = 8; direction-- > 0 && !can_pay;) {
      if (const Cell to = board::detail::neighbour(start, direction); graph_.box().contains(to)) {
        consider(to, graph_.Ground::step(start, direction));
      }
    }
    graph_.for_each_link(start, consider);
    is_stuck_ = can_step && !can_pay;
    return can_pay;
  }

  /// Drops the goals whose cells have all arrived or never will, as when filters refuse them all.
  bool has_goals_left() {
    if (goals_.size() == 0 || search_.expansions() < checked_at_ + 64 + reordered_at_ / 8) {
      return true;
    }
    checked_at_ = search_.expansions();
    const auto is_done = [&](Cell cell) {
      return search_.labels().at(cell) < search_.bound() || !graph_.admits(cell) ||
             graph_.has_foe(cell) || (survey_ && !survey_->is_closed(cell));
    };
    if (goals_.drop(is_done) && goals_.size() > 0) {
      reorder();
    }
    return goals_.size() > 0;
  }

  const Route<Graph>& route_to(Cell end) {
    if (!route_.ends_at(end)) {
      if constexpr (Ground::is_grid) {
        if (end == direct_end_ && route_.go_direct(rules_.start.cell, end)) {
          return route_;
        }
      }
      route_.follow(search_.labels(), end);
    }
    return route_;
  }

  const WalkRules& rules_;
  Graph graph_;
  Goals goals_;
  Search search_;
  Route<Graph> route_;
  std::span<std::byte> survey_memory_;
  std::optional<Flood> survey_; ///< The cells that may be reached are its closed ones.
  Arrival here_;
  Cell direct_end_ = here_.cell;
  std::size_t reordered_at_ = 0; ///< These two count expansions.
  std::size_t checked_at_ = 0;
  bool has_left_start_ = false;
  bool is_stuck_ = false;
};

} // namespace wits::planner::detail
