// The search that a decision makes from the actor, on a game's own paths.
#pragma once

#include <wits/core/config.hpp>
#include <wits/core/math.hpp>
#include <wits/core/scratch.hpp>
#include <wits/planner/detail/walk.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

namespace wits::planner::detail {

/// Offers what ActorSearch does, by merging two of the game's searches. One goes round every unit.
/// The other goes round foes only, and its routes cost one wait more.
template <class Paths, class Scene>
class WITS_PER_TARGET OwnSearch {
public:
  static std::size_t scratch_size(const Paths& paths, const Scene& scene) {
    return 2 * Scratch::padded(paths.scratch_size(scene));
  }

  OwnSearch(const Paths& paths, const Scene& scene, const WalkRules& rules, Scratch& scratch)
      : paths_{paths}, scene_{scene}, rules_{rules}, scratch_{scratch}, round_{*this, rules.pieces},
        // A search that takes no scratch space may keep its state where two would clash.
        may_queue_{!rules.bystanders.empty() && paths.scratch_size(scene) > 0} {}

  [[nodiscard]] const Arrival& first() {
    round_.advance();
    here_ = {.cell = rules_.start.cell, .is_start = true, .waypoint = round_.head};
    return here_;
  }

  const Arrival* next() {
    (here_.queues && queue_ ? *queue_ : round_).advance();
    if (std::exchange(here_.is_start, false)) { // The cell after the start is the cheapest step.
      is_stuck_ = round_.head != nullptr && round_.head->cost > rules_.action_points;
      if (is_stuck_ || round_.head == nullptr) {
        return nullptr;
      }
    }
    if (round_.cost() > rules_.wait && std::exchange(may_queue_, false)) {
      if (Stream& queue = queue_.emplace(*this, rules_.foes); scratch_.status()) {
        queue.advance();
        queue.advance(); // past the start
      }
    }
    const bool queues = queue_ && queue_->cost() + rules_.wait < round_.cost();
    const Waypoint* head = queues ? queue_->head : round_.head;
    if (head == nullptr) {
      return nullptr;
    }
    here_ = {head->cell, head->cost + (queues ? rules_.wait : 0), false, true, queues, head};
    return &here_;
  }

  [[nodiscard]] bool is_stuck() const { return is_stuck_; }

  [[nodiscard]] Walk measure(const Arrival& arrival) const {
    Walk walk{.cost = arrival.total, .exists = !arrival.queues};
    for (const Waypoint* at = arrival.waypoint; is_step(at); at = at->previous) {
      const bool waits = arrival.queues && any_stands_at(rules_.bystanders, at->cell);
      walk.first_step = waits ? infinity : at->step_cost;
      walk.exists = walk.exists || waits;
    }
    return walk;
  }

  [[nodiscard]] Progress write_steps(const Arrival& arrival, std::span<Step> room) const {
    std::size_t count = 0;
    for (const Waypoint* at = arrival.waypoint; is_step(at); at = at->previous) {
      ++count;
    }
    Progress progress{count, count > 0 ? arrival.waypoint->cost : 0, true};
    for (const Waypoint* at = arrival.waypoint; count > 0; at = at->previous) {
      if (--count >= room.size() || at->cost > rules_.action_points ||
          (arrival.queues && any_stands_at(rules_.bystanders, at->cell))) {
        progress = {count, at->previous->cost, false};
      } else {
        room[count] = {Step::Kind::walk, at->cell, at->step_cost};
      }
    }
    return progress;
  }

private:
  struct Stream {
    using Search = decltype(std::declval<const Paths&>().search(
        std::declval<const Scene&>(), Cell{}, std::span<const Piece>{}, std::declval<Scratch&>()));

    Stream(OwnSearch& owner, std::span<const Piece> held)
        : search(owner.paths_.search(owner.scene_, owner.rules_.start.cell, held, owner.scratch_)) {
    }

    void advance() { head = search.next(); }
    [[nodiscard]] float cost() const { return head != nullptr ? head->cost : infinity; }

    Search search;
    const Waypoint* head = nullptr;
  };

  static bool is_step(const Waypoint* at) { return at != nullptr && at->previous != nullptr; }

  const Paths& paths_;
  const Scene& scene_;
  const WalkRules& rules_;
  Scratch& scratch_;
  Stream round_;
  std::optional<Stream> queue_;
  bool may_queue_;
  bool is_stuck_ = false;
  Arrival here_;
};

} // namespace wits::planner::detail
